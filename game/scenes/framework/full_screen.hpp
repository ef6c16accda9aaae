#pragma once

#include "game/language/translation.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/scenes/framework/scene.hpp"

namespace battleship {

/// A scene that fills the window, whatever its shape. An overlay keeps to the stage instead.
class FullScreen : public Scene {
public:
    using Scene::Scene;

    void fit(const Rect& window) final;
    void reword() override { layOutAgain(); }

protected:
    /// Places everything within `page_.screen` and adds the widgets. It is called before the scene
    /// is first shown, and again, with the widgets gone, whenever the window changes shape.
    virtual void layOut() = 0;
    void layOutAgain();

    Button& addBackButton(const std::string& label = tr("Back"));
    /// It puts the text on the clipboard, and then says that it has.
    Button& addCopyButton(const Rect& area, const std::string& label,
                          const std::function<std::string()>& text,
                          Button::Look look = Button::Look::Plain);
    /// For a match with a friend on another machine.
    void addChatButton(const Rect& area, std::string_view icon = "radio");
    /// That button's key. True if the input was it, and there is a friend to chat with.
    bool handleChatKey(const Input& input);
    void addMuteButton() { addMuteButton(page_.mute); }
    void addMuteButton(const Rect& area);

    layout::Page page_{Rect{}};

private:
    std::string copied_;
};

}  // namespace battleship
