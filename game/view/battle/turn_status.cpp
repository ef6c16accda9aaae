#include "game/view/battle/turn_status.hpp"

#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/proof_words.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

std::string nameOfWeaponInPlay(const ShownBattle& shown) {
    return trConfig(shown.rules().findWeapon(shown.turn, shown.weaponInPlay->weapon)->name);
}

std::string adviceToSkip(const TurnInput& input) {
    return input.cursor().byKeyboard() ? tr("Press Enter to skip ahead")
                                       : tr("Click to skip ahead");
}

std::string adviceForWeapon(const TurnInput& input) {
    if (!input.obstacle().empty()) return input.obstacle();
    if (input.hintIsForHand()) return tr("Aim it at the star");
    if (input.isSalvo() && input.hand().weapon()->kind != Weapon::Kind::Scan)
        return tr("It takes the place of your whole salvo");
    if (input.cursor().byKeyboard())
        return input.hand().canTurn() ? tr("R turns it, Enter fires, Esc cancels")
                                      : tr("Enter fires, Esc cancels");
    return input.hand().canTurn() ? tr("Right-click turns it. Click to fire")
                                  : tr("Click a cell to fire, or the card to cancel");
}

/// So that a long name leaves room for the rest of a headline.
std::string shortened(const std::string& name) {
    const std::string start = printableLine(name, longestPlayerName);
    return start == name ? name : start + "...";
}

std::string gridUnderFire(Side shooter, bool stacked) {
    if (stacked) return shooter == Side::Blue ? tr("the upper grid") : tr("the lower grid");
    return shooter == Side::Blue ? tr("the right grid") : tr("the left grid");
}

bool followsToss(const ShownBattle& shown) {
    return shown.log.empty() && shown.rules().first == FirstMove::CoinToss;
}

bool firesAgain(const ShownBattle& shown) {
    return shown.rules().turn == TurnRule::AgainAfterHit && !shown.log.empty() &&
           shown.log.back().shooter == shown.turn && shown.log.back().answer.hits() > 0;
}

std::optional<std::string> adviceAfterOwnMove(const ShownBattle& shown) {
    if (shown.log.empty() || shown.log.back().shooter != shown.turn) return std::nullopt;
    if (const auto echo = shown.log.back().answer.echo)
        return echo == Echo::Contact ? tr("Contact! Now fire your shot")
                                     : tr("All clear there. Now fire your shot");
    if (shown.rules().scenario.unopposed) return std::nullopt;
    return tr("A hit earns another shot. Fire again!");
}

std::string adviceFor(const PlaybackDriver& driver, const TurnInput& input, bool stacked) {
    const ShownBattle& shown = driver.shown();
    const std::string grid = gridUnderFire(shown.turn, stacked);
    if (shown.weaponInPlay) return adviceToSkip(input);
    if (!input.awaitsOrder()) return input.isSalvo() ? tr("Salvo away!") : tr("Shot away!");
    if (!input.refusal().empty()) return input.refusal();
    if (input.hand().weapon() != nullptr) return adviceForWeapon(input);
    if (driver.record().hint)
        return driver.record().setup.challenger()
                   ? tr("The star is the likeliest cell. No rank this match")
                   : tr("The star is the likeliest cell");
    if (input.isSalvo()) {
        if (input.leftToMark() == 0) return tr("The salvo is ready to fire");
        const int shots = driver.match().session().referee().shotsDue();
        return trPlural("Mark {count} cell on {grid}, then fire",
                        "Mark {count} cells on {grid}, then fire", shots, grid);
    }
    if (const auto sequel = adviceAfterOwnMove(shown)) return *sequel;
    if (driver.record().proof && followsToss(shown))
        return tr("You won the toss. Fire at {grid}", grid);
    if (input.cursor().byKeyboard()) return tr("Aim with the arrows or type a cell, then Enter");
    if (shown.log.empty() && shown.rules().turn == TurnRule::AgainAfterHit)
        return tr("Click {grid} to fire. A hit fires again", grid);
    return tr("Click a cell on {grid} to fire", grid);
}

}  // namespace

