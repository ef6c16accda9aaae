#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "engine/io/stored/custom_rules_file.hpp"
#include "engine/rules/islands.hpp"
#include "game/language/translation.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/settings/rules_draft.hpp"
#include "game/present/timing/animation_clock.hpp"
#include "game/present/wording/shot_words.hpp"
#include "game/present/wording/weapon_words.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/menus/rules_preview.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/widgets/selector.hpp"
#include "game/view/widgets/stepper.hpp"
#include "game/view/widgets/text_field.hpp"

namespace battleship {
namespace {

constexpr std::size_t longestRulesName = 24;
constexpr float stepperWidth = 100;

class CustomRulesScene final : public FullScreen {
public:
    CustomRulesScene(Context& context, RulesChoice choice, RulesDraft draft)
        : FullScreen(context), choice_(std::move(choice)), draft_(std::move(draft)) {
        preview_.show(draft_.rules());
    }

    std::string title() const override { return tr("Custom rules"); }
    Mood mood() const override { return Mood::forReading(); }

    bool handle(const Input& input) override {
        const bool used = nameField_->take(input, controls_) || Scene::handle(input);
        draft_.name = name_.text();
        if (used) preview_.show(draft_.rules());
        return used;
    }

    void update(float seconds) override {
        Scene::update(seconds);
        time_.advance(seconds);
    }

    void draw(Canvas& canvas) const override {
        drawPage(canvas, page_, title(), tr("Make a rule set of your own. Type to name it."),
                 preview_.boardIn(previewArea_).frame());
        preview_.draw(canvas, previewArea_, faultInName(), time_.seconds());
        for (const auto& [area, heading] : sections_) {
            drawPanel(canvas, area);
            drawSectionTitle(canvas, heading, area.topLeft() + Vec2{12, 18}, area.width - 24,
                             theme::foam);
        }
        for (const Label& label : labels_) drawInside(canvas, label.text, label.area, label.style);
        drawInside(canvas, tr("Name"), nameField_->area().leftPart(100).moved({-112, 0}),
                   theme::label.aligned(Align::Right));
        controls_.draw(canvas);
    }

private:
    struct Label {
        Rect area;
        std::string text;
        TextStyle style = theme::body.sized(15);
    };

    void layOut() override {
        sections_.clear();
        labels_.clear();
        constexpr float panelsHeight = 560;
        Rect panels = page_.body;
        if (layout::isTall(page_.screen)) {
            const Rect above = panels.cutTop(panels.height - panelsHeight - 12, 12);
            previewArea_ = layout::centred(above, {above.height - 100, above.height});
        } else {
            panels = layout::centred(panels, {1400, panelsHeight + 80});
            previewArea_ = panels.cutLeft(std::min(panels.width - 740, panels.height - 100), 10);
        }
        Rect middle = panels.cutLeft(panels.width * 0.48F, 10);
        addSea(middle.cutTop(178, 10));
        addFleet(middle);
        addTurns(panels.cutTop(216, 10));
        addWeapons(panels);

        addBackButton();
        Rect footer = page_.footer;
        const Rect keep = footer.cutRight(200, theme::gap);
        if (!draft_.id.empty())
            addButton("delete", footer.cutRight(168, theme::gap), {tr("Delete"), "clear"},
                      [this] { offerToDelete(); });
        nameField_ = &controls_.add<TextField>("name", footer.rightPart(340), name_, "", [this] {
            if (canKeep()) keepRules();
        });
        addMainButton("keep", keep, {tr("Keep rules"), "check"}, [this] {
            keepRules();
        }).enabledWhen([this] { return canKeep(); });
        addMuteButton();
    }

    /// Returns the room for its rows.
    Rect addSection(const Rect& area, std::string heading) {
        sections_.emplace_back(area, std::move(heading));
        return area.inset(12, 10).bottomPart(area.height - 44);
    }

    void addColumnHeading(const Rect& area, const std::string& text) {
        labels_.push_back({area, text, theme::note.sized(13).centred()});
    }

    void addSea(const Rect& area) {
        const Rect rows = addSection(area, tr("Sea"));
        int index = 0;
        const auto addRow = [&](std::string_view id, const std::string& label, int& value,
                                int lowest, int highest) {
            Rect row = rows.row(index++, 3, 10);
            controls_.add<Stepper>(id, row.cutRight(stepperWidth + 20, theme::gap), value, lowest,
                                   highest);
            labels_.push_back({row, label});
        };
        addRow("width", tr("Columns"), draft_.grid.width, minGridSide, maxGridSide);
        addRow("height", tr("Rows"), draft_.grid.height, minGridSide, maxGridSide);
        addRow("islands", tr("Islands"), draft_.islands, 0, maxIslands);
    }

    void addFleet(const Rect& area) {
        Rect rows = addSection(area, tr("Fleet"));
        Rect headings = rows.cutTop(18, theme::tight);
        addColumnHeading(headings.cutRight(stepperWidth, theme::gap), tr("Length"));
        addColumnHeading(headings.cutRight(stepperWidth), tr("Ships"));
        const int count = static_cast<int>(draft_.fleet.size());
        for (int index = 0; index < count; ++index) {
            RulesDraft::Squadron& squadron = draft_.fleet[index];
            Rect row = rows.row(index, count, 12);
            const Rect length = row.cutRight(stepperWidth, theme::gap);
            controls_.add<Stepper>("count-" + std::to_string(index),
                                   row.cutRight(stepperWidth, theme::gap), squadron.count, 0,
                                   maxShips);
            controls_
                .add<Stepper>("length-" + std::to_string(index), length, squadron.ship.length, 1,
                              maxGridSide)
                .enabledWhen([&squadron] { return squadron.count > 0; });
            labels_.push_back({row, trConfig(squadron.ship.name)});
        }
    }

