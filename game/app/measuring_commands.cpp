// The commands that put a level to work, with no person playing.

#include <algorithm>
#include <chrono>
#include <iostream>
#include <memory>
#include <thread>

#include "engine/arena/arena.hpp"
#include "engine/bots/running_bots.hpp"
#include "engine/campaign/calibration.hpp"
#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"
#include "game/app/chosen_by_options.hpp"
#include "game/app/commands.hpp"
#include "game/app/complain.hpp"
#include "game/language/translation.hpp"
#include "game/present/storage/player_profile.hpp"
#include "game/processes/bot_launcher.hpp"
#include "game/terminal/arena_report.hpp"
#include "game/terminal/bot.hpp"
#include "game/terminal/campaign_report.hpp"
#include "game/terminal/progress_bar.hpp"

namespace battleship {
namespace {

double secondsNow() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

ArenaRunning runningFor(const Options& options, const Config& config) {
    constexpr int mostRedraws = 500;
    const int cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    ArenaRunning running{.threads = options.arena.threads.value_or(cores),
                         .clock = secondsNow,
                         .startBot = botLauncher(config.bots, complain)};
    running.progress = [total = options.arena.games](int done) {
        if (done % (1 + total / mostRedraws) == 0 || done == total) showProgress(done, total);
    };
    return running;
}

ExitStatus measureMissions(const Options& options, const Config& config, const Level& player) {
    const Campaign& campaign = config.campaign;
    const ArenaRunning running = runningFor(options, config);
    const auto botSeats = [&running]() -> BotSeats {
        const auto bots =
            std::make_shared<RunningBots>(RunningBots::forManyGames(running.startBot));
        return [bots](const Record& record, Side side) { return bots->seats()(record, side); };
    };
    const MeasurePlan plan{player, options.arena.games, seedOf(options), running.threads, botSeats};
    std::vector<MissionMeasure> measures;
    for (const Mission& mission : campaign.missions) {
        measures.push_back(measure(mission, *config.findLevel(mission.commander), plan));
        if (const MissionMeasure& last = measures.back(); last.firstForfeit) {
            complain(mission.id() + ": " +
                     forfeitsInWords(player.id, last.forfeits, *last.firstForfeit));
            if (last.forfeits == plan.games) return ExitStatus::Failure;
        }
        showProgress(measures.size(), campaign.missions.size());
    }
    std::cout << (options.json ? measureJson : measureReport)(campaign, plan, measures);
    return ExitStatus::Success;
}

}  // namespace

ExitStatus runCampaignCommand(const Options& options, const Config& config,
                              const Folders& folders) {
    if (const Level* player = config.findLevel(options.overrides.blueLevel))
        return measureMissions(options, config, *player);
    Warnings warnings(complain);
    std::cout << (options.json ? progressJson : progressReport)(
        config.campaign, PlayerProfile(folders, config, warnings).service().campaign);
    return ExitStatus::Success;
}

ExitStatus runBotCommand(const Options& options, const Config& config) {
    const Level& level = *config.findLevel(options.overrides.level);
    if (level.isOutsideBot()) {
        complain(
            tr("{level} is an outside bot already, so run its own command", inQuotes(level.id)));
        return ExitStatus::BadUsage;
    }
    Bot bot(level, rulesOf(options, config), seedOf(options));
    runBot(bot, std::cin, std::cout);
    return ExitStatus::Success;
}

ExitStatus runArenaCommand(const Options& options, const Config& config) {
    const ArenaOptions& arena = options.arena;
    const SharedRules rules = rulesOf(options, config);
    const std::vector<std::string> names = hiderNames();
    const bool isLevel = std::ranges::count(names, arena.hider) == 0;
    const auto hider =
        isLevel ? hiderLike(*config.findLevel(arena.hider)) : hiderNamed(arena.hider, rules);
    if (!hider) {
        complain(tr("the {hider} hider cannot play {rules}: {cause}", arena.hider, rules->id,
                    hider.error()));
        return ExitStatus::BadUsage;
    }
    const PerSide<Level> levels{*config.findLevel(options.overrides.blueLevel),
                                *config.findLevel(options.overrides.level)};
    const ArenaPlan plan{
        rules, levels, *hider, arena.opponent, arena.games, arena.matchLength, seedOf(options)};
    std::cout << (options.json ? arenaJson : arenaReport)(
        plan, arena.hider, runArena(plan, runningFor(options, config)));
    return ExitStatus::Success;
}

}  // namespace battleship
