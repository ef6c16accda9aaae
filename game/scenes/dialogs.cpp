#include "game/scenes/dialogs.hpp"

#include <algorithm>

#include "game/scenes/scene_stack.hpp"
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
        drawParagraph(canvas, text_, {inside().x, panel_.y + 80, inside().width, 46},
                      theme::body.centred());
        controls_.draw(canvas);
    }

protected:
    Rect inside() const { return panel_.inset(theme::wide); }
    Rect buttonRow() const {
        return {inside().x, inside().bottom() - theme::buttonHeight, inside().width,
                theme::buttonHeight};
    }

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
        addMainButton(buttonRow().column(0, 2, theme::pad), {"Cancel"}, [this] { back(); });
        addButton(buttonRow().column(1, 2, theme::pad), {std::move(verb)},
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
        addMainButton(retry ? middle.column(1, 2, theme::pad) : middle.inset(90, 0), {"OK"},
                      [this] { back(); });
        if (retry) {
            addButton(middle.column(0, 2, theme::pad), {"Retry", "rotate"}, [this, retry] {
                back();
                retry();
            });
        }
        controls_.add<Pager>(buttonRow().column(4, 5, theme::pad), pages_);
    }

    void draw(Canvas& canvas) const override {
        DialogScene::draw(canvas);
        Rect row{inside().x + 32, inside().y + 100, inside().width - 32, rowHeight};
        for (std::size_t index = pages_.first(); index < pages_.end(); ++index) {
            drawIcon(canvas, "warning", row.topLeft() + Vec2{-20, 10}, 18, theme::bad);
            drawParagraph(canvas, faults_[index], row, theme::note.in(theme::foam));
            row.y += rowHeight;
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
