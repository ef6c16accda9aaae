#include "game/terminal/text_meeting.hpp"

#include "game/language/translation.hpp"
#include "game/present/remote/battle_list.hpp"
#include "game/present/remote/hosted_match.hpp"
#include "game/present/remote/joined_match.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/protocol/endpoint_text.hpp"
#include "game/terminal/text_menu.hpp"

namespace battleship {
namespace {

std::string askName(Console& console, const Settings& choices) {
    if (!choices.networkName.empty()) return choices.networkName;
    return printableLine(
        console.ask(tr("Your name:"), tr("Your friend will see it. It may be left empty.")),
        longestNetworkName);
}

std::optional<Endpoint> askBroker(Console& console) {
    const std::string help =
        tr("Across the internet, both sides go through an MQTT broker. Type its HOST or HOST:PORT, "
           "or just press Enter to host on this network.");
    console.say(help);
    while (true) {
        const std::string answer = console.ask(tr("Broker:"), help);
        if (answer.empty()) return std::nullopt;
        const auto broker = readBroker(answer);
        if (broker) return *broker;
        console.say(sentence(broker.error()));
    }
}

void showBattles(Console& console, Network& network, BattleList& list) {
    constexpr Pause longerThanBetweenAnnouncements{1200};
    network.rest(longerThanBetweenAnnouncements);
    list.poll();
    std::vector<MenuItem> items;
    for (const BattleList::Battle& battle : list.battles())
        items.push_back({"", verbatim(playerName(battle.announcement.name, Side::Blue)),
                         trConfig(battle.announcement.rulesName)});
    if (const auto trouble = list.trouble()) {
        console.say(sentence(*trouble));
    } else {
        console.say(items.empty() ? tr("No battle is being hosted on this network.")
                                  : tr("Battles on this network:"));
    }
    showMenu(console, items);
}

Invitation askInvitation(Console& console, Network& network) {
    const std::string help =
        tr("Type a battle's number, paste an invitation, or type ADDRESS:PORT. Just press Enter to "
           "look again.");
    BattleList list(network);
    showBattles(console, network, list);
    console.say(help);
    while (true) {
        const std::string answer = console.ask(tr("Join:"), help);
        for (std::size_t index = 0; index < list.battles().size(); ++index) {
            if (answer == std::to_string(index + 1)) return list.battles()[index].invitation();
        }
        const auto invitation = readInvitation(answer);
        if (invitation) return *invitation;
        if (answer.empty()) {
            showBattles(console, network, list);
        } else {
            console.say(sentence(invitation.error()));
        }
    }
}

}  // namespace

std::unique_ptr<NetworkMatch> askHowToHost(const TextGame& game, const Settings& choices) {
    const Config& config = game.files.config;
    const std::string name = askName(game.console, choices);
    const SharedRules rules =
        config.findRules(choices.rules.empty() ? askRules(game.console, config) : choices.rules);
    return std::make_unique<HostedMatch>(game.network, game.data.keeper,
                                         HostingPlan::usual(rules, name, askBroker(game.console)));
}

std::unique_ptr<NetworkMatch> askWhomToJoin(const TextGame& game, const Settings& choices) {
    const std::string name = askName(game.console, choices);
    return std::make_unique<JoinedMatch>(game.network, game.data.keeper,
                                         askInvitation(game.console, game.network), name);
}

}  // namespace battleship
