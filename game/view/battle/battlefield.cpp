#include "game/view/battle/battlefield.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/shot_words.hpp"
#include "game/view/effects/shell.hpp"
#include "game/view/paint/cell_geometry.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

/// Beyond this, effects would be over before they could be seen.
constexpr float fastestEffects = 3;
constexpr PerSide<Colour> spottingDyes{Colour::hex(0x5CF08C), Colour::hex(0xFFE04A)};

}  // namespace

Battlefield::Battlefield(const Setup& setup, const ShownBattle& shown, const Settings& settings,
                         const PerSide<Rect>& slots)
    : setup_(setup),
      settings_(settings),
      slots_(slots),
      oceans_{{Side::Blue, shown.oceans.blue}, {Side::Red, shown.oceans.red}},
      sights_(setup),
      random_(deriveSeed(setup.seed, Stream::Effects)) {}

Bursts Battlefield::burstsIn(Side owner) {
    return {oceans_[owner].particles(), random_, !settings_.reducedMotion};
}

void Battlefield::react(const Cue& cue, const ShownBattle& shown) {
    sights_.react(cue);
    runs_.react(cue);
    if (const auto* begun = std::get_if<cue::Unleash>(&cue)) unleash(*begun, shown);
    if (const auto* stop = std::get_if<cue::TorpedoStop>(&cue);
        stop != nullptr && stop->aground && runs_.torpedoNose())
        burstsIn(opponent(stop->shooter)).torpedoAground(*runs_.torpedoNose());
    if (const auto* impact = std::get_if<cue::Impact>(&cue)) land(*impact, shown);
    if (const auto* launch = std::get_if<cue::Launch>(&cue)) fire(*launch, shown);
    if (const auto* last = std::get_if<cue::LastShot>(&cue))
        spotlights_[opponent(last->shooter)].closeOn(last->cell);
}

Vec2 Battlefield::chooseGun(const ShownOcean& own, std::string_view shipId) {
    std::vector<Vec2> guns;
    for (const Ship& ship : own.fleet) {
        if (own.wreckAt(ship.berth.origin) == nullptr && (shipId.empty() || ship.id == shipId))
            guns.push_back(middleOf(ship.berth));
    }
    return guns.empty() ? choosePlaceInFog(own.seen) : random_.pick(guns);
}

/// By chance and by what both sides know, so that it gives nothing away. It is a corner of the
/// grid, which names no cell, and is in the thickest cloud of a few that are tried.
Vec2 Battlefield::choosePlaceInFog(const Observation& seen) {
    const Grid grid = setup_.rules->grid;
    std::array<Cell, 5> corners;
    for (Cell& corner : corners)
        corner = {random_.between(1, grid.width - 1), random_.between(1, grid.height - 1)};
    const Cell best = std::ranges::max(corners, {}, [&](Cell corner) {
        return std::ranges::count_if(
            std::array{Cell{-1, -1}, Cell{0, -1}, Cell{-1, 0}, Cell{0, 0}},
            [&](Cell step) { return seen.open().contains(corner + step); });
    });
    return toVec2(best);
}

void Battlefield::showGunfire(Side shooter, const ShownOcean& own, Vec2 gun, Cell target,
                              Calibre calibre) {
    if (own.fleet.empty()) {
        if (!settings_.reducedMotion) oceans_[shooter].fog().flash(gun);
        return;
    }
    const float angle = launchAngle(board(shooter).toStage(gun),
                                    board(opponent(shooter)).areaOf(target).centre(), calibre);
    if (calibre == Calibre::Heavy) return burstsIn(shooter).broadsideBlast(gun, angle);
    burstsIn(shooter).muzzleBlast(gun, angle);
}

void Battlefield::unleash(const cue::Unleash& unleash, const ShownBattle& shown) {
    const auto& [shooter, use, spectacle] = unleash;
    battery_ =
        chooseGun(shown.oceans[shooter], setup_.rules->findWeapon(shooter, use.weapon)->ship);
    if (spectacle != Spectacle::Broadside) return;
    showGunfire(shooter, shown.oceans[shooter], battery_, use.at, Calibre::Heavy);
    shake_ = std::max(shake_, 0.7F);
}

void Battlefield::fire(const cue::Launch& launch, const ShownBattle& shown) {
    if (launch.spectacle == Spectacle::AirStrike) return;
    Shell shell{launch.shooter, battery_, launch.cell, launch.seconds, Calibre::Ordinary};
    if (launch.spectacle == Spectacle::Gun) shell.gun = chooseGun(shown.oceans[launch.shooter]);
    if (launch.spectacle == Spectacle::Straddle) shell.calibre = Calibre::Tracer;
    if (launch.spectacle == Spectacle::Broadside) shell.calibre = Calibre::Heavy;
    shells_.push_back(shell);
    if (shell.calibre == Calibre::Heavy) return;
    showGunfire(shell.shooter, shown.oceans[shell.shooter], shell.gun, shell.target, shell.calibre);
}

void Battlefield::splash(const cue::Impact& impact) {
    Bursts bursts = burstsIn(opponent(impact.shooter));
    const Vec2 at = middleOf(impact.shot.cell);
    switch (impact.spectacle) {
        case Spectacle::Gun: return bursts.splash(at);
        case Spectacle::Straddle: return bursts.dyedSplash(at, spottingDyes[impact.shooter]);
        case Spectacle::Broadside: return bursts.heavySplash(at);
        case Spectacle::AirStrike: return bursts.bombSplash(at);
        case Spectacle::Torpedo:
        case Spectacle::Sonar: return;
    }
}

