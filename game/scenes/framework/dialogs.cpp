#include "game/scenes/framework/dialogs.hpp"

#include <algorithm>

#include "game/present/wording/link_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/materials.hpp"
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

/// Paragraphs on a sheet of paper, over a row of buttons.
class SheetScene : public DialogScene {
public:
    SheetScene(Context& context, std::string title, std::string lead,
               std::vector<std::string> paragraphs)
        : DialogScene(context, {760, 228 + 84 * toFloat(paragraphs.size())}, std::move(title),
                      std::move(lead)),
          paragraphs_(std::move(paragraphs)) {}

    void draw(Canvas& canvas) const override {
        DialogScene::draw(canvas);
        Rect sheet = inside().inset(theme::gap, 0);
        sheet.cutTop(108);
        sheet.cutBottom(theme::buttonHeight + theme::pad);
        drawPaper(canvas, sheet);
        const int count = static_cast<int>(paragraphs_.size());
        for (int index = 0; index < count; ++index)
            drawCentredParagraph(
                canvas, paragraphs_[index],
                sheet.inset(theme::pad, theme::gap).row(index, count, theme::tight),
                theme::printed.sized(16));
    }

private:
    std::vector<std::string> paragraphs_;
};

class ExplanationScene final : public SheetScene {
public:
    ExplanationScene(Context& context, std::string title, std::string lead,
                     std::vector<std::string> paragraphs)
        : SheetScene(context, std::move(title), std::move(lead), std::move(paragraphs)) {
        addMainButton("ok", buttonRow().inset(250, 0), {tr("OK")}, [this] { back(); });
    }
};

class ClosedLinkScene final : public SheetScene {
public:
    explicit ClosedLinkScene(Context& context)
        : SheetScene(context, tr("The link is closed"),
                     tr("The match is saved, and waits under Continue."),
                     {linkTrouble(*context.remote)}) {
        const Rect keys = buttonRow().inset(130, 0);
        addButton("menu", keys.column(0, 2, theme::pad), {tr("Menu"), "back"}, [this] { back(); });
        addMainButton("retry", keys.column(1, 2, theme::pad), {tr("Reconnect"), "rotate"},
                      [this] { playMatch(context_, Record(context_.remote->record())); });
    }

private:
    void back() override { showMenu(context_); }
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

void explain(Context& context, std::string title, std::string lead,
             std::vector<std::string> paragraphs) {
    context.stack.push(std::make_unique<ExplanationScene>(context, std::move(title),
                                                          std::move(lead), std::move(paragraphs)));
}

void offerToReconnect(Context& context) {
    context.stack.push(std::make_unique<ClosedLinkScene>(context));
}

void showFaults(Context& context, std::string title, std::string advice,
                std::vector<std::string> faults, const std::function<void()>& retry) {
    context.stack.push(std::make_unique<FaultsScene>(context, std::move(title), std::move(advice),
                                                     std::move(faults), retry));
}

}  // namespace battleship
