#include "game/scenes/friends/host_or_join_scene.hpp"

#include <algorithm>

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

bool HostOrJoinScene::handle(const Input& input) {
    const bool typed = fields_.take(input);
    if (typed) {
        context_.settings.networkName = name_.text();
        onTyped();
    }
    const bool used = typed || Scene::handle(input);
    if (tab_ != side_) {
        context_.stack.reset(tab_ == Side::Blue ? hostScene(context_) : joinScene(context_));
        // This screen keeps its own tab lit while it fades.
        tab_ = side_;
    }
    return used;
}

Rect HostOrJoinScene::layOutSheets() {
    fields_.clear();
    controls_.add<Selector>(
        "role", page_.heading.rightPart(440).inset(0, 4), tab_,
        std::vector<std::pair<std::string, Side>>{{tr("Join a battle"), Side::Red},
                                                  {tr("Host a battle"), Side::Blue}});
    Rect body = page_.body;
    formSheet_ = body.cutTop(std::clamp(body.height * 0.42F, 236.0F, 300.0F), 14);
    commission_ = formSheet_.cutLeft(std::max(460.0F, 0.4F * formSheet_.width), theme::wide);
    form_ = insideSignalForm(formSheet_);
    fields_.add("name", nameLineOn(commission_), name_, tr("Type a name"),
                [this] { controls_.focus(nullptr); });
    addBackButton();
    addMuteButton();
    return body;
}

void HostOrJoinScene::drawSheets(Canvas& canvas, const std::string& subtitle,
                                 const std::string& formTitle) const {
    drawPage(canvas, page_, tr("Play a friend"), subtitle);
    drawPaper(canvas, commission_, theme::manila);
    printCommission(canvas, commission_, side_, tr("Your name"));
    drawPaperClip(canvas, commission_.at(0.08F, 0) - Vec2{0, 6});
    drawSignalForm(canvas, formSheet_, formTitle);
}

void HostOrJoinScene::back() {
    showMenu(context_);
}

}  // namespace battleship
