#include "game/protocol/messages.hpp"

#include <limits>

#include "engine/io/config/config_files.hpp"
#include "engine/io/json/fleet_json.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/io/stored/log_json.hpp"
#include "engine/io/stored/settings.hpp"
#include "engine/io/stored/stored_file.hpp"

namespace battleship {
namespace {

using message::Chat, message::ChatReceipt, message::Goodbye, message::Knock, message::Receipt,
    message::Said, message::Terms, message::TurnedAway, message::Wait;
using statement::Answered, statement::Commit, statement::Draw, statement::Ordered,
    statement::Pledge, statement::Rematch, statement::Reveal;

constexpr Range anyCount{0, std::numeric_limits<int>::max()};
constexpr Range matchNumber{1, MatchId::mostMatches};
constexpr Range rulesIdLength{1, 40};

/// Each in the order of its variant.
const std::vector<Named<Message>> messageNames{
    {"knock", Knock{}},     {"wait", Wait{}}, {"terms", Terms{}}, {"turned_away", TurnedAway{}},
    {"receipt", Receipt{}}, {"said", Said{}}, {"chat", Chat{}},   {"chat_receipt", ChatReceipt{}},
    {"goodbye", Goodbye{}}};
const std::vector<Named<Statement>> statementNames{
    {"pledge", Pledge{}},   {"draw", Draw{}},     {"commit", Commit{}},  {"order", Ordered{}},
    {"answer", Answered{}}, {"reveal", Reveal{}}, {"rematch", Rematch{}}};
const std::vector<Named<TurnedAway::Reason>> reasonNames{
    {"declined", TurnedAway::Reason::Declined},
    {"wrong_token", TurnedAway::Reason::WrongToken},
    {"seat_taken", TurnedAway::Reason::SeatTaken},
    {"busy", TurnedAway::Reason::Busy},
    {"closed", TurnedAway::Reason::Closed}};

/// Adds each kind's own keys to `entry`.
struct FieldWriter {
    Json& entry;

    void operator()(const Knock& knock) const {
        entry["name"] = knock.name;
        if (knock.token) entry["token"] = toHex(*knock.token);
    }
    void operator()(const Wait& /*wait*/) const {}
    void operator()(const Terms& terms) const {
        entry.update({{"name", terms.name},
                      {"sitting", toHex(terms.sitting)},
                      {"token", toHex(terms.token)},
                      {"rules_id", terms.rules.id},
                      {"rules", toJson(terms.rules)}});
    }
    void operator()(const TurnedAway& away) const {
        entry["reason"] = jsonChoice(away.reason, reasonNames);
    }
    void operator()(const Receipt& receipt) const {
        entry.update({{"match", receipt.match}, {"count", receipt.count}});
    }
    void operator()(const Said& said) const {
        entry.update(
            {{"match", said.match}, {"statement", statementNames[said.statement.index()].name}});
        std::visit(*this, said.statement);
    }
    void operator()(const Chat& chat) const {
        entry.update({{"id", chat.id}, {"text", chat.text}});
    }
    void operator()(const ChatReceipt& receipt) const { entry["id"] = receipt.id; }
    void operator()(const Goodbye& goodbye) const { entry["for_good"] = goodbye.forGood; }

    void operator()(const Pledge& pledge) const { entry["digest"] = toHex(pledge.digest); }
    void operator()(const Draw& draw) const { entry["value"] = toHex(draw.value); }
    void operator()(const Commit& commit) const { entry["digest"] = toHex(commit.digest); }
    void operator()(const Ordered& ordered) const {
        entry["move"] = ordered.move;
        entry.update(toJson(ordered.order));
    }
    void operator()(const Answered& answered) const {
        entry["move"] = answered.move;
        entry.update(toJson(answered.answer));
    }
    void operator()(const Reveal& reveal) const {
        entry.update({{"fleet", toJson(reveal.fleet)}, {"salt", toHex(reveal.salt)}});
    }
    void operator()(const Rematch& /*rematch*/) const {}
};

struct FieldReader {
    ObjectReader& entry;
    const std::vector<ShipClass>& sendersShips;

