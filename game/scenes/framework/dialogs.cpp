#include "game/scenes/framework/dialogs.hpp"

#include <algorithm>

#include "game/scenes/framework/scene_stack.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/widgets/pager.hpp"

namespace battleship {
namespace {

class DialogScene : public Scene {
public:
    DialogScene(Context& context, Vec2 size, std::string title, std::string text)
        : Scene(context),
          panel_(Rect::around(stage.centre(), size)),
          title_(std::move(title)),
          text_(std::move(text)) {}

    std::string title() const override { return title_; }
    bool isOverlay() const override { return true; }

    void draw(Canvas& canvas) const override {
        drawDialog(canvas, panel_, title_);
        drawParagraph(canvas, text_, inside().topPart(102).bottomPart(46), theme::body.centred());
        controls_.draw(canvas);
    }

protected:
    Rect inside() const { return panel_.inset(theme::wide); }
    Rect buttonRow() const { return inside().bottomPart(theme::buttonHeight); }

private:
    Rect panel_;
    std::string title_;
    std::string text_;
};

class QuestionScene final : public DialogScene {
public:
    QuestionScene(Context& context, std::string title, std::string consequence, std::string verb,
                  std::function<void()> action)
        : DialogScene(context, {480, 212}, std::move(title), std::move(consequence)) {
        addMainButton("cancel", buttonRow().column(0, 2, theme::pad), {tr("Cancel")},
                      [this] { back(); });
        addButton("yes", buttonRow().column(1, 2, theme::pad), {std::move(verb)},
                  [this, action = std::move(action)] {
                      back();
                      action();
                  });
    }
};

class FaultsScene final : public DialogScene {
public:
    FaultsScene(Context& context, std::string title, std::string advice,
                std::vector<std::string> faults, const std::function<void()>& retry)
        : DialogScene(context, {1040, 196 + rowHeight * toFloat(std::min(faults.size(), pageSize))},
                      std::move(title), std::move(advice)),
          faults_(std::move(faults)),
          pages_{pageSize, faults_.size()} {
        const Rect middle = buttonRow().inset(280, 0);
        addMainButton("ok", retry ? middle.column(1, 2, theme::pad) : middle.inset(90, 0),
                      {tr("OK")}, [this] { back(); });
        if (retry) {
            addButton("retry", middle.column(0, 2, theme::pad), {tr("Retry"), "rotate"},
                      [this, retry] {
                          back();
                          retry();
                      });
        }
        controls_.add<Pager>("pages", buttonRow().column(4, 5, theme::pad), pages_);
    }

    void draw(Canvas& canvas) const override {
        DialogScene::draw(canvas);
        Rect rows = inside();
        rows.cutTop(100);
        rows.cutLeft(32);
        for (std::size_t index = pages_.first(); index < pages_.end(); ++index) {
            const Rect row = rows.cutTop(rowHeight);
            drawIcon(canvas, "warning", row.topLeft() + Vec2{-20, 10}, 18, theme::bad);
            drawParagraph(canvas, faults_[index], row, theme::note.in(theme::foam));
        }
    }

private:
    static constexpr std::size_t pageSize = 9;
    static constexpr float rowHeight = 46;

    std::vector<std::string> faults_;
    Pages pages_;
};

}  // namespace

void confirm(Context& context, std::string title, std::string consequence, std::string verb,
             std::function<void()> action) {
    context.stack.push(std::make_unique<QuestionScene>(
        context, std::move(title), std::move(consequence), std::move(verb), std::move(action)));
}

void showFaults(Context& context, std::string title, std::string advice,
                std::vector<std::string> faults, const std::function<void()>& retry) {
    context.stack.push(std::make_unique<FaultsScene>(context, std::move(title), std::move(advice),
                                                     std::move(faults), retry));
}

}  // namespace battleship
