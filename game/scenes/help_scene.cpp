#include "game/scenes/help_scene.hpp"

#include <array>

#include "game/view/paint/chrome.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/panels/lessons.hpp"

namespace battleship {
namespace {

constexpr Rect helpPanel = Rect::around(stage.centre(), {1000, 660});
constexpr Rect lessonsArea{helpPanel.x + 32, helpPanel.y + 84, helpPanel.width - 64, 340};
constexpr Rect keysArea{lessonsArea.x, lessonsArea.bottom() + 36, lessonsArea.width, 114};

struct Lesson {
    std::string_view title;
    std::string_view text;
    void (*illustrate)(Canvas&, const BoardLayout&, float time);
};

constexpr std::array lessons{
    Lesson{"1  HIDE YOUR FLEET",
           "Drag each ship onto your grid, across or down. Right-click turns her. Shuffle places "
           "them all for you.",
           drawDeploymentLesson},
    Lesson{"2  FIND THEIRS",
           "Click a cell in the enemy's waters. A white ring is a miss. A fire is a hit, but you "
           "are not told on which ship.",
           drawFiringLesson},
    Lesson{"3  SINK THEM ALL",
           "Hit every cell to sink a ship; crosses mark her wreck. Sink them all first to win. "
           "Pause shows your match's own rules.",
           drawSinkingLesson},
};

constexpr std::array<std::array<std::string_view, 2>, 9> shortcuts{{
    {"Arrows", "Aim, or move a ship"},
    {"D4", "Type a cell to aim at it"},
    {"Enter", "Fire, place or skip ahead"},
    {"R", "Turn a ship"},
    {"S / U", "Shuffle or undo"},
    {"Tab", "Reach the buttons"},
    {"Esc", "Pause, or go back"},
    {"?", "Hint"},
    {"M / F11", "Mute, or fullscreen"},
}};

}  // namespace

HelpScene::HelpScene(Context& context) : Scene(context) {
    addMainButton(
        Rect::around({stage.centre().x, helpPanel.bottom() - 44}, {240, theme::buttonHeight}),
        {"Aye aye", "check"}, [this] { back(); });
}

void HelpScene::update(float seconds) {
    Scene::update(seconds);
    time_.advance(seconds);
}

void HelpScene::draw(Canvas& canvas) const {
    drawDialog(canvas, helpPanel, title());
    for (int index = 0; index < std::ssize(lessons); ++index) {
        const Rect column = lessonsArea.column(index, lessons.size(), theme::wide);
        lessons[index].illustrate(canvas, {lessonGrid, {column.x, column.y, column.width, 207}},
                                  time_.seconds());
        canvas.text(lessons[index].title, column.topLeft() + Vec2{0, 234}, theme::heading);
        drawParagraph(canvas, lessons[index].text, {column.x, column.y + 254, column.width, 88},
                      theme::body.sized(15).in(theme::mist));
    }
    drawSectionTitle(canvas, "Keyboard", keysArea.topLeft() - Vec2{0, 18}, keysArea.width,
                     theme::mist);
    for (int index = 0; index < std::ssize(shortcuts); ++index) {
        const Rect place = keysArea.column(index / 3, 3, theme::wide).row(index % 3, 3, theme::gap);
        const Rect cap{place.x, place.y + 2, 80, place.height - 4};
        fillRounded(canvas, cap, theme::tight, theme::slate);
        strokeRounded(canvas, cap, theme::tight, theme::foam.faded(0.25F));
        drawInside(canvas, shortcuts[index][0], cap, theme::label.sized(13).centred());
        canvas.text(shortcuts[index][1], cap.at(1, 0.5F) + Vec2{12, 0},
                    theme::note.in(theme::foam));
    }
    controls_.draw(canvas);
}

}  // namespace battleship
