#include "game/terminal/text_deployment.hpp"

#include "engine/io/files/file_names.hpp"
#include "engine/io/placement/placement_words.hpp"
#include "engine/io/system.hpp"
#include "engine/rules/random_fleet.hpp"
#include "engine/session/viewpoint.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/shot_words.hpp"
#include "game/terminal/text_grids.hpp"
#include "game/terminal/typed_cell.hpp"
#include "game/terminal/typed_fleet.hpp"
#include "game/terminal/typed_words.hpp"

namespace battleship {
namespace {

std::string deploymentHelp() {
    return cellHelp() + '\n' +
           tr("Enter each ship's cells in a straight line, one to a prompt. Or type:\n"
              "  A1 A5       to place the whole ship by its two ends\n"
              "  A1 down     or by its first cell and a direction: right, left, down, up\n"
              "  random      to place the whole fleet at random\n"
              "  file PATH   to place it from a placement file\n"
              "  undo        to take back the last cell, or the last ship\n"
              "  retry       to read the starting placement file again, where there is one");
}

/// No ship is longer than 16 cells, and English needs no other ending below 21.
std::string ordinal(int number) {
    return number > 3 ? tr("{number}th", number)
                      : std::array{tr("1st"), tr("2nd"), tr("3rd")}[number - 1];
}

class TextDeployment {
public:
    TextDeployment(Console& console, const Session& session, const FleetFiles& files)
        : console_(console),
          setup_(session.setup()),
          rules_(*setup_.rules),
          files_(files),
          side_(Viewpoint(setup_).nextToDeploy(session.referee()).value()),
          typed_(rules_, side_) {}

    Fleet run() {
        // The last match has shown that file's fleet to the friend. A script expects it all the
        // same.
        const bool asksAnew = setup_.remoteSide() && setup_.hasScore() && !console_.isPiped();
        std::optional<Fleet> fleet = asksAnew ? std::nullopt : fromStartingFile();
        if (fleet) return *fleet;
        console_.say(tr("{side} player enter ship coordinates:", callSign(side_)));
        show();
        console_.say(console_.inked(
            Ink::Faint, tr("Type cells such as D4 or 4 4, or a whole ship as D4 D8 or D4 down.\n"
                           "Also: random, file PATH, undo, help, quit.")));
        if (!rules_.landOf(side_).empty()) console_.say(tr("A ^ is land, where no ship may lie."));
        while (!fleet) {
            const std::string prompt =
                tr("{ship} {ordinal} coordinate:", trConfig(typed_.currentShip().name),
                   ordinal(typed_.cellsEntered() + 1));
            fleet = obey(console_.ask(prompt, deploymentHelp()));
        }
        if (Viewpoint(setup_).isShared()) console_.clearScreen();
        return *fleet;
    }

private:
    /// Each returns the fleet once it is whole.
    std::optional<Fleet> obey(const std::string& answer) {
        if (const TypedCommand typed = commandIn(answer); typed.word == "file")
            return fromTypedFile(typed.rest);
        const std::string command = englishWord(answer);
        if (command == "random") return atRandom();
        if (command == "retry" && files_.startingFile(setup_, side_)) return fromStartingFile();
        if (command != "undo") return takePlace(answer);
        console_.say(typed_.undo() ? tr("Taken back.") : tr("There is nothing to undo."));
        return std::nullopt;
    }

    std::optional<Fleet> takePlace(const std::string& answer) {
        const ShipClass& ship = typed_.currentShip();
        if (const auto taken = add(answer); !taken) {
            console_.say(taken.error());
        } else if (typed_.cellsEntered() == 0) {
            console_.say(tr("Your {ship} has been deployed!", shipInSentence(ship.name)));
            if (typed_.complete()) return typed_.fleet();
            show();
        }
        return std::nullopt;
    }

    /// A refusal is in whole sentences.
    tl::expected<void, std::string> add(const std::string& answer) {
        const Grid grid = rules_.grid;
        const std::string english = withEnglishDirection(answer);
        const ShipClass& ship = typed_.currentShip();
        if (const auto direction = parseDirection(english); direction && typed_.cellsEntered() == 1)
            return typed_.add(berthFrom(typed_.cells().front(), *direction, ship.length))
                .map_error(sentence);
        if (const auto berth = readTypedBerth(english, ship, grid))
            return berth->and_then(
                [&](const Berth& whole) { return typed_.add(whole).map_error(sentence); });
        const auto cell = readTypedCell(answer, grid);
        if (cell) return typed_.add(*cell).map_error(sentence);
        if (answer.empty() || parseCell(answer)) return tl::unexpected(cell.error());
        return tl::unexpected(cell.error() + ' ' +
                              tr("Or place the whole {ship}, as in A1 {end} or A1 down.",
                                 trConfig(ship.name),
                                 cellName(Berth{{}, Axis::Down, ship.length}.last())));
    }

    Fleet atRandom() {
        Random random(setup_.fleetSeed(side_));
        console_.say(tr("Your fleet has been deployed at random!"));
        return randomFleet(rules_, side_, random);
    }

    std::optional<Fleet> fromTypedFile(std::string_view path) {
        if (!path.empty()) return fromFile(typedPath(path));
        console_.say(tr("Name the file too, as in: file ship_placement.csv"));
        return std::nullopt;
    }

    std::optional<Fleet> fromStartingFile() {
        const auto file = files_.startingFile(setup_, side_);
        if (!file) return std::nullopt;
        auto fleet = fromFile(*file);
        if (!fleet) console_.say(tr("Mend the file and type retry, or deploy another way."));
        return fleet;
    }

    std::optional<Fleet> fromFile(const std::filesystem::path& file) {
        const auto fleet = files_.read(file, rules_, side_);
        if (!fleet) {
            for (const Fault& fault : fleet.error()) console_.say(tr(fault.located()));
            return std::nullopt;
        }
        console_.say(tr("The {side} has been deployed from {file}", callSign(side_), nameOf(file)));
        if (files_.isKnownToFriend(file, setup_, side_))
            console_.say(tr("Your friend may know this fleet."));
        return *fleet;
    }

    void show() {
        printGrid(console_, {tr("{side} Battlefield grid", callSign(side_)),
                             {setup_.rules, side_},
                             typed_.fleet()});
        console_.say(trPlural("Next: the {ship}, {count} cell.", "Next: the {ship}, {count} cells.",
                              typed_.currentShip().length, trConfig(typed_.currentShip().name)));
    }

    Console& console_;
    const Setup& setup_;
    const Rules& rules_;
    const FleetFiles& files_;
    Side side_;
    TypedFleet typed_;
};

}  // namespace

Fleet askForFleet(Console& console, const Session& session, const FleetFiles& files) {
    return TextDeployment(console, session, files).run();
}

}  // namespace battleship
