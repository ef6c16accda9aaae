#include "game/scenes/flow.hpp"

#include <fmt/format.h>

#include "engine/rules/random_fleet.hpp"
#include "game/present/wording.hpp"
#include "game/scenes/battle_scene.hpp"
#include "game/scenes/cover_scene.hpp"
#include "game/scenes/deployment_scene.hpp"
#include "game/scenes/menu_scene.hpp"
#include "game/scenes/scene_stack.hpp"
#include "game/scenes/shelf_scene.hpp"
#include "game/scenes/viewer_scene.hpp"

namespace battleship {
namespace {

CoverScene::Words handoverWords(const Duel& duel) {
    const Side side = duel.turn();
    const std::string player = commanderName(duel.setup(), side);
    if (duel.phase() == Phase::Deployment) {
        return {side, fmt::format("{}, deploy your fleet", player),
                fmt::format("{}, look away until you are called back.",
                            commanderName(duel.setup(), opponent(side))),
                "Ready to deploy"};
    }
    return {side, fmt::format("{} has the guns", player),
            "Both fleets are now hidden, so you can both watch the screen.", "To battle"};
}

}  // namespace

void showMenu(Context& context) {
    context.logbook.leave();
    context.stack.reset(std::make_unique<MenuScene>(context));
}

void startMatch(Context& context, const Setup& setup, Series series) {
    Duel duel = context.logbook.begin(setup);
    if (setup.mode() == Mode::ComputerVsComputer) {
        context.stack.reset(std::make_unique<ViewerScene>(context, duel.record(), series));
    } else {
        carryOn(context, std::move(duel));
    }
}

void continueMatch(Context& context) {
    if (context.logbook.list(Logbook::Shelf::Unfinished).size() > 1) {
        context.stack.reset(std::make_unique<ShelfScene>(context, Logbook::Shelf::Unfinished));
    } else {
        resumeMatch(context, 1);
    }
}

void resumeMatch(Context& context, int number) {
    auto duel = context.logbook.resumeNumber(number);
    if (duel) return carryOn(context, std::move(*duel));
    context.warnings.tell(sentence(duel.error()));
    showMenu(context);
}

void startQuickBattle(Context& context) {
    Duel duel = context.logbook.begin(context.newSetup(Mode::PlayerVsComputer));
    Random random(deriveSeed(duel.setup().seed, Stream::Shuffle));
    if (!duel.deploy(randomFleet(duel.rules(), Side::Blue, random)))
        carryOn(context, std::move(duel));
}

void showReplay(Context& context, const Record& record) {
    showMenu(context);
    context.stack.push(std::make_unique<ViewerScene>(context, record));
}

void carryOn(Context& context, Duel duel) {
    const Mode mode = duel.setup().mode();
    if (duel.phase() != Phase::Over && !duel.record().fleets.blue.empty())
        context.logbook.keep(duel.record());
    const CoverScene::Words words = handoverWords(duel);
    if (duel.phase() == Phase::Deployment) {
        context.stack.reset(std::make_unique<DeploymentScene>(context, std::move(duel)));
    } else if (duel.phase() == Phase::Over || mode == Mode::ComputerVsComputer) {
        showReplay(context, duel.record());
        return;
    } else {
        context.stack.reset(std::make_unique<BattleScene>(context, std::move(duel)));
    }
    if (mode == Mode::PlayerVsPlayer)
        context.stack.push(std::make_unique<CoverScene>(context, words));
}

}  // namespace battleship
