#include "game/language/translation.hpp"
#include "game/protocol/endpoint_text.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/friends/host_or_join_scene.hpp"
#include "game/scenes/menus/rules_shelf.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/friends/signal_form.hpp"
#include "game/view/widgets/selector.hpp"

namespace battleship {
namespace {

class HostScene final : public HostOrJoinScene {
public:
    explicit HostScene(Context& context) : HostOrJoinScene(context, Side::Blue) {}

    std::string title() const override { return tr("Host a battle"); }

    void draw(Canvas& canvas) const override {
        drawSheets(canvas, tr("No account needed, and every ending is checked for cheating."),
                   tr("Where is your friend?"));
        const bool faulty = throughBroker() && !fault_.empty();
        printFormNote(canvas, throughBroker() ? noteOverField_ : note_, faulty ? fault_ : advice(),
                      faulty);
        shelf_.drawHeading(canvas);
        controls_.draw(canvas);
    }

private:
    bool throughBroker() const { return context_.settings.hostsThroughBroker; }

    std::string advice() const {
        return throughBroker()
                   ? tr("You both connect to a relay, called a broker, which cannot read the game. "
                        "Only you need its address: the invitation carries it.")
                   : tr("Your friend will find this battle in their list, and you let them in. Or "
                        "send them the invitation that comes next.");
    }

    void layOut() override {
        const Rect below = layOutSheets();
        note_ = form_;
        controls_.add<Selector>(
            "route", note_.cutTop(40, theme::gap), context_.settings.hostsThroughBroker,
            std::vector<std::pair<std::string, bool>>{{tr("On this network"), false},
                                                      {tr("Across the internet"), true}});
        noteOverField_ = note_;
        Rect line = noteOverField_.cutBottom(theme::buttonHeight, theme::gap);
        addButton("about-brokers", line.cutRight(170, theme::gap), {tr("Get a broker"), "help"},
                  [this] { explainBrokers(); })
            .shownWhen([this] { return throughBroker(); });
        brokerField_ =
            &fields_.add("broker", line, broker_, tr("The broker's address"), [this] { start(); });
        brokerField_->shownWhen([this] { return throughBroker(); });
        shelf_.addTo(controls_, below, {&Settings::networkRules, hostScene});
        addMainButton("start", page_.footer.rightPart(260), {tr("Open the battle"), "forward"},
                      [this] { start(); });
    }

    void explainBrokers() {
        explain(context_, tr("Get a broker"),
                tr("The game has no server of its own. Any one of these will do."),
                {tr("Use a public one. Search the web for “public MQTT broker”, and type the "
                    "address of one that needs no password. It sees only scrambled messages."),
                 tr("Run your own. Install the free program Mosquitto on a machine that you can "
                    "both reach. The manual has the three lines that set it up."),
                 tr("Do without. If you share a VPN, choose On this network and send the "
                    "invitation.")});
    }

    void onTyped() override {
        context_.settings.broker = broker_.text();
        fault_.clear();
    }

    void start() {
        const Fallible<Endpoint> broker = readBroker(broker_.text());
        if (throughBroker() && !broker) {
            fault_ = broker_.text().empty()
                         ? tr("Type a broker's address first. None is set by default.")
                         : sentence(broker.error());
            context_.speaker.play(Sound::Refusal, 0);
            return controls_.focus(brokerField_);
        }
        const Settings& settings = context_.settings;
        hostMatch(context_, HostingPlan::usual(
                                chosenRules(context_.config, settings, &Settings::networkRules),
                                settings.networkName,
                                throughBroker() ? std::optional(*broker) : std::nullopt));
    }

    TextEntry broker_{context_.settings.broker, longestBroker};
    TextField* brokerField_ = nullptr;
    std::string fault_;
    RulesShelf shelf_{context_};
    Rect note_;
    Rect noteOverField_;
};

}  // namespace

std::unique_ptr<Scene> hostScene(Context& context) {
    return std::make_unique<HostScene>(context);
}

}  // namespace battleship
