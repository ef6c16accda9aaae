#include "engine/io/stored/proof_json.hpp"

#include "engine/io/json/fleet_json.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/io/stored/log_json.hpp"
#include "engine/io/stored/stored_file.hpp"
#include "engine/rules/deduction.hpp"

namespace battleship {
namespace {

const std::vector<Named<Route::Kind>> routeNames{{"direct", Route::Kind::Direct},
                                                 {"broker", Route::Kind::Broker}};

Json testimonyJson(const Testimony& said) {
    Json entry = Json::object();
    if (said.pledge) entry["pledge"] = toHex(*said.pledge);
    if (said.draw) entry["draw"] = toHex(*said.draw);
    if (said.commitment) entry["commitment"] = toHex(*said.commitment);
    if (said.salt) entry["salt"] = toHex(*said.salt);
    if (!said.falseFleet.empty()) entry["false_fleet"] = toJson(said.falseFleet);
    return entry;
}

void readTestimony(ObjectReader& entry, Testimony& said) {
    entry.readBytes("pledge", said.pledge);
    entry.readBytes("draw", said.draw);
    entry.readBytes("commitment", said.commitment);
    entry.readBytes("salt", said.salt);
    readFleet(entry, "false_fleet", said.falseFleet, latestFormat);
}

Json sittingJson(const Sitting& sitting) {
    const auto endpointJson = [](const Endpoint& endpoint) {
        return Json{{"host", endpoint.host}, {"port", endpoint.port}};
    };
    Json entry{{"route", jsonChoice(sitting.route.kind, routeNames)},
               {"endpoints", jsonList(sitting.route.endpoints, endpointJson)},
               {"secret_key", toHex(sitting.secretKey)},
               {"token", toHex(sitting.token)},
               {"reveal_delivered", sitting.revealDelivered},
               {"blue_wants_rematch", sitting.wantsRematch.blue},
               {"red_wants_rematch", sitting.wantsRematch.red}};
    if (sitting.surrendering) entry["surrendering"] = true;
    if (sitting.friendsKey) entry["friends_key"] = toHex(*sitting.friendsKey);
    return entry;
}

void readSitting(ObjectReader& entry, Sitting& sitting) {
    entry.readChoice("route", sitting.route.kind, routeNames);
    entry.require("endpoints", phrase("missing; expected where the two sides meet"));
    entry.readObjects("endpoints", {1, Route::mostEndpoints}, [&](ObjectReader& place) {
        Endpoint& endpoint = sitting.route.endpoints.emplace_back();
        int port = 0;
        place.readText("host", endpoint.host, {0, Endpoint::longestHost});
        place.readNumber("port", port, {0, UINT16_MAX});
        endpoint.port = static_cast<std::uint16_t>(port);
    });
    entry.readBytes("secret_key", sitting.secretKey);
    entry.readBytes("token", sitting.token);
    entry.readBytes("friends_key", sitting.friendsKey);
    entry.readFlag("surrendering", sitting.surrendering);
    entry.readFlag("reveal_delivered", sitting.revealDelivered);
    entry.readFlag("blue_wants_rematch", sitting.wantsRematch.blue);
    entry.readFlag("red_wants_rematch", sitting.wantsRematch.red);
}

/// Whether its parts are such as the steps of a match would leave.
bool hangsTogether(const Record& record) {
    const Proof& proof = *record.proof;
    const Side other = record.setup.remoteSide().value();
    const Testimony& own = proof.sides[opponent(other)];
    const Testimony& theirs = proof.sides[other];
    const bool hasSecrets = own.pledge && own.draw && own.salt;
    const bool ownFleetIsBound =
        own.commitment.has_value() != record.fleets[opponent(other)].empty();
    const bool revealedInTime = theirs.salt ? record.isOver() : record.claimedFleet(other).empty();
    const bool guestKnowsHost = other == Side::Red || !record.sitting || record.sitting->friendsKey;
    const bool bothDeployed = own.commitment && theirs.commitment;
    const bool inOrder = record.isDrawn()
                             ? bothDeployed || record.log.empty()
                             : !own.commitment && !theirs.commitment && record.log.empty();
    return hasSecrets && ownFleetIsBound && revealedInTime && guestKnowsHost && inOrder &&
           (record.sitting || record.isOver());
}

bool followsFromDraws(const Record& record) {
    if (!record.isDrawn()) return true;
    return record.proof->seed() == record.setup.seed &&
           record.first == firstToFire(*record.setup.rules, record.setup.seed);
}

}  // namespace

void writeNetworkParts(Json& content, const Record& record) {
    if (!record.proof) return;
    const Proof& proof = *record.proof;
    content["proof"] = {{"sitting", toHex(proof.match.sitting)},
                        {"match", proof.match.number},
                        {"blue", testimonyJson(proof.sides.blue)},
                        {"red", testimonyJson(proof.sides.red)}};
    if (proof.impossibleMove) content["impossible_move"] = toJson(*proof.impossibleMove);
    if (record.unanswered) content["unanswered"] = toJson(*record.unanswered);
    if (record.sitting) content["sitting"] = sittingJson(*record.sitting);
}

void readProof(ObjectReader& file, Record& record) {
    file.readObject("proof", [&](ObjectReader& entry) {
        Proof& proof = record.proof.emplace();
        entry.readBytes("sitting", proof.match.sitting);
        entry.readNumber("match", proof.match.number, {1, MatchId::mostMatches});
        for (const Side side : bothSides)
            entry.readObject(sideId(side),
                             [&](ObjectReader& own) { readTestimony(own, proof.sides[side]); });
    });
}

void readNetworkEnding(ObjectReader& file, Record& record) {
    if (!record.proof) return;
    Referee referee = record.refereeNow();
    const Side own = opponent(record.setup.remoteSide().value());
    file.readObject("impossible_move", [&](ObjectReader& entry) {
        const auto move = readMove(entry, referee, static_cast<int>(record.log.size()) + 1);
        if (move && (move->side != own || couldBeTrue(referee.seenBy(own))))
            entry.addFault("", phrase("expected an answer that no fleet would give"));
        record.proof->impossibleMove = move;
    });
    file.readObject("unanswered", [&](ObjectReader& entry) {
        readOrder(entry, record.unanswered.emplace());
        if (record.isOver() || referee.turn() != own || !referee.check(own, *record.unanswered))
            entry.addFault("", phrase("expected an order that may be given now"));
    });
    file.readObject("sitting",
                    [&](ObjectReader& entry) { readSitting(entry, record.sitting.emplace()); });
    if (!hangsTogether(record)) {
        file.addFault("proof", phrase("impossible: it does not fit the rest of the record"));
    } else if (!followsFromDraws(record)) {
        file.addFault("proof", phrase("impossible: the draws do not give this seed and this toss"));
    }
    if (file.faultless()) record.examineProof();
}

}  // namespace battleship
