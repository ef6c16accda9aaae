#include "game/present/wording/link_words.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/friends/chat_sheet.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/widgets/text_field.hpp"

namespace battleship {
namespace {

struct ChatLayout {
    Rect panel;
    Rect sheet = panel.inset(32, theme::wide).bottomPart(panel.height - 104);
    Rect keys = sheet.cutBottom(40, 12);
    Rect line = sheet.cutBottom(theme::buttonHeight, 12);
    Rect send = line.cutRight(140, theme::gap);
    Rect phrases = sheet.cutBottom(80, 12);
};

constexpr ChatLayout chatLayout{Rect::around(stage.centre() + Vec2{0, 24}, {860, 540})};

class ChatScene final : public Scene {
public:
    explicit ChatScene(Context& context)
        : Scene(context),
          field_(controls_.add<TextField>("line", chatLayout.line, line_, tr("Type a message"),
                                          [this] { sendTyped(); })) {
        addButton("send", chatLayout.send, {tr("Send"), "forward", Button::Look::Primary}, [this] {
            sendTyped();
        }).enabledWhen([this] { return !line_.text().empty(); });
        constexpr int columns = 4;
        int index = 0;
        for (const std::string& phrase : readyPhrases()) {
            const Rect key = chatLayout.phrases.row(index / columns, 2, theme::gap)
                                 .column(index % columns, columns, theme::gap);
            addButton("phrase-" + std::to_string(index++), key, {phrase}, [this, phrase] {
                if (send(phrase)) back();
            });
        }
        ChatBox& chat = remote_->chat();
        addButton("mute-chat", chatLayout.keys.leftPart(220), {}, [&chat] {
            chat.mute(!chat.isMuted());
        }).changing([&chat](Button::Face& face) {
            face = {chat.isMuted() ? tr("Unmute chat") : tr("Mute chat"),
                    chat.isMuted() ? "muted" : "radio"};
        });
        addButton("back", chatLayout.keys.rightPart(140), {tr("Close"), "close"},
                  [this] { back(); });
        controls_.focus(&field_);
    }

    std::string title() const override { return tr("Chat"); }
    bool isOverlay() const override { return true; }
    bool showsChat() const override { return true; }

    bool handle(const Input& input) override {
        return field_.take(input, controls_) || Scene::handle(input);
    }

    void update(float seconds) override {
        remote_->chat().noteSeen();
        Scene::update(seconds);
    }

    void draw(Canvas& canvas) const override {
        drawDialog(canvas, chatLayout.panel, title());
        drawChatSheet(canvas, chatLayout.sheet, remote_->chat(), remote_->record().setup);
        drawInside(canvas, status(), chatLayout.keys.inset(190, 0).moved({40, 0}),
                   theme::body.in(theme::brightBrass).centred());
        controls_.draw(canvas);
    }

private:
    std::string status() const {
        if (remote_->chat().isMuted()) return tr("Your friend's lines are hidden.");
        const bool holdsUp =
            remote_->awaitsPlayer() && remote_->record().hasDeployed(opponent(remote_->ownSide()));
        return holdsUp ? tr("Your friend is waiting for your move.") : "";
    }

    bool send(const std::string& text) {
        if (remote_->hasEnded()) {
            context_.notices.post(tr("There is nobody on the line."));
        } else if (remote_->chat().say(text)) {
            context_.speaker.play(Sound::Typing, 0);
            return true;
        } else {
            context_.notices.post(tr("Too many lines are waiting to be sent."));
        }
        return false;
    }

    void sendTyped() {
        if (line_.text().empty() || send(line_.text())) back();
    }

    std::shared_ptr<NetworkMatch> remote_ = context_.remote;
    TextEntry line_{"", longestChatLine};
    TextField& field_;
};

}  // namespace

std::unique_ptr<Scene> chatScene(Context& context) {
    return std::make_unique<ChatScene>(context);
}

}  // namespace battleship