TurnPlaque::Content plaqueForPlayer(const PlaybackDriver& driver, const TurnInput& input,
                                    bool stacked) {
    const Setup& setup = driver.record().setup;
    const Side turn = driver.shown().turn;
    const ShownBattle& shown = driver.shown();
    if (const auto other = setup.remoteSide(); other && driver.hasShownAll()) {
        const std::string name = shortened(playerName(setup, *other));
        if (input.referee().phase() == Phase::Deployment)
            return {tr("{player} is deploying", name),
                    tr("Your fleet is sealed. No shot until both are ready"), theme::sides[*other],
                    *other};
        if (turn == other)
            return {tr("{player} is aiming", name),
                    followsToss(shown) ? tr("They won the toss, and fire first")
                                       : tr("You will hear a ping when it is your turn"),
                    theme::sides[turn], turn};
    }
    if (input.referee().phase() == Phase::Deployment)
        return {tr("Enemy deploying"), tr("No shot until both are ready"), theme::sides.red,
                Side::Red};
    if (turn != input.player())
        return {shown.weaponInPlay ? tr("Enemy: {weapon}", nameOfWeaponInPlay(shown))
                                   : tr("Enemy firing"),
                firesAgain(shown) ? tr("Their hit has earned another shot") : adviceToSkip(input),
                theme::sides[turn], turn};
    std::string headline = shown.weaponInPlay ? nameOfWeaponInPlay(shown) : callToFire(setup, turn);
    if (const Weapon* weapon = input.hand().weapon()) headline = trConfig(weapon->name);
    return {headline, adviceFor(driver, input, stacked),
            Viewpoint(setup).isShared() ? theme::sides[turn] : theme::brass, turn,
            !input.refusal().empty() || !input.obstacle().empty()};
}

TurnPlaque::Content plaqueForViewer(const PlaybackDriver& driver, const Programme& programme,
                                    bool paused, bool rushing) {
    const ShownBattle& shown = driver.shown();
    const Side side = shown.winner.value_or(shown.turn);
    const Series& series = programme.series;
    PerSide<int> wins = series.wins;
    if (shown.winner) ++wins[side];
    std::string standing = programme.occasion();
    if (series.bestOf != 1) {
        standing = joined({standing.empty() ? seriesName(series.bestOf) : standing,
                           tr("Blue {blue} : {red} Red", wins.blue, wins.red)});
    } else if (standing.empty()) {
        standing = withAid(rulesLabel(*driver.record().setup.rules), driver.record());
    }
    const auto headed = [&](const std::string& headline) {
        return TurnPlaque::Content{headline, standing, theme::sides[side], side};
    };
    if (const Record& record = driver.record(); record.proof && driver.hasShownAll())
        return {networkVerdictOn(record), proofStampOn(record),
                theme::sides[record.winner().value_or(side)], side};
    if (!shown.winner && driver.match().session().referee().phase() == Phase::Deployment)
        return headed(tr("Deploying"));
    if (shown.winner) return headed(tr("{winner} wins", colourName(side)));
    if (paused) return headed(tr("{side} is next", colourName(side)));
    // At this pace the turn changes hands too fast to read.
    if (rushing) return {tr("Full speed ahead"), standing, theme::brass, Side::Blue};
    return headed(tr("{side} firing", colourName(side)));
}

void drawTargetReadout(Canvas& canvas, const Rect& area, const TurnInput& input,
                       Notation notation) {
    const BoardCursor& cursor = input.cursor();
    std::string reading = cursor.cell() ? cellName(*cursor.cell(), notation) : "--";
    if (!cursor.typed().empty()) reading = cursor.typed() + "_";
    if (input.isSalvo()) {
        if (!cursor.typed().empty())
            drawTag(canvas, reading, area.at(0.5F, 0) - Vec2{0, 20}, theme::brightBrass);
        return;
    }
    drawGlass(canvas, area);
    canvas.text(upperCase(tr("Target")), area.at(0.5F, 0.24F), theme::caption.centred());
    // Typed, since only that face tells I from 1.
    canvas.text(
        reading, area.at(0.5F, 0.64F),
        theme::typed.sized(32).centred().in(reading == "--" ? theme::mist : theme::brightBrass));
}

}  // namespace battleship
