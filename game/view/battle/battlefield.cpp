#include "game/view/battle/battlefield.hpp"

#include <algorithm>
#include <cmath>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/battle/fleet_panels.hpp"
#include "game/view/effects/shell.hpp"
#include "game/view/ocean/board.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

/// Beyond this, effects would be over before they could be seen.
constexpr float fastestEffects = 3;

}  // namespace

Battlefield::Battlefield(const Setup& setup, const ShownBattle& shown, const Settings& settings)
    : setup_(setup),
      settings_(settings),
      slots_(layout::battle.boards),
      oceans_{{Side::Blue, shown.oceans.blue}, {Side::Red, shown.oceans.red}},
      sights_(setup),
      random_(deriveSeed(setup.seed, Stream::Effects)) {}

Bursts Battlefield::burstsIn(Side owner) {
    return {oceans_[owner].particles(), random_, !settings_.reducedMotion};
}

void Battlefield::react(const Cue& cue, const ShownBattle& shown) {
    sights_.react(cue);
    if (const auto* impact = std::get_if<cue::Impact>(&cue)) land(*impact, shown);
    if (const auto* launch = std::get_if<cue::Launch>(&cue)) fire(*launch, shown);
}

/// A hidden fleet fires from beyond its own grid, so that the flash gives nothing away.
Vec2 Battlefield::chooseGun(Side shooter, const ShownOcean& own) {
    std::vector<Vec2> guns;
    for (const Ship& ship : own.fleet) {
        if (own.wreckAt(ship.berth.origin) == nullptr) guns.push_back(middleOf(ship.berth));
    }
    if (!guns.empty()) return random_.pick(guns);
    const Grid grid = setup_.rules->grid;
    return {shooter == Side::Blue ? -1.1F : toFloat(grid.width) + 0.7F,
            toFloat(random_.between(2, grid.height - 1))};
}

void Battlefield::fire(const cue::Launch& launch, const ShownBattle& shown) {
    const Shell shell{launch.shooter, chooseGun(launch.shooter, shown.oceans[launch.shooter]),
                      launch.cell, launch.seconds};
    shells_.push_back(shell);

    const Vec2 target = board(opponent(launch.shooter)).areaOf(shell.target).centre();
    burstsIn(launch.shooter)
        .muzzleBlast(shell.gun, launchAngle(board(launch.shooter).toStage(shell.gun), target));
}

void Battlefield::land(const cue::Impact& impact, const ShownBattle& shown) {
    const Side owner = opponent(impact.shooter);
    const Shot& shot = impact.shot;
    std::erase_if(shells_, [&](const Shell& shell) { return shell.target == shot.cell; });

    if (shot.sunk) announceSinking(owner, shot);
    Bursts bursts = burstsIn(owner);
    if (!shot.struck()) {
        bursts.splash(middleOf(shot.cell));
        return;
    }
    bursts.explosion(middleOf(shot.cell));
    shake_ = shot.sunk ? 1 : std::max(shake_, 0.55F);
    if (!shot.sunk) return;
    const Ship* wreck = shown.oceans[owner].wreckAt(shot.cell);
    if (wreck != nullptr) oceans_[owner].sink(*wreck);
    bursts.sinking(wreck != nullptr ? wreck->berth : Berth{shot.cell});
}

void Battlefield::ceaseFire() {
    shells_.clear();
    sights_.clear();
}

void Battlefield::jumpTo(const ShownBattle& shown) {
    ceaseFire();
    banners_ = {};
    for (const Side side : bothSides) oceans_[side].settle(shown.oceans[side]);
}

void Battlefield::announceSinking(Side owner, const Shot& shot) {
    std::string whose = navyName(owner);
    if (viewpoint_.ownSide())
        whose =
            viewpoint_.commands(owner) ? tr("You have lost a ship") : tr("Enemy ship destroyed");
    const bool inUpperHalf = shot.cell.y < setup_.rules->grid.height / 2;
    banners_[owner].show(upperCase(whose), upperCase(outcomeName(shot)), theme::sides[owner],
                         inUpperHalf ? 0.88F : 0.12F);
}

void Battlefield::update(float seconds, float speed, const ShownBattle& shown, const Aim& aim) {
    const float hurried = seconds * std::min(speed, fastestEffects);
    time_.advance(seconds);
    shake_ = std::max(0.0F, shake_ - seconds * 2.2F);
    sights_.update(seconds, speed, shown.turn, aim);
    for (Shell& shell : shells_) shell.age += seconds * speed;
    for (const Side side : bothSides) {
        oceans_[side].update(hurried, shown.oceans[side]);
        // A banner hurries out of the way once a person is aiming under it.
        banners_[side].update(seconds *
                              (aim.cursor && shown.turn != side ? 3 : std::min(speed, 1.5F)));
        attention_[side].follow(!shown.winner && shown.turn == opponent(side), seconds);
    }
}

void Battlefield::drawWaters(Canvas& canvas, Side owner, const ShownBattle& shown) const {
    const Side shooter = opponent(owner);
    const bool yours = viewpoint_.ownSide() == shooter;
    const BoardLook look{yours ? theme::brass : theme::sides[shooter], attention_[owner].value(),
                         settings_.notation,
                         shown.turn == shooter ? sights_.aim().cursor : std::nullopt};
    oceans_[owner].drawFog(canvas, board(owner), time_.seconds());
    drawGrid(canvas, board(owner), look);
    oceans_[owner].drawWater(canvas, board(owner), time_.seconds());
    drawFrame(canvas, board(owner), look);
    const bool unranked = seedCostsRank(setup_) && viewpoint_.commands(owner);
    drawFleetHeader(
        canvas, layout::fleetHeaderOver(slots_[owner]), owner,
        joined({commanderName(setup_, owner), unranked ? tr("Chosen seed, no rank") : ""}));
    drawFleetList(canvas, layout::fleetListUnder(slots_[owner]), shown.oceans[owner],
                  viewpoint_.commands(shooter));
}

void Battlefield::draw(Canvas& canvas, const ShownBattle& shown) const {
    const float tremor = settings_.reducedMotion ? 0 : 5 * shake_ * shake_;
    const Canvas::Layer shaken(
        canvas, 1, Vec2{std::sin(time_.seconds() * 71), std::cos(time_.seconds() * 53)} * tremor);
    for (const Side side : bothSides) drawWaters(canvas, side, shown);
    for (const Side side : bothSides) oceans_[side].drawAir(canvas, board(side), time_.seconds());
    sights_.draw(canvas, boards(), shown, time_.seconds());
    for (const Shell& shell : shells_) {
        drawShell(canvas, board(shell.shooter).toStage(shell.gun),
                  board(opponent(shell.shooter)).areaOf(shell.target).centre(),
                  progress(shell.age, 0, shell.duration));
    }
    for (const Side side : bothSides) banners_[side].draw(canvas, board(side).water());
}

}  // namespace battleship