void Battlefield::land(const cue::Impact& impact, const ShownBattle& shown) {
    const Side owner = opponent(impact.shooter);
    const Shot& shot = impact.shot;
    std::erase_if(shells_, [&](const Shell& shell) { return shell.target == shot.cell; });

    spotlights_[owner].burstAt(shot.cell);
    if (shot.sunk) announceSinking(owner, shot, shown);
    if (!shot.struck()) return splash(impact);
    Bursts bursts = burstsIn(owner);
    if (impact.spectacle == Spectacle::Torpedo) bursts.torpedoBlast(middleOf(shot.cell));
    const Ship* wreck = shot.sunk ? shown.oceans[owner].wreckAt(shot.cell) : nullptr;
    // A full fireball would hide the ship as the fog parts on her.
    bursts.explosion(middleOf(shot.cell), wreck != nullptr ? 0.42F : 1);
    shake_ = shot.sunk ? 1 : std::max(shake_, 0.55F);
    if (!shot.sunk) return;
    if (wreck != nullptr) oceans_[owner].sink(*wreck);
    bursts.sinking(wreck != nullptr ? wreck->berth : Berth{shot.cell});
}

void Battlefield::ceaseFire() {
    shells_.clear();
    runs_.clear();
    sights_.clear();
    spotlights_ = {};
}

void Battlefield::jumpTo(const ShownBattle& shown) {
    ceaseFire();
    banners_ = {};
    for (const Side side : bothSides) oceans_[side].settle(shown.oceans[side]);
}

void Battlefield::announceSinking(Side owner, const Shot& shot, const ShownBattle& shown) {
    std::string whose = navyName(owner);
    if (viewpoint_.ownSide())
        whose =
            viewpoint_.commands(owner) ? tr("You have lost a ship") : tr("Enemy ship destroyed");
    std::string lost;
    for (const Weapon& weapon : setup_.rules->weapons[owner]) {
        if (weapon.ship == shot.sunk->id && !shown.oceans[owner].seen.stillCarries(weapon))
            lost = joined({lost, tr("No more {weapon}", trConfig(weapon.name))});
    }
    const Ship* wreck = shown.oceans[owner].wreckAt(shot.cell);
    const Vec2 middle = wreck != nullptr ? middleOf(wreck->berth) : middleOf(shot.cell);
    const bool inUpperHalf = middle.y < toFloat(setup_.rules->grid.height) / 2;
    banners_[owner].show({upperCase(whose), upperCase(outcomeName(shot)), lost}, theme::inks[owner],
                         inUpperHalf ? Banner::Edge::Bottom : Banner::Edge::Top);
}

void Battlefield::update(float seconds, float speed, const ShownBattle& shown, const Aim& aim) {
    const float hurried = seconds * std::min(speed, fastestEffects);
    time_.advance(seconds);
    shake_ = std::max(0.0F, shake_ - seconds * 2.2F);
    sights_.update(seconds, speed, shown.turn, aim);
    for (Shell& shell : shells_) shell.age += seconds * speed;
    runs_.update(seconds * speed);
    for (const Side side : bothSides) {
        oceans_[side].update(hurried, shown.oceans[side]);
        spotlights_[side].update(seconds * speed);
        // A banner hurries out of the way once a person is aiming under it.
        const bool inTheWay = aim.cursor && shown.turn != side;
        banners_[side].update(inTheWay ? seconds * fastestEffects : hurried);
        attention_[side].follow(!shown.winner && shown.turn == opponent(side), seconds);
    }
}

BoardLook Battlefield::lookOf(Side owner, const ShownBattle& shown) const {
    const Side shooter = opponent(owner);
    const bool yours = viewpoint_.ownSide() == shooter;
    return {yours ? theme::brass : theme::sides[shooter], attention_[owner].value(),
            settings_.notation, shown.turn == shooter ? sights_.aim().cursor : std::nullopt};
}

Vec2 Battlefield::tremor() const {
    const float reach = settings_.reducedMotion ? 0 : 5 * shake_ * shake_;
    return Vec2{std::sin(time_.seconds() * 71), std::cos(time_.seconds() * 53)} * reach;
}

void Battlefield::drawWaters(Canvas& canvas, Side owner, const ShownBattle& shown) const {
    // Reduced motion stills the drift of the cloud and the bobbing of all that floats.
    const float swell = settings_.reducedMotion ? 0 : time_.seconds();
    oceans_[owner].drawFog(canvas, board(owner), swell);
    drawGrid(canvas, board(owner), lookOf(owner, shown));
    runs_.drawInWater(canvas, owner, board(owner));
    oceans_[owner].drawWater(canvas, board(owner), swell);
    if (!shown.winner) oceans_[owner].drawContacts(canvas, board(owner), time_.seconds());
}

void Battlefield::drawOceans(Canvas& canvas, const ShownBattle& shown) const {
    for (const Side side : bothSides) drawWaters(canvas, side, shown);
    for (const Side side : bothSides) {
        spotlights_[side].draw(canvas, board(side), settings_.reducedMotion);
        oceans_[side].drawAir(canvas, board(side), time_.seconds());
    }
}

void Battlefield::drawSights(Canvas& canvas, const ShownBattle& shown) const {
    sights_.draw(canvas, boards(), shown, time_.seconds());
    for (const Side side : bothSides)
        banners_[side].draw(canvas, board(side).water(), settings_.reducedMotion);
}

void Battlefield::drawFlights(Canvas& canvas) const {
    for (const Shell& shell : shells_) {
        drawShell(canvas, board(shell.shooter).toStage(shell.gun),
                  board(opponent(shell.shooter)).areaOf(shell.target).centre(),
                  progress(shell.age, 0, shell.duration), shell.calibre);
    }
    runs_.drawInAir(canvas, boards());
}

}  // namespace battleship
