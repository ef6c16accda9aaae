#include "game/scenes/framework/full_screen.hpp"

#include <fmt/format.h>

#include "game/scenes/screens.hpp"

namespace battleship {

void FullScreen::fit(const Rect& window) {
    if (window == page_.screen) return;
    page_ = {window};
    layOutAgain();
}

void FullScreen::layOutAgain() {
    controls_.replace([this] { layOut(); });
}

Button& FullScreen::addBackButton(const std::string& label) {
    return addButton("back", page_.back, {label, "back"}, [this] { back(); });
}

Button& FullScreen::addCopyButton(const Rect& area, const std::string& label,
                                  const std::function<std::string()>& text, Button::Look look) {
    const auto copy = [this, text] {
        copied_ = text();
        context_.copyText(copied_);
    };
    return addButton("copy", area, {}, copy)
        .changing([this, label, text, look](Button::Face& face) {
            const bool done = !copied_.empty() && copied_ == text();
            face = {done ? tr("Copied") : label, done ? "check" : "copy", look};
        });
}

void FullScreen::addChatButton(const Rect& area, std::string_view icon) {
    addButton("chat", area, {}, [this] { open(chatScene(context_)); })
        .changing([remote = context_.remote, icon](Button::Face& face) {
            const ChatBox& chat = remote->chat();
            face = {tr("Chat"), icon};
            if (chat.isMuted()) face = {"", "muted"};
            if (chat.unseen() > 0 && !chat.isMuted())
                face = {fmt::format("{} {}", tr("Chat"), chat.unseen()), icon,
                        Button::Look::Primary};
        })
        .withTip(tr("Chat (T)"));
}

bool FullScreen::handleChatKey(const Input& input) {
    if (!input.is('t') || !context_.remote) return false;
    open(chatScene(context_));
    return true;
}

void FullScreen::addMuteButton(const Rect& area) {
    Settings& settings = context_.settings;
    addButton("mute", area, {"", "sound"}, [&] {
        settings.muted = !settings.muted;
    }).changing([&](Button::Face& face) {
          face.icon = settings.muted ? "muted" : "sound";
      }).withTip(tr("Sound on or off (M)"));
}

}  // namespace battleship
