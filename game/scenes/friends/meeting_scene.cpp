#include "game/scenes/friends/meeting_scene.hpp"

#include <algorithm>
#include <utility>

#include "game/language/translation.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/friends/signal_form.hpp"
#include "game/view/menus/commission.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/fittings.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/widgets/selector.hpp"

namespace battleship {

bool MeetingScene::handle(const Input& input) {
    bool typed = false;
    for (TextField* field : fields_) {
        if (field->shown() && (input.fromPointer() || controls_.focused() == field))
            typed = typed || field->take(input, controls_);
    }
    if (typed) {
        context_.settings.networkName = name_.text();
        onTyped();
    }
    const bool used = typed || Scene::handle(input);
    if (std::exchange(tab_, side_) != side_)
        context_.stack.reset(side_ == Side::Red ? hostScene(context_) : joinScene(context_));
    return used;
}

Rect MeetingScene::layOutSheets() {
    fields_.clear();
    controls_.add<Selector>(
        "role", page_.heading.rightPart(440).inset(0, 4), tab_,
        std::vector<std::pair<std::string, Side>>{{tr("Join a battle"), Side::Red},
                                                  {tr("Host a battle"), Side::Blue}});
    Rect body = page_.body;
    formSheet_ = body.cutTop(std::clamp(body.height * 0.42F, 236.0F, 300.0F), 14);
    commission_ = formSheet_.cutLeft(std::max(460.0F, 0.4F * formSheet_.width), theme::wide);
    form_ = insideSignalForm(formSheet_);
    addField("name", nameLineOn(commission_), name_, tr("Type a name"),
             [this] { controls_.focus(nullptr); });
    addBackButton();
    addMuteButton();
    return body;
}

TextField& MeetingScene::addField(std::string_view id, const Rect& area, TextEntry& entry,
                                  std::string prompt, std::function<void()> submit) {
    TextField& field =
        controls_.add<TextField>(id, area, entry, std::move(prompt), std::move(submit));
    field.showingCaretWhen([this, &field] { return controls_.focused() == &field; });
    fields_.push_back(&field);
    return field;
}

void MeetingScene::drawSheets(Canvas& canvas, const std::string& subtitle,
                              const std::string& formTitle) const {
    drawPage(canvas, page_, tr("Play a friend"), subtitle);
    drawPaper(canvas, commission_, theme::manila);
    printCommission(canvas, commission_, side_, tr("Your name"));
    drawPaperClip(canvas, commission_.at(0.08F, 0) - Vec2{0, 6});
    drawSignalForm(canvas, formSheet_, formTitle);
}

void MeetingScene::back() {
    showMenu(context_);
}

}  // namespace battleship
