#include "game/terminal/text_deployment.hpp"

#include <fmt/format.h>

#include "engine/io/placement/placement_words.hpp"
#include "engine/io/system.hpp"
#include "engine/io/text.hpp"
#include "engine/rules/random_fleet.hpp"
#include "game/present/wording.hpp"
#include "game/terminal/charts.hpp"
#include "game/terminal/fleet_plot.hpp"
#include "game/terminal/typed_cell.hpp"

namespace battleship {
namespace {

constexpr std::string_view deploymentHelp =
    "Enter each ship's cells in a straight line, one to a prompt. Or type:\n"
    "  A1 A5       to place the whole ship by its two ends\n"
    "  A1 down     or by its first cell and a direction: right, left, down, up\n"
    "  random      to place the whole fleet at random\n"
    "  file PATH   to place it from a placement file\n"
    "  undo        to take back the last cell, or the last ship\n"
    "  retry       to read the starting placement file again, where there is one";

/// As a shell would read it, since people paste paths with their quotes and their tilde.
std::filesystem::path typedPath(std::string_view text) {
    text = trimmed(text);
    if (text.size() >= 2 && text.front() == text.back() &&
        (text.front() == '"' || text.front() == '\''))
        text = text.substr(1, text.size() - 2);
    return text.starts_with("~/") ? userHome() / pathNamed(text.substr(2)) : pathNamed(text);
}

class TextDeployment {
public:
    TextDeployment(Console& console, const Duel& duel, const FleetFiles& files)
        : console_(console),
          duel_(duel),
          files_(files),
          side_(duel.turn()),
          plot_(duel.rules(), side_) {}

    Fleet run() {
        std::optional<Fleet> fleet = fromStartingFile();
        if (fleet) return *fleet;
        console_.say(fmt::format("{} player enter ship coordinates:", callSign(side_)));
        show();
        console_.say(
            console_.inked(Ink::Faint,
                           "Type cells such as D4 or 4 4, or a whole ship as D4 D8 or D4 down.\n"
                           "Also: random, file PATH, undo, help, quit."));
        while (!fleet) {
            const std::string prompt = fmt::format("{} {} coordinate:", plot_.currentShip().name,
                                                   ordinal(plot_.cellsEntered() + 1));
            fleet = obey(console_.ask(prompt, fmt::format("{}\n{}", cellHelp, deploymentHelp)));
        }
        if (duel_.setup().mode() == Mode::PlayerVsPlayer) console_.clearScreen();
        return *fleet;
    }

private:
    /// Each returns the fleet once it is whole.
    std::optional<Fleet> obey(const std::string& answer) {
        const std::string word = answer.substr(0, answer.find_first_of(" \t"));
        if (lowerCase(word) == "file") return fromTypedFile(answer.substr(word.size()));
        if (lowerCase(answer) == "random") return atRandom();
        if (lowerCase(answer) == "retry" && files_.startingFile(duel_.rules(), side_))
            return fromStartingFile();
        if (lowerCase(answer) != "undo") return takePlace(answer);
        console_.say(plot_.undo() ? "Taken back." : "There is nothing to undo.");
        return std::nullopt;
    }

    std::optional<Fleet> takePlace(const std::string& answer) {
        if (const auto refusal = plot(answer)) {
            console_.say(*refusal);
        } else if (plot_.cellsEntered() == 0) {
            console_.say(
                fmt::format("Your {} has been deployed!", lowerCase(plot_.fleet().back().name)));
            if (plot_.complete()) return plot_.fleet();
            show();
        }
        return std::nullopt;
    }

    /// Returns why the answer was refused.
    std::optional<std::string> plot(const std::string& answer) {
        const Grid grid = duel_.rules().grid;
        const ShipClass& ship = plot_.currentShip();
        if (const auto direction = parseDirection(answer); direction && plot_.cellsEntered() == 1)
            return plot_.add(berthFrom(plot_.cells().front(), *direction, ship.length));
        if (const auto berth = readTypedBerth(answer, ship, grid))
            return *berth ? plot_.add(**berth) : berth->error();
        const auto cell = readTypedCell(answer, grid);
        if (cell) return plot_.add(*cell);
        if (answer.empty() || parseCell(answer)) return cell.error();
        return fmt::format("{} Or place the whole {}, as in A1 {} or A1 down.", cell.error(),
                           ship.name, cellName(Berth{{}, Axis::Down, ship.length}.last()));
    }

    Fleet atRandom() {
        Random random(deriveSeed(duel_.setup().seed, Stream::Shuffle, static_cast<Seed>(side_)));
        console_.say("Your fleet has been deployed at random!");
        return randomFleet(duel_.rules(), side_, random);
    }

    std::optional<Fleet> fromTypedFile(std::string_view path) {
        if (!trimmed(path).empty()) return fromFile(typedPath(path));
        console_.say("Name the file too, as in: file ship_placement.csv");
        return std::nullopt;
    }

    std::optional<Fleet> fromStartingFile() {
        const auto file = files_.startingFile(duel_.rules(), side_);
        if (!file) return std::nullopt;
        auto fleet = fromFile(*file);
        if (!fleet) console_.say("Mend the file and type retry, or deploy another way.");
        return fleet;
    }

    std::optional<Fleet> fromFile(const std::filesystem::path& file) {
        const auto fleet = files_.read(file, duel_.rules(), side_);
        if (!fleet) {
            for (const std::string& fault : fleet.error()) console_.say(fault);
            return std::nullopt;
        }
        console_.say(
            fmt::format("The {} has been deployed from {}", callSign(side_), nameOf(file)));
        return *fleet;
    }

    void show() {
        printChart(console_, {fmt::format("{} Battlefield grid", callSign(side_)),
                              duel_.seenBy(opponent(side_)), plot_.fleet()});
        console_.say(fmt::format("Next: the {}, {}.", plot_.currentShip().name,
                                 counted(plot_.currentShip().length, "cell")));
    }

    Console& console_;
    const Duel& duel_;
    const FleetFiles& files_;
    Side side_;
    FleetPlot plot_;
};

}  // namespace

Fleet askForFleet(Console& console, const Duel& duel, const FleetFiles& files) {
    return TextDeployment(console, duel, files).run();
}

}  // namespace battleship
