#include "tests/fuzz/targets.hpp"

#include <sstream>
#include <stdexcept>

#include "engine/bots/bot_words.hpp"
#include "engine/bots/typed_order.hpp"
#include "engine/correspondence/correspondence.hpp"
#include "engine/io/placement/placement_file.hpp"
#include "engine/io/stored/custom_rules_file.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/rules/islands.hpp"
#include "engine/rules/notation.hpp"
#include "engine/rules/placement.hpp"
#include "engine/rules/random_fleet.hpp"
#include "engine/session/session.hpp"
#include "engine/text/unicode.hpp"
#include "game/present/wording/proof_words.hpp"
#include "game/protocol/announcement.hpp"
#include "game/protocol/invitation.hpp"
#include "game/protocol/keys.hpp"
#include "game/protocol/messages.hpp"
#include "game/protocol/secure_channel.hpp"
#include "game/terminal/bot.hpp"
#include "game/terminal/typed_cell.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/scripted_bot.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {

namespace {

void promise(bool kept, const char* what) {
    if (!kept) throw std::logic_error(what);
}

void promisePrintable(const std::string& line) {
    promise(!line.empty() && printable(line) == line, "a message is one printable line");
}

const ScratchFolder& fuzzFolder() {
    static const ScratchFolder folder;
    return folder;
}

std::filesystem::path fileOf(std::string_view bytes, const char* name) {
    fuzzFolder().write(name, bytes);
    return fuzzFolder().path() / name;
}

void playAFewTurns(const Record& record) {
    Session session(record);
    for (int turn = 0; turn < 4; ++turn)
        promise(session.step().has_value(), "the computer's moves are legal");
}

void fuzzCoordinates(std::string_view bytes) {
    if (const auto berth = readTypedBerth(bytes, {"Cruiser", 3}, Grid{})) {
        if (!*berth) return promisePrintable(berth->error());
        promise((*berth)->length == 3, "an accepted berth has its ship's length");
    }
    const auto cell = readTypedCell(bytes, Grid{});
    if (!cell) return promisePrintable(cell.error());
    promise(Grid{}.contains(*cell), "an accepted cell is on the grid");
    promise(parseCell(cellName(*cell)) == *cell, "a cell's name reads back");
}

void fuzzOrders(std::string_view bytes) {
    static const auto rules = withIslandsDrawn(shippedRules("task-force"), 1);
    const auto use = readTypedOrder(bytes, *rules, Side::Blue);
    if (!use) return;
    if (!*use) return promisePrintable(use->error().english());
    const Observation seen(rules, Side::Red);
    if (const Ruling legal = seen.checkAim(**use); !legal)
        return promisePrintable(describe(legal.error()).english());
    const auto again = readTypedOrder(typedOrder(seen.weaponOf(**use), **use), *rules, Side::Blue);
    promise(again && *again && seen.targetsOf(**again) == seen.targetsOf(**use),
            "an accepted order reads back");
}

void fuzzPlacement(std::string_view bytes) {
    const std::vector<SharedRules>& ruleSets = shippedConfig().ruleSets;
    const std::filesystem::path file = fileOf(bytes, "fleet.csv");
    for (const SharedRules& rules : {shippedRules("pacific"), shippedRules("sea-battle")}) {
        const auto fleet = readPlacementFile(file, *rules, Side::Blue, ruleSets);
        if (!fleet) {
            for (const Fault& fault : fleet.error()) promisePrintable(fault.located().english());
            continue;
        }
        promise(checkFleet(*rules, Side::Blue, *fleet).has_value(), "an accepted fleet is legal");
        const auto again = readPlacementFile(fileOf(placementText(*fleet), "exported.csv"), *rules,
                                             Side::Blue, {});
        promise(again && *again == *fleet, "an exported fleet reads back");
    }
}

void fuzzCampaign(std::string_view bytes) {
    const ScratchFolder own;
    own.write("campaign.json", bytes);
    const auto [config, faults] = loadConfig(shippedFolders(own.path()));
    for (const Fault& fault : faults) promisePrintable(fault.located().english());
    for (const Mission& mission : config.campaign.missions) {
        Setup setup = mission.setup(*config.findLevel(mission.commander), 1);
        setup.seats.blue.computer = Level{};
        playAFewTurns(Record::of(setup));
    }
}

/// The same bytes stand for each of the four files. At most one can make sense of them.
void fuzzConfig(std::string_view bytes) {
    for (const char* name : {"rules.json", "ai.json", "messages.json", "weather.json"})
        fileOf(bytes, name);
    const auto [config, faults] = loadConfig({.shippedConfig = fuzzFolder().path()});
    for (const Fault& fault : faults) promisePrintable(fault.located().english());
    playAFewTurns(
        Record::of({config.ruleSets.back(), {{config.levels.front()}, {config.levels.back()}}, 1}));
    Config withCustom = config;
    fileOf(bytes, "custom-rules.json");
    const auto custom = loadCustomRules({.playerConfig = fuzzFolder().path()}, withCustom);
    if (!custom) return promisePrintable(custom.error().english());
    playAFewTurns(
        Record::of({withCustom.ruleSets.back(), {{Level{}}, {shippedLevel("beginner")}}, 1}));
}

void fuzzRecord(std::string_view bytes) {
    const auto record = loadRecord(fileOf(bytes, "match.json"));
    if (!record) return promisePrintable(record.error().message.english());
    const std::filesystem::path copy = fuzzFolder().path() / "copy.json";
    promise(saveRecord(copy, *record).has_value(), "a record can be saved");
    const auto again = loadRecord(copy);
    promise(again && again->log == record->log && again->winner() == record->winner(),
            "a saved record reads back");
    if (!record->sitting) return playAFewTurns(*record);
    Correspondence match(*record);
    match.advance();
    promise(!statementsBy(match.ownSide(), match.record()).empty(), "a sitting can be resumed");
}

/// The same options on a sea so small that even the top level answers at once.
SharedRules inMiniature(Rules rules) {
    rules.grid = {minGridSide, minGridSide};
    rules.fleets.blue = {{"Cruiser", 3}, {"Destroyer", 2}, {"Patrol Boat", 1}};
    rules.fleets.red = rules.fleets.blue;
    for (const Side side : bothSides) {
        for (Weapon& weapon : rules.weapons[side]) weapon.ship = "Cruiser";
    }
    return std::make_shared<const Rules>(std::move(rules));
}

/// The first byte chooses the rule set and the level.
void fuzzBot(std::string_view bytes) {
    if (bytes.empty()) return;
    const Config& config = shippedConfig();
    const std::size_t choice = static_cast<unsigned char>(bytes.front());
    Level level = config.levels[choice / config.ruleSets.size() % config.levels.size()];
    if (auto* odds = std::get_if<PlayTheOdds>(&level.strategy)) odds->searchFleets = 20;
    Bot bot(level, inMiniature(*config.ruleSets[choice % config.ruleSets.size()]), 1);
    std::istringstream lines{std::string(bytes.substr(1))};

    for (std::string line; std::getline(lines, line);) {
        const auto answer = bot.reply(line);
        if (!answer) return;
        promisePrintable(*answer);
    }
}

/// The first byte chooses the rule set, and each line answers a question to an outside bot.
void fuzzReplies(std::string_view bytes) {
    if (bytes.empty()) return;
    const std::vector<SharedRules>& ruleSets = shippedConfig().ruleSets;
    const SharedRules rules =
        inMiniature(*ruleSets[static_cast<unsigned char>(bytes.front()) % ruleSets.size()]);
    std::istringstream lines{std::string(bytes.substr(1))};
    ScriptedBot bot{[&](const std::string& line) {
        std::string reply = "ok";
        if (line == "place" || line.starts_with("fire") || line.starts_with("order"))
            std::getline(lines, reply);
        return reply.substr(0, longestBotLine);
    }};
    const Record record =
        bot.play(Record::of({rules, {{ScriptedBot::level()}, {shippedLevel("beginner")}}, 1}));
    if (record.forfeit) promisePrintable(describe(*record.forfeit).english());
    const std::filesystem::path file = fuzzFolder().path() / "match.json";
    const auto again = saveRecord(file, record) ? loadRecord(file) : tl::unexpected(StoredFault{});
    promise(again && again->forfeit == record.forfeit,
            "whatever a bot says, its match can be saved and read back");
}

void fuzzTournament(std::string_view bytes) {
    const ScratchFolder folder;
    folder.write("tournament/bracket.json", bytes);
    const auto stored = loadTournament({.playerData = folder.path()});
    if (!stored.value) return promisePrintable(stored.warning.value().english());
    const Tournament& tournament = *stored.value;
    const PickScore score = tournament.pickScore();
    promise(score.right <= score.made, "no more picks are right than were made");
    const auto next = tournament.nextTie();
    promise(next ? tournament.isPaired(*next) : tournament.champion() != nullptr,
            "a tournament can go on, or has a champion");
    if (next) playAFewTurns(Record::of(tournament.setupOf(*next, 0)));
}

void fuzzInvitation(std::string_view bytes) {
    if (const auto announcement = readAnnouncement(std::string(bytes)))
        promisePrintable('>' + announcement->name + announcement->rulesName);
    auto invitation = readInvitation(bytes);
    if (!invitation) return promisePrintable(invitation.error().english());
    promise(!invitation->route.endpoints.empty(), "an accepted invitation says where to call");
    if (!invitation->token) *invitation = {invitation->route, PublicKey{}, Token{}};
    promisePrintable(invitationText(*invitation));
    promise(readInvitation(invitationText(*invitation)).value_or(Invitation{}) == *invitation,
            "an accepted invitation reads back");
}

/// A host's match, past the steps that no fuzzer could guess the digests for.
Correspondence battleWithAStranger() {
    Rules rules = *inMiniature(armedToTheTeeth());
    const Setup setup{std::make_shared<const Rules>(rules), {{}, {.remote = true}}};
    Correspondence match(
        recordOfTerms(setup, {}, {}, {.route = {.endpoints = {{}}}, .friendsKey = PublicKey{}}));
    match.take(statement::Pledge{pledgeTo({}, Side::Red, {})}).value();
    match.take(statement::Draw{}).value();
    const Fleet fleet{{"Cruiser", {{0, 0}, Axis::Across, 3}},
                      {"Destroyer", {{0, 2}, Axis::Across, 2}},
                      {"Patrol Boat", {{0, 4}}}};
    match.take(statement::Commit{commitmentTo({}, rules, Side::Red, fleet, {})}).value();
    match.session()->person(Side::Blue)->deploy(fleet);
    match.advance();
    return match;
}

void fireAlongTheRows(Correspondence& match) {
    const Referee& referee = match.session()->referee();
    if (match.record().isOver() || match.record().unanswered || referee.turn() != Side::Blue)
        return;
    PersonSeat& seat = *match.session()->person(Side::Blue);
    seat.aim(referee.seenBy(Side::Blue).open().first(), referee);
    seat.fire();
    match.advance();
}

void checkMessage(const Message& message, const std::vector<ShipClass>& ships) {
    if (const auto* chat = std::get_if<message::Chat>(&message)) promisePrintable('>' + chat->text);
    if (const auto* knock = std::get_if<message::Knock>(&message))
        promisePrintable('>' + knock->name);
    if (const auto* terms = std::get_if<message::Terms>(&message))
        playAFewTurns(Record::of({std::make_shared<const Rules>(terms->rules),
                                  {{Level{}}, {shippedLevel("beginner")}},
                                  1}));
    if (!std::holds_alternative<message::Said>(message))
        promise(readMessage(messageText(message), ships).has_value(),
                "an accepted message reads back");
}

/// Each line is a message from the guest. The whole is also offered as a frame.
void fuzzMessages(std::string_view bytes) {
    SecureChannel channel(Side::Blue, {});
    if (channel.takeGreeting(bytes) || channel.takeGreeting(channel.greeting()))
        promise(!channel.open(bytes), "no frame opens without its key");

    static const Record start = battleWithAStranger().record();
    Correspondence match(start);
    const std::vector<ShipClass>& ships = start.setup.rules->fleets.red;
    for (const std::string& line : wordsOf(bytes, "\n")) {
        fireAlongTheRows(match);
        const auto message = readMessage(line, ships);
        if (message) checkMessage(*message, ships);
        const auto* said = message ? std::get_if<message::Said>(&*message) : nullptr;
        const auto heard =
            said != nullptr ? match.take(said->statement) : Correspondence::Heard::Repeat;
        if (!message || !heard)
            promisePrintable((message ? heard.error() : message.error()).english());
    }
    const Record& record = match.record();
    if (record.isOver()) promisePrintable(findingsInWords(record));
    promise(record.winner() != Side::Red || record.proof->isVerified(),
            "a stranger wins only with proof");
    const std::filesystem::path save = fuzzFolder().path() / "save.json";
    const auto again = saveRecord(save, record) ? loadRecord(save) : tl::unexpected(StoredFault{});
    promise(again && statementsBy(Side::Red, *again) == statementsBy(Side::Red, record),
            "whatever has been accepted can be saved and read back");
}

}  // namespace

const std::map<std::string, FuzzTarget>& fuzzTargets() {
    static const std::map<std::string, FuzzTarget> targets{{"coordinates", fuzzCoordinates},
                                                           {"orders", fuzzOrders},
                                                           {"placement", fuzzPlacement},
                                                           {"campaign", fuzzCampaign},
                                                           {"config", fuzzConfig},
                                                           {"record", fuzzRecord},
                                                           {"bot", fuzzBot},
                                                           {"replies", fuzzReplies},
                                                           {"tournament", fuzzTournament},
                                                           {"invitation", fuzzInvitation},
                                                           {"messages", fuzzMessages}};
    return targets;
}

}  // namespace battleship
