#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/rules/random_fleet.hpp"
#include "game/present/remote/resumed_match.hpp"
#include "game/present/storage/player_data.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/player_data.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {

/// Any legal order, and a weapon as often as not where one can be used.
inline Order anyOrder(const Referee& referee, Random& random) {
    const Observation& seen = referee.seenBy(referee.turn());
    for (const Weapon* weapon : referee.allowance().weapons) {
        const WeaponUse use = random.pick(everyAimOf(*weapon, referee.rules().grid));
        if (random.below(3) == 0 && referee.check(referee.turn(), use)) return use;
    }
    std::vector<Cell> cells = seen.open().cells();
    random.shuffle(cells);
    cells.resize(referee.shotsDue());
    return Fire{cells};
}

inline const Route anyLoopbackPort{Route::Kind::Direct, {{"127.0.0.1", 0}}};

/// One side's game, with files of its own and no screen.
class Machine {
public:
    explicit Machine(Network& network, Seed seed = 1) : random(seed), network_(network) { start(); }

    void host(const SharedRules& rules, const Route& route = anyLoopbackPort) {
        match = std::make_unique<HostedMatch>(network_, data->keeper,
                                              HostingPlan{rules, "Kestrel", route});
    }
    void join(const Invitation& invitation, const std::string& name = "Osprey") {
        match = std::make_unique<JoinedMatch>(network_, data->keeper, invitation, name);
    }
    HostedMatch& asHost() const { return dynamic_cast<HostedMatch&>(*match); }
    JoinedMatch& asGuest() const { return dynamic_cast<JoinedMatch&>(*match); }
    Invitation invitation() const { return readInvitation(asHost().invitation()).value(); }

    /// Only its files are left.
    void kill() {
        match.reset();
        start();
    }
    /// False if nothing was saved.
    bool resume() {
        const auto saved = data->keeper.resumeNumber(1);
        if (saved) match = resumedMatch(network_, data->keeper, *saved);
        return saved.has_value();
    }

    const Record& record() const { return match->record(); }
    PersonSeat& seat() const { return *match->session()->person(match->ownSide()); }

    std::vector<Record> saves() const { return recordsIn(folders.saves()); }
    std::vector<Record> replays() const { return recordsIn(folders.replays()); }

    /// No save can be written until `unblockSaves`.
    void blockSaves() const {
        std::filesystem::rename(folders.saves(), home.path() / "away");
        home.write(folders.saves(), "a file where the folder should be");
    }
    void unblockSaves() const { std::filesystem::remove(folders.saves()); }

    void give(const Order& order) const {
        const Referee& referee = match->session()->referee();
        if (const auto* use = std::get_if<WeaponUse>(&order)) {
            seat().use(*use, referee);
            return;
        }
        for (const Cell cell : std::get<Fire>(order).cells) seat().aim(cell, referee);
        seat().fire();
    }

    /// Sits down, deploys or fires, if it is this side's to do.
    void act() {
        if (auto* guest = dynamic_cast<JoinedMatch*>(match.get())) guest->sitDown();
        if (!match->awaitsPlayer()) return;
        const Referee& referee = match->session()->referee();
        if (referee.phase() == Phase::Deployment) {
            seat().deploy(randomFleet(referee.rules(), match->ownSide(), random));
        } else if (fires) {
            give(anyOrder(referee, random));
        }
    }

    void step() {
        if (!match) return;
        if (acts) act();
        match->poll();
    }

    ScratchFolder home;
    Folders folders{.playerData = home.path() / "data"};
    std::vector<std::string> complaints;
    Warnings warnings{[this](const std::string& problem) { complaints.push_back(problem); }};
    std::optional<PlayerData> data;
    std::unique_ptr<NetworkMatch> match;
    Random random;
    bool acts = true;
    bool fires = true;

private:
    void start() { data.emplace(folders, shippedConfig(), warnings, MatchKeeper::Options{}); }

    Network& network_;
};

/// Pacific in little, so that a match is over in a few moves.
inline SharedRules smallRules() {
    Rules rules = *shippedRules("pacific");
    rules.grid = {minGridSide, minGridSide};
    rules.fleets.blue = rules.fleets.red = {{"Cruiser", 3}, {"Destroyer", 2}};
    return shared(rules);
}

}  // namespace battleship
