#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/match/answering.hpp"
#include "engine/rules/random_fleet.hpp"
#include "game/network/switchboard.hpp"
#include "game/protocol/invitation.hpp"
#include "game/protocol/keys.hpp"
#include "game/protocol/messages.hpp"
#include "tests/support/matches.hpp"

namespace battleship {

/// A guest that speaks the protocol by itself, and is honest only until it is told otherwise.
class Rogue {
public:
    Rogue(Network& network, const Invitation& invitation)
        : token_(invitation.token),
          switchboard_(network, Side::Red, invitation.route, fresh<Secret>(), invitation.hostKey) {}

    void poll(Pause patience = {}) {
        while (const auto event = switchboard_.next(std::exchange(patience, {}))) {
            if (const auto* secured = std::get_if<switched::Secured>(&*event)) {
                line_ = secured->line;
                switchboard_.vouchFor(line_);
                send(message::Knock{name, token_});
            } else if (const auto* received = std::get_if<switched::Received>(&*event)) {
                switchboard_.noteCalledFor(line_);
                transcript += received->message + '\n';
                hear(readMessage(received->message, setup_.rules ? setup_.rules->fleets.blue
                                                                 : std::vector<ShipClass>())
                         .value());
            }
        }
        fireIfDue();
    }

    void sendText(const std::string& text) { switchboard_.send(line_, text); }
    void send(const Message& message) { sendText(messageText(message)); }
    void say(const Statement& statement) { send(message::Said{1, statement}); }

    std::string name = "Magpie";
    /// The fleet that it commits to and answers for. By default a legal one.
    std::function<void(Fleet&)> beforeCommitting = [](Fleet&) {};
    /// The same fleet, which it then answers for and reveals.
    std::function<void(Fleet&)> afterCommitting = [](Fleet&) {};
    /// Is given each true answer, and the order that it is to.
    std::function<void(Answer&, const Order&)> bend = [](Answer&, const Order&) {};
    bool keepsPledge = true;
    bool fires = true;
    bool reveals = true;

    Fleet fleet;
    std::optional<Referee> referee;
    Log log;
    /// All that the host has sent, as it was before it was sealed.
    std::string transcript;

private:
    void hear(const Message& message) {
        if (const auto* terms = std::get_if<message::Terms>(&message);
            terms != nullptr && !setup_.rules) {
            setup_.rules = shared(terms->rules);
            match_ = {terms->sitting};
            send(message::Receipt{});
            say(statement::Pledge{pledgeTo(match_, Side::Red, keepsPledge ? draw_ : Secret{})});
        } else if (const auto* said = std::get_if<message::Said>(&message)) {
            std::visit([this](const auto& kind) { on(kind); }, said->statement);
        }
    }

    void on(const statement::Draw& draw) {
        say(statement::Draw{draw_});
        setup_.seed = seedOfDraws(match_, {draw.value, draw_});
        const Record start = Record::of(setup_);
        referee.emplace(start.setup.rules, start.first);
        referee->noteDeployed(Side::Red);
        Random random(setup_.seed);
        fleet = randomFleet(referee->rules(), Side::Red, random);
        beforeCommitting(fleet);
        say(statement::Commit{commitmentTo(match_, referee->rules(), Side::Red, fleet, salt_)});
        afterCommitting(fleet);
    }
    void on(const statement::Commit& /*commit*/) { referee->noteDeployed(Side::Blue); }
    void on(const statement::Ordered& ordered) {
        Answer answer = answerTo(ordered.order, fleet, referee->seenBy(Side::Blue));
        bend(answer, ordered.order);
        if (referee->turn() == Side::Blue) say(statement::Answered{ordered.move, answer});
        if (const auto move = referee->apply(Side::Blue, ordered.order, answer))
            log.push_back(*move);
    }
    void on(const statement::Answered& answered) {
        log.push_back(
            referee->apply(Side::Red, std::exchange(order_, std::nullopt).value(), answered.answer)
                .value());
    }
    void on(const statement::Reveal& /*reveal*/) {
        if (reveals) say(statement::Reveal{fleet, salt_});
        fires = false;
    }
    template <typename Other>
    void on(const Other& /*other*/) {}

    void fireIfDue() {
        if (!fires || order_ || !referee || referee->phase() != Phase::Battle ||
            referee->turn() != Side::Red)
            return;
        order_ = Fire{firstOpenCells(*referee)};
        say(statement::Ordered{static_cast<int>(log.size()) + 1, *order_});
    }

    std::optional<Token> token_;
    Switchboard switchboard_;
    LineId line_ = 0;
    Setup setup_;
    MatchId match_;
    Secret draw_ = fresh<Secret>();
    Secret salt_ = fresh<Secret>();
    std::optional<Order> order_;
};

}  // namespace battleship