    void addTurns(const Rect& area) {
        const Rect rows = addSection(area, tr("Turns"));
        int index = 0;
        const auto addRow = [&]<typename T>(
                                std::string_view id, T& value,
                                const std::vector<std::pair<std::string, T>>& alternatives) {
            controls_.add<Selector>(id, rows.row(index++, 4, 10), value, alternatives);
        };
        addRow("turn", draft_.turn,
               {{tr("Take turns"), TurnRule::OneShot},
                {tr("Fire again"), TurnRule::AgainAfterHit},
                {tr("Salvos"), TurnRule::Salvo}});
        addRow("sinking", draft_.sinksAfter,
               {{tr("Hit every cell"), SinksAfter::EveryCellHit},
                {tr("One hit sinks"), SinksAfter::OneHit}});
        addRow("wrecks", draft_.showsWrecks,
               {{tr("Wrecks shown"), true}, {tr("Wrecks hidden"), false}});
        addRow("touching", draft_.shipsMayTouch,
               {{tr("Ships may touch"), true}, {tr("Ships keep apart"), false}});
    }

    void addWeapons(const Rect& area) {
        Rect rows = addSection(area, tr("Weapons"));
        Rect income = rows.cutBottom(32, 10);
        controls_
            .add<Stepper>("supply", income.cutRight(stepperWidth, theme::gap), draft_.supplyPerTurn,
                          0, SupplyRules{}.most)
            .enabledWhen([this] { return draft_.rules().hasWeapons(); });
        labels_.push_back({income, tr("Supply gained a turn")});
        addColumnHeading(rows.cutTop(18, theme::tight).rightPart(stepperWidth), tr("Cost"));
        const int count = static_cast<int>(draft_.weapons.size());
        for (int index = 0; index < count; ++index) {
            RulesDraft::Armament& armament = draft_.weapons[index];
            const Weapon& weapon = armament.weapon;
            Rect row = rows.row(index, count, 6);
            const Rect cost = row.cutRight(stepperWidth, theme::gap);
            addButton("weapon-" + weapon.id, row,
                      {.label = trConfig(weapon.name), .align = Align::Left},
                      [&armament] { armament.chosen = !armament.chosen; })
                .changing([this, &armament](Button::Face& face) {
                    const bool carried = draft_.carries(armament.weapon);
                    face.icon = carried && armament.chosen ? "check" : "close";
                    face.detail = armament.chosen ? tr("On") : tr("Off");
                    if (!carried)
                        face.detail = tr("No {ship}", shipInSentence(armament.weapon.ship));
                })
                .enabledWhen([this, &weapon] { return draft_.carries(weapon); })
                .withTip(effectOf(weapon));
            controls_
                .add<Stepper>("cost-" + weapon.id, cost, armament.weapon.cost, 1,
                              SupplyRules{}.most)
                .enabledWhen([this, &armament] {
                    return armament.chosen && draft_.carries(armament.weapon);
                });
        }
    }

    std::string faultInName() const { return draft_.faultInName(context_.config); }
    bool canKeep() const { return preview_.isPlayable() && faultInName().empty(); }

    void keepRules() {
        const auto id = keepCustomRules(context_.files.folders, context_.config, draft_.rules());
        if (!id) return context_.notices.post(sentence(id.error()));
        context_.settings.*choice_.setting = *id;
        leave();
    }

    void offerToDelete() {
        confirm(context_, tr("Delete these rules?"),
                tr("Matches already played or saved under them are kept."), tr("Delete"), [this] {
                    const auto deleted =
                        deleteCustomRules(context_.files.folders, context_.config, draft_.id);
                    if (!deleted) return context_.notices.post(sentence(deleted.error()));
                    leave();
                });
    }

    void back() override {
        if (draft_.rules() == atFirst_) return Scene::back();
        confirm(context_, tr("Leave these rules?"),
                tr("Your changes have not been kept, and will be lost."), tr("Leave"),
                [this] { leave(); });
    }

    /// The screen beneath is made anew, since its rule sets may have changed.
    void leave() { context_.stack.reset(choice_.screen(context_)); }

    RulesChoice choice_;
    RulesDraft draft_;
    Rules atFirst_ = draft_.rules();
    RulesPreview preview_;
    std::vector<std::pair<Rect, std::string>> sections_;
    std::vector<Label> labels_;
    Rect previewArea_;
    TextEntry name_{draft_.name, longestRulesName};
    TextField* nameField_ = nullptr;
    AnimationClock time_;
};

}  // namespace

std::unique_ptr<Scene> customRulesScene(Context& context, RulesChoice choice, RulesDraft draft) {
    return std::make_unique<CustomRulesScene>(context, std::move(choice), std::move(draft));
}

}  // namespace battleship
