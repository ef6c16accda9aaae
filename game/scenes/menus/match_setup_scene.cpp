#include <optional>
#include <utility>
#include <vector>

#include "game/language/translation.hpp"
#include "game/present/settings/chosen_setup.hpp"
#include "game/present/settings/opponents.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/menus/rules_shelf.hpp"
#include "game/scenes/screens.hpp"
#include "game/scenes/tournament/tournament_form.hpp"
#include "game/view/menus/commission.hpp"
#include "game/view/menus/dossier.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/fittings.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/widgets/card_shelf.hpp"
#include "game/view/widgets/field_group.hpp"
#include "game/view/widgets/selector.hpp"

namespace battleship {
namespace {

constexpr float tabsWidth = 700;

std::string adviceFor(std::optional<Mode> mode) {
    if (!mode) return tr("A knock-out to watch, and to pick the winners of.");
    if (mode == Mode::PlayerVsComputer) return tr("The computer never sees your fleet.");
    if (mode == Mode::PlayerVsPlayer) return tr("Take turns at one screen, fleets hidden.");
    return tr("Watch two commanders, fleets in view.");
}

class MatchSetupScene final : public FullScreen {
public:
    MatchSetupScene(Context& context, std::optional<Mode> mode)
        : FullScreen(context), mode_(mode), tab_(mode) {}

    std::string title() const override { return mode_ ? tr(modeName(*mode_)) : tr("Tournament"); }
    Mood mood() const override { return Mood::forReading(); }

    bool handle(const Input& input) override {
        const bool typed = nameFields_.take(input);
        if (typed) context_.settings.playerNames = {names_.blue.text(), names_.red.text()};
        const bool used = typed || Scene::handle(input);
        if (mode_ != tab_) {
            mode_ = tab_;
            layOutAgain();
        }
        return used;
    }

    void draw(Canvas& canvas) const override {
        layout::Page page = page_;
        page.heading.cutRight(tabsWidth, theme::gap);
        drawPage(canvas, page, tr("New battle"), adviceFor(mode_));
        rulesShelf_.drawHeading(canvas);
        if (!mode_) {
            tournamentForm_.drawHeading(canvas);
        } else if (mode_ == Mode::PlayerVsComputer) {
            drawSectionTitle(canvas, tr("Your opponent"), heading_.at(0, 0.5F), heading_.width,
                             theme::foam);
        } else {
            drawFaceOff(canvas);
        }
        controls_.draw(canvas);
    }

private:
    void back() override { showMenu(context_); }

    void layOut() override {
        nameFields_.clear();
        const Rect tabs = page_.heading.rightPart(tabsWidth).inset(0, 4);
        std::vector<std::pair<std::string, std::optional<Mode>>> modes;
        for (const Mode mode :
             {Mode::PlayerVsComputer, Mode::PlayerVsPlayer, Mode::ComputerVsComputer})
            modes.emplace_back(tr(modeName(mode)), mode);
        modes.emplace_back(tr("Tournament"), std::nullopt);
        controls_.add<Selector>("mode", tabs, tab_, modes);

        Rect body = page_.body;
        Rect footer = page_.footer;
        const Rect startKey = footer.cutRight(260);
        const Rect opponents =
            body.cutTop(body.height * (mode_ == Mode::PlayerVsPlayer ? 0.45F : 0.56F), 10);
        if (!mode_) tournamentForm_.addEntrants(controls_, opponents);
        if (mode_ == Mode::PlayerVsPlayer) addNames(opponents);
        if (mode_ == Mode::PlayerVsComputer) addOpponents(opponents);
        if (mode_ == Mode::ComputerVsComputer) addFaceOff(opponents);
        rulesShelf_.addTo(
            controls_, body,
            {rulesChoiceOf(mode_.value_or(Mode::ComputerVsComputer)),
             [mode = mode_](Context& context) { return matchSetupScene(context, mode); }});
        if (mode_ == Mode::ComputerVsComputer) addSeries(footer.inset(40, 2));
        if (!mode_) tournamentForm_.addFooter(controls_, footer.inset(theme::pad, 0));
        addBackButton();
        addMainButton("start", startKey, {startLabel(), "forward"}, [this] { start(); });
        addMuteButton();
    }

    std::string startLabel() const {
        if (!mode_) return tr("Make the draw");
        return mode_ == Mode::ComputerVsComputer ? tr("Watch the battle") : tr("Deploy fleet");
    }