    void need(std::initializer_list<std::string_view> keys) const {
        for (const std::string_view key : keys) entry.require(key, phrase("missing"));
    }
    /// False if it is of no kind that is known.
    template <typename Variant>
    bool readKind(std::string_view key, Variant& target,
                  const std::vector<Named<Variant>>& names) const {
        need({key});
        entry.readChoice(key, target, names);
        if (!entry.faultless()) {
            entry.ignoreTheRest();
            return false;
        }
        std::visit(*this, target);
        return true;
    }

    void operator()(Knock& knock) const {
        entry.readAnyText("name", knock.name, longestNetworkName);
        entry.readBytes("token", knock.token);
    }
    void operator()(Wait& /*wait*/) const {}
    void operator()(Terms& terms) const {
        need({"rules_id", "rules"});
        entry.readAnyText("name", terms.name, longestNetworkName);
        entry.readBytes("sitting", terms.sitting);
        entry.readBytes("token", terms.token);
        entry.readText("rules_id", terms.rules.id, rulesIdLength);
        terms.rules.name = terms.rules.id;
        entry.readObject("rules", [&](ObjectReader& rules) {
            rules.require("fleet", phrase("missing"));
            readNewRuleSet(rules, terms.rules);
        });
    }
    void operator()(TurnedAway& away) const {
        entry.readChoice("reason", away.reason, reasonNames);
    }
    void operator()(Receipt& receipt) const {
        need({"match", "count"});
        entry.readNumber("match", receipt.match, matchNumber);
        entry.readNumber("count", receipt.count, anyCount);
    }
    void operator()(Said& said) const {
        need({"match"});
        entry.readNumber("match", said.match, matchNumber);
        readKind("statement", said.statement, statementNames);
    }
    void operator()(Chat& chat) const {
        need({"id", "text"});
        entry.readNumber("id", chat.id, anyCount);
        entry.readAnyText("text", chat.text, longestChatLine);
    }
    void operator()(ChatReceipt& receipt) const { entry.readNumber("id", receipt.id, anyCount); }
    void operator()(Goodbye& goodbye) const { entry.readFlag("for_good", goodbye.forGood); }

    void operator()(Pledge& pledge) const { entry.readBytes("digest", pledge.digest); }
    void operator()(Draw& draw) const { entry.readBytes("value", draw.value); }
    void operator()(Commit& commit) const { entry.readBytes("digest", commit.digest); }
    void operator()(Ordered& ordered) const {
        need({"move", "order"});
        entry.readNumber("move", ordered.move, anyCount);
        readOrder(entry, ordered.order);
    }
    void operator()(Answered& answered) const {
        need({"move", "answer"});
        entry.readNumber("move", answered.move, anyCount);
        readAnswer(entry, answered.answer, sendersShips);
    }
    void operator()(Reveal& reveal) const {
        need({"fleet"});
        readFleet(entry, "fleet", reveal.fleet, latestFormat);
        entry.readBytes("salt", reveal.salt);
    }
    void operator()(Rematch& /*rematch*/) const {}
};

}  // namespace

std::string messageText(const Message& message) {
    Json entry{{"type", messageNames[message.index()].name}};
    std::visit(FieldWriter{entry}, message);
    return compactJson(entry);
}

Fallible<Message> readMessage(const std::string& text, const std::vector<ShipClass>& sendersShips) {
    Message message;
    bool hasType = false;
    const auto read = [&](ObjectReader& entry) {
        const FieldReader fields{entry, sendersShips};
        hasType = fields.readKind("type", message, messageNames);
    };
    const FileFaults faults = ObjectReader::readDocument(text, "message", read, {});
    // The list of every type would tell a player nothing.
    if (faults.count() > 0 && !hasType)
        return failure("it is no kind of message that this game knows");
    if (faults.count() > 0) return tl::unexpected(faults.listed().front().cause);
    return message;
}

}  // namespace battleship
