#include "game/terminal/bot.hpp"

#include <algorithm>
#include <iostream>

#include <fmt/format.h>

#include "engine/ai/odds/odds.hpp"
#include "engine/bots/bot_words.hpp"
#include "engine/bots/typed_order.hpp"
#include "engine/match/answering.hpp"
#include "engine/rules/deduction.hpp"
#include "engine/rules/islands.hpp"
#include "engine/rules/placement.hpp"
#include "engine/session/seats/computer_seat.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/unicode.hpp"
#include "game/terminal/console.hpp"

namespace battleship {
namespace {

constexpr Side botSide = Side::Blue;
constexpr Side hunted = opponent(botSide);

void expectWords(std::span<const std::string> words, std::size_t count, std::string_view form) {
    if (words.size() != count) throw BadLine(fmt::format("expected \"{}\"", form));
}

}  // namespace

Bot::Bot(Level level, SharedRules rules, Seed seed)
    : level_(std::move(level)),
      ruleSet_(std::move(rules)),
      seed_(seed),
      seen_(rules_, hunted),
      encounter_{rules_->grid},
      shooter_(level_, rules_, hunted) {}

std::optional<std::string> Bot::reply(const std::string& line) {
    if (line.size() > longestBotLine) return "error the line is too long";
    const std::vector<std::string> words = wordsIn(line);
    if (words.empty()) return "error the line is empty";
    const std::string command = lowerCase(words.front());
    if (command == "quit" && words.size() == 1) return std::nullopt;
    try {
        return obey(command, Words(words).subspan(1));
    } catch (const BadLine& fault) {
        return fmt::format("error {}", fault.what());
    }
}

std::string Bot::obey(const std::string& command, Words words) {
    if (command == "new" || command == "place" || command == "odds" || command == "quit")
        expectWords(words, 0, command);
    if (command == "place") return place();
    if (command == "fire") return fire(words);
    if (command == "order") return order(words);
    if (command == "odds") return odds();
    if (command == "opponent") {
        meet(words);
    } else if (command == "new") {
        startGame();
    } else if (command == "result") {
        noteResult(words);
    } else if (command == "land") {
        noteLand(words);
    } else if (command == "scanned") {
        noteScan(words);
    } else if (command == "incoming") {
        noteIncoming(words);
    } else if (command == "reveal") {
        noteReveal(words);
    } else {
        throw BadLine("unknown command " + inQuotes(command));
    }
    return "ok";
}

void Bot::meet(Words words) {
    const auto kind = opponentKindWithId(words.size() == 1 ? lowerCase(words[0]) : "");
    if (!kind) throw BadLine(R"(expected "opponent human" or "opponent computer")");
    kind_ = *kind;
    habits_ = {};
    encounter_ = {rules_->grid};
    startGame();
}

void Bot::startGame() {
    if (!encounter_.fleet.empty() || !encounter_.shots.empty()) habits_.remember(encounter_);
    encounter_ = {rules_->grid};
    seed_ = deriveSeed(seed_, Stream::Rematch);
    useRules(ruleSet_);
}

void Bot::useRules(SharedRules rules) {
    rules_ = std::move(rules);
    seen_ = {rules_, hunted};
    shooter_ = {level_, rules_, hunted, kind_, habits_};
}

void Bot::noteLand(Words words) {
    CellSet land;
    for (const std::string& word : words) land.insert(cellFrom(word, rules_->grid));
    if (islandsOf(*ruleSet_) == 0 && land != seen_.land())
        throw BadLine("this rule set draws no islands");
    if (seen_.answerCount() > 0 || !encounter_.shots.empty() || !encounter_.fleet.empty())
        throw BadLine("the land comes before the first shot");
    const auto charted = withIslandsAt(*ruleSet_, land);
    if (!charted) throw BadLine(charted.error().english());
    useRules(*charted);
}

std::string Bot::place() const {
    return wordsFor(
        placeFleet(level_, *rules_, botSide, habits_, deriveSeed(seed_, Stream::BlueFleet)));
}

std::string Bot::fire(Words words) const {
    expectShipsAfloat();
    const int most = std::min(maxShips, seen_.open().size());
    int count = words.empty() ? 1 : 0;
    if (words.size() == 1) count = numberFrom<int>(words[0]).value_or(0);
    if (count < 1 || count > most)
        throw BadLine(fmt::format(R"(expected "fire" or "fire N", with N from 1 to {})", most));

    return cellNames(shooter_.choose(seen_, count, shotSeed()));
}

Seed Bot::shotSeed() const {
    return deriveSeed(seed_, Stream::BlueShots, seen_.shots().size());
}

std::string Bot::order(Words words) const {
    expectShipsAfloat();
    const Order order =
        orderFrom(shooter_, seen_, allowanceFrom(words, *rules_, botSide), shotSeed());
    if (const auto* use = std::get_if<WeaponUse>(&order))
        return typedOrder(seen_.weaponOf(*use), *use);
    return cellNames(std::get<Fire>(order).cells);
}

void Bot::expectShipsAfloat() const {
    if (seen_.afloat().empty()) throw BadLine("every ship is already sunk");
}

void Bot::expectGameInPlay() const {
    if (seen_.afloat().empty() || !encounter_.fleet.empty()) throw BadLine("this game is over");
}

void Bot::believe(const Observation& next) {
    if (!couldBeTrue(next)) throw BadLine("no fleet agrees with that and the earlier results");
    seen_ = next;
}

void Bot::noteScan(Words words) {
    const auto [use, echo] = scanFrom(words, *rules_, botSide);
    expectGameInPlay();
    insistOn(seen_.checkAim(use));
    if (std::ssize(seen_.scans()) > rules_->grid.area())
        throw BadLine("that is more scans than a game has turns");
    Observation next = seen_;
    learn(next, use, {.echo = echo});
    believe(next);
}

void Bot::noteResult(Words words) {
    const Shot shot = shotFrom(words, seen_);
    expectGameInPlay();
    insistOn(seen_.checkAnswered(shot));
    Observation next = seen_;
    next.add(shot);
    believe(next);
}

void Bot::noteIncoming(Words words) {
    expectWords(words, 1, "incoming CELL");
    const Cell cell = cellFrom(words[0], rules_->grid);
    if (rules_->landOf(botSide).contains(cell))
        insistOn(refused(Refusal::Reason::ShotOnLand, cell));
    if (std::ranges::count(encounter_.shots, cell) > 0)
        insistOn(refused(Refusal::Reason::AlreadyFired, cell));
    encounter_.shots.push_back(cell);
}

void Bot::noteReveal(Words words) {
    const Fleet fleet = fleetFrom(words, *rules_, hunted);
    insistOn(checkFleet(*rules_, hunted, fleet));

    if (const Ruling truthful = audit(seen_, fleet); !truthful)
        throw BadLine("that fleet disagrees with the result at " + cellName(truthful.error().cell));
    encounter_.fleet = fleet;
}

std::string Bot::odds() const {
    const Odds odds = oddsOf(seen_);
    std::string line = fmt::format("{} {:.0f}", odds.exact ? "exact" : "estimate", odds.fleets);
    for (const double fleets : odds.covering) line += fmt::format(" {:.0f}", std::abs(fleets));
    return line;
}

void runBot(Bot& bot, std::istream& input, std::ostream& output) {
    while (const auto line = readLine(input, longestBotLine)) {
        const auto answer = bot.reply(*line);
        if (!answer || !(output << *answer << '\n' << std::flush)) return;
    }
}

}  // namespace battleship