    Dossier dossierOf(const Level& level) const {
        Dossier dossier{.level = level, .beaten = service_.beaten.contains(level.id)};
        for (const ServiceRecord::OpponentStats& stats : service_.opponents) {
            if (stats.level.id != level.id) continue;
            dossier.wins += stats.wins;
            dossier.losses += stats.losses;
        }
        return dossier;
    }

    void addLevels(Side side, const CardShelf::Places& places,
                   void (Dossier::*print)(Canvas&, const Rect&) const) {
        std::vector<CardShelf::Option> options;
        for (const Level* level : offered_) {
            const auto face = [dossier = dossierOf(*level), print](
                                  Canvas& canvas, const Rect& sheet, float /*chosen*/) {
                (dossier.*print)(canvas, sheet);
            };
            options.push_back({level->id, {theme::manila, face}});
        }
        Settings& settings = context_.settings;
        std::string& red = mode_ == Mode::ComputerVsComputer ? settings.redLevel : settings.level;
        std::string& chosen = side == Side::Blue ? settings.blueLevel : red;
        chosen = chosenLevel(context_.config, settings, *mode_, side).id;
        levelShelves_[side].addTo(controls_, std::string(sideId(side)), places, std::move(options),
                                  chosen);
    }

    void addOpponents(Rect area) {
        heading_ = area.cutTop(RulesShelf::headingHeight).moved({0, -8});
        addLevels(Side::Red, {area, 0.72F, heading_.rightPart(RulesShelf::pagerWidth)},
                  &Dossier::printCard);
    }

    static Rect halfFor(Side side, const Rect& area) {
        return area.column(side == Side::Blue ? 0 : 1, 2, 72);
    }

    void addNames(const Rect& area) {
        for (const Side side : bothSides) {
            facing_[side] = halfFor(side, area);
            nameFields_.add(std::string(sideId(side)) + "-name", nameLineOn(facing_[side]),
                            names_[side], tr("Type a name"), [this] { start(); });
        }
    }

    void start() {
        if (!mode_) return tournamentForm_.start();
        startMatch(context_, context_.newSetup(*mode_), {context_.viewer.bestOf});
    }

    void addFaceOff(const Rect& area) {
        const bool paged = offered_.size() > CardShelf::cardsPerPage;
        for (const Side side : bothSides) {
            Rect half = halfFor(side, area);
            const Rect pager =
                paged ? half.cutBottom(28, 6).rightPart(RulesShelf::pagerWidth) : Rect{};
            const Rect tabs = half.cutBottom(std::min(half.height * 0.23F, 240.0F), 12);
            facing_[side] = half;
            addLevels(side, {tabs, 1.1F, pager}, &Dossier::printTab);
        }
    }

    void drawFaceOff(Canvas& canvas) const {
        for (const Side side : bothSides) {
            drawPaper(canvas, facing_[side], theme::manila);
            if (mode_ == Mode::PlayerVsPlayer) {
                printCommission(canvas, facing_[side], side, playerName("", side));
            } else {
                dossierOf(chosenLevel(context_.config, context_.settings, *mode_, side))
                    .printFacing(canvas, facing_[side], side);
            }
            drawPaperClip(
                canvas,
                facing_[side].at(mode_ == Mode::PlayerVsPlayer ? 0.08F : 0.5F, 0) - Vec2{0, 6});
        }
        drawVersus(canvas, facing_);
    }

    void addSeries(const Rect& area) {
        const std::vector<std::pair<std::string, int>> lengths{{tr("One match"), 1},
                                                               {seriesName(3), 3},
                                                               {seriesName(5), 5},
                                                               {seriesName(9), 9},
                                                               {tr("Endless"), Series::endless}};
        controls_.add<Selector>("series", area, context_.viewer.bestOf, lengths);
    }

    /// Nothing for a tournament.
    std::optional<Mode> mode_;
    /// The selector's value. The widgets are replaced only once it has finished with an input.
    std::optional<Mode> tab_;
    ServiceRecord service_ = context_.data.profile.service();
    std::vector<const Level*> offered_ = levelsOnOffer(context_.config, service_);
    PerSide<TextEntry> names_{{context_.settings.playerNames.blue, longestPlayerName},
                              {context_.settings.playerNames.red, longestPlayerName}};
    FieldGroup nameFields_{controls_};
    PerSide<CardShelf> levelShelves_;
    RulesShelf rulesShelf_{context_};
    TournamentForm tournamentForm_{context_};
    PerSide<Rect> facing_;
    Rect heading_;
};

}  // namespace

std::unique_ptr<Scene> matchSetupScene(Context& context, std::optional<Mode> mode) {
    return std::make_unique<MatchSetupScene>(context, mode);
}

}  // namespace battleship
