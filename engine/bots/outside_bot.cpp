#include "engine/bots/outside_bot.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/bots/bot_words.hpp"
#include "engine/bots/typed_order.hpp"
#include "engine/rules/notation.hpp"
#include "engine/rules/placement.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

using Cause = Forfeit::Cause;

/// Both are what a bot says to a line that it has no use for.
bool isOkOrError(const std::string& reply) {
    const std::vector<std::string> words = wordsIn(lowerCase(reply));
    return !words.empty() && (words.front() == "ok" || words.front().starts_with("error"));
}

std::string orderLine(const Allowance& allowance) {
    std::string line = fmt::format("order {}", allowance.supply);
    for (const Weapon* weapon : allowance.weapons) line += ' ' + weapon->id;
    return line;
}

std::string fireLine(const Allowance& allowance) {
    return allowance.shots == 1 ? "fire" : fmt::format("fire {}", allowance.shots);
}

Order orderIn(const std::string& reply, const Rules& rules, Side side) {
    if (isOkOrError(reply)) throw BadLine(fmt::format("{} is no order", inQuotes(reply)));
    if (const auto use = readTypedOrder(reply, rules, side)) {
        if (!*use) throw BadLine(use->error().english());
        return **use;
    }
    Fire fire;
    for (const std::string& word : wordsIn(reply)) fire.cells.push_back(cellFrom(word, rules.grid));
    return fire;
}

}  // namespace

OutsideBot::OutsideBot(std::function<StartedBot()> start, std::chrono::milliseconds patience)
    : start_(std::move(start)), patience_(patience) {
    startProgram();
}

void OutsideBot::startProgram() {
    forfeit_.reset();
    awaiting_ = Awaiting::Nothing;
    if (StartedBot started = start_()) {
        process_ = std::move(*started);
    } else {
        disqualify(started.error().cause, started.error().detail);
    }
}

void OutsideBot::restartIfBetweenGames() {
    const auto ending = std::ranges::find_if(
        notices_, [](const std::string& line) { return line.starts_with("reveal "); });
    if (ending == notices_.end() || ending + 1 == notices_.end()) return;
    notices_.erase(notices_.begin(), ending + 1);
    notices_.push_front(greeting_);
    startProgram();
}

void OutsideBot::meet(OpponentKind kind) {
    greeting_ = kind == OpponentKind::Person ? "opponent human" : "opponent computer";
    notices_.push_back(greeting_);
}

void OutsideBot::beginGame(const Observation& seen) {
    rules_ = seen.rules();
    side_ = opponent(seen.target());
    firesPlainly_ = false;
    notices_.emplace_back("new");
    if (!seen.land().empty()) notices_.push_back("land " + cellNames(seen.land().cells()));
    for (const Shot& scouted : seen.shots()) notices_.push_back("result " + wordsFor(scouted));
}

void OutsideBot::hear(const Move& move) {
    const bool isOwn = move.side == side_;
    for (const Shot& shot : move.answer.shots)
        notices_.push_back(isOwn ? "result " + wordsFor(shot) : "incoming " + cellName(shot.cell));
    if (!isOwn || !move.answer.echo) return;
    const auto& scan = std::get<WeaponUse>(move.order);
    notices_.push_back(fmt::format("scanned {} {}",
                                   typedOrder(*rules_.findWeapon(side_, scan.weapon), scan),
                                   move.answer.echo == Echo::Contact ? "contact" : "clear"));
}

void OutsideBot::reveal(const Fleet& fleet) {
    notices_.push_back("reveal " + wordsFor(fleet));
}

bool OutsideBot::catchUp() {
    while (!forfeit_ && !notices_.empty()) {
        // A game may end while its question is out, and then the answer is of no use.
        const bool isLateAnswer = awaiting_ == Awaiting::Answer;
        const auto reply = exchange(notices_.front(), Awaiting::Ok);
        if (!reply) break;
        if (isLateAnswer) continue;
        if (isOkOrError(*reply)) {
            notices_.pop_front();
        } else {
            disqualify(Cause::OutOfStep, *reply);
        }
    }
    if (forfeit_) restartIfBetweenGames();
    if (forfeit_) notices_.clear();
    return notices_.empty();
}

std::optional<Fleet> OutsideBot::place() {
    // It has been told only of the ocean that it hunts in.
    const bool knowsOwnOcean = rules_.fleets.blue == rules_.fleets.red &&
                               rules_.landOf(Side::Blue) == rules_.landOf(Side::Red);
    if (!knowsOwnOcean) return Fleet{};
    const auto reply = ask("place");
    if (!reply && !forfeit_) return std::nullopt;
    if (!reply || isOkOrError(*reply)) return Fleet{};
    try {
        const Fleet fleet = fleetFrom(wordsIn(*reply), rules_, side_);
        insistOn(checkFleet(rules_, side_, fleet));
        return inRuleOrder(rules_, side_, fleet);
    } catch (const BadLine& fault) {
        disqualify(Cause::IllegalFleet, fault.what());
        return Fleet{};
    }
}

std::optional<Order> OutsideBot::order(const Allowance& allowance,
                                       const std::function<Ruling(const Order&)>& check) {
    try {
        if (auto given = askForOrder(allowance)) {
            firesPlainly_ = false;
            insistOn(check(*given));
            return given;
        }
    } catch (const BadLine& fault) {
        disqualify(Cause::IllegalMove, fault.what());
    }
    return forfeit_ ? std::optional<Order>(Surrender{}) : std::nullopt;
}

std::optional<Order> OutsideBot::askForOrder(const Allowance& allowance) {
    if (!allowance.weapons.empty() && !firesPlainly_) {
        const auto reply = ask(orderLine(allowance));
        if (!reply) return std::nullopt;
        if (!isOkOrError(*reply)) {
            Order given = orderIn(*reply, rules_, side_);
            // `order` does not say how many shots are due, so a salvo is asked for by itself.
            if (std::holds_alternative<WeaponUse>(given) || allowance.shots == 1) return given;
        }
        firesPlainly_ = true;
    }
    const auto reply = ask(fireLine(allowance));
    return reply ? std::optional(orderIn(*reply, rules_, side_)) : std::nullopt;
}

std::optional<std::string> OutsideBot::ask(const std::string& question) {
    if (!catchUp() || forfeit_) return std::nullopt;
    return exchange(question, Awaiting::Answer);
}

std::optional<std::string> OutsideBot::exchange(const std::string& line, Awaiting due) {
    if (awaiting_ == Awaiting::Nothing) {
        process_->send(line);
        lastLine_ = line;
        awaiting_ = due;
    }
    const auto reply = process_->reply(patience_);
    if (!reply) disqualify(reply.error().cause, reply.error().detail);
    if (reply && *reply) awaiting_ = Awaiting::Nothing;
    return reply.value_or(std::nullopt);
}

void OutsideBot::disqualify(Cause cause, std::string_view detail) {
    forfeit_ = {cause, printableLine(detail, Forfeit::longestText),
                printableLine(lastLine_, Forfeit::longestText)};
    process_.reset();
}

}  // namespace battleship
