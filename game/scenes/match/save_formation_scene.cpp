#include <utility>

#include "game/language/translation.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/ocean/small_chart.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/widgets/text_field.hpp"

namespace battleship {
namespace {

struct NamingLayout {
    Rect panel;
    Rect words = panel.inset(32, theme::wide).bottomPart(212);
    Rect picture = words.cutLeft(212, theme::wide);
    Rect buttons = words.cutBottom(theme::buttonHeight, 36);
    Rect name = words.cutBottom(theme::buttonHeight, theme::gap);
};

constexpr NamingLayout namingLayout{Rect::around(stage.centre(), {680, 320})};

class SaveFormationScene final : public Scene {
public:
    SaveFormationScene(Context& context, const SharedRules& rules, Side side, Fleet fleet,
                       std::function<void(const std::string&)> onSaved)
        : Scene(context),
          fleet_(std::move(fleet)),
          chart_(rules, side, fleet_),
          onSaved_(std::move(onSaved)),
          name_(context.data.formations.freeName(), longestFormationName),
          field_(controls_.add<TextField>("name", namingLayout.name, name_, tr("Type a name"),
                                          [this] { offerToSave(); })) {
        addButton("cancel", namingLayout.buttons.column(0, 2, theme::gap), {tr("Cancel")},
                  [this] { back(); });
        addMainButton("save", namingLayout.buttons.column(1, 2, theme::gap), {tr("Save"), "check"},
                      [this] { offerToSave(); })
            .enabledWhen([this] { return !name_.text().empty(); });
        controls_.focus(&field_);
    }

    std::string title() const override { return tr("Save formation"); }
    bool isOverlay() const override { return true; }

    bool handle(const Input& input) override {
        return field_.take(input, controls_) || Scene::handle(input);
    }

    void draw(Canvas& canvas) const override {
        drawDialog(canvas, namingLayout.panel, title());
        drawPaper(canvas, namingLayout.picture);
        chart_.draw(canvas, namingLayout.picture.inset(10));
        drawCentredParagraph(canvas, tr("It will be waiting under Formations, by this name."),
                             namingLayout.words, theme::body);
        controls_.draw(canvas);
    }

private:
    void offerToSave() {
        if (name_.text().empty()) return;
        const auto taken = context_.data.formations.find(name_.text());
        if (!taken) return save();
        confirm(context_, tr("Replace the formation?"),
                tr("You already have one called {name}.", taken->name), tr("Replace"),
                [this] { save(); });
    }

    void save() {
        const auto saved = context_.data.formations.save(name_.text(), fleet_);
        if (!saved) return context_.notices.post(sentence(saved.error()));
        onSaved_(saved->name);
        back();
    }

    Fleet fleet_;
    SmallChart chart_;
    std::function<void(const std::string&)> onSaved_;
    TextEntry name_;
    TextField& field_;
};

}  // namespace

std::unique_ptr<Scene> saveFormationScene(Context& context, const SharedRules& rules, Side side,
                                          const Fleet& fleet,
                                          std::function<void(const std::string&)> onSaved) {
    return std::make_unique<SaveFormationScene>(context, rules, side, fleet, std::move(onSaved));
}

}  // namespace battleship
