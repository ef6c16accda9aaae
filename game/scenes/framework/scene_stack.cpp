#include "game/scenes/framework/scene_stack.hpp"

#include <algorithm>

#include "game/view/paint/shapes.hpp"

namespace battleship {
namespace {

constexpr float enterSeconds = 0.24F;
constexpr float leaveSeconds = 0.13F;
/// Where a scene starts if there is another to fade out first.
constexpr float waitingPresence = -0.4F;

}  // namespace

void SceneStack::push(std::unique_ptr<Scene> scene) {
    changes_.push_back({.opening = std::move(scene)});
}

void SceneStack::pop() {
    changes_.push_back({Closing::Top});
}

void SceneStack::clear() {
    changes_.push_back({Closing::All});
}

void SceneStack::reset(std::unique_ptr<Scene> scene, Entrance entrance) {
    changes_.push_back({Closing::All, std::move(scene), entrance});
}

void SceneStack::apply(Change change) {
    const Scene* topmost = top();
    for (Entry& entry : entries_) {
        entry.closed |= change.closing == Closing::All ||
                        (change.closing == Closing::Top && entry.scene.get() == topmost);
    }
    if (!change.opening) return;
    change.opening->fit(window_);
    if (change.entrance == Entrance::Cut) {
        entries_.clear();
        entries_.push_back({std::move(change.opening), 1});
    } else {
        const bool waits = !entries_.empty() && !change.opening->isOverlay();
        entries_.push_back({std::move(change.opening), waits ? waitingPresence : 0});
    }
}

void SceneStack::applyChanges() {
    if (changes_.empty()) return;
    for (Change& change : std::exchange(changes_, {})) apply(std::move(change));
    changedSincePress_ = true;
    // An input that does nothing tells the new scene where the pointer is, or that keys are in use.
    if (top() != nullptr)
        top()->handle(
            {.kind = pointerInUse_ ? Input::Kind::Move : Input::Kind::Key, .at = pointer_});
}

Scene* SceneStack::top() const {
    const auto open = std::find_if(entries_.rbegin(), entries_.rend(),
                                   [](const Entry& entry) { return !entry.closed; });
    return open == entries_.rend() ? nullptr : open->scene.get();
}

Mood SceneStack::mood() const {
    Mood mood;
    for (const Entry& entry : entries_) {
        if (entry.closed) continue;
        if (entry.scene->isOverlay()) {
            mood.live = false;
        } else {
            mood = entry.scene->mood();
        }
    }
    return mood;
}

void SceneStack::fit(const Rect& window) {
    window_ = window;
    // One that is fading out may have lost the match that its controls are made from.
    for (const Entry& entry : entries_) {
        if (!entry.closed) entry.scene->fit(window);
    }
}

void SceneStack::reword() {
    for (const Entry& entry : entries_) {
        if (!entry.closed) entry.scene->reword();
    }
}

bool SceneStack::handle(const Input& input) {
    applyChanges();
    pointerInUse_ = input.fromPointer();
    if (pointerInUse_) pointer_ = input.at;
    if (input.is(Input::Kind::Press)) {
        // The second half of a double click was meant for the scene that the first half closed.
        if (input.repeated && changedSincePress_) return true;
        changedSincePress_ = false;
    }
    const bool used = top() != nullptr && top()->handle(input);
    applyChanges();
    return used;
}

void SceneStack::update(float seconds) {
    applyChanges();
    if (top() != nullptr) top()->update(seconds);
    applyChanges();
    fade(seconds);
}

void SceneStack::fade(float seconds) {
    bool covered = false;
    bool overlaid = false;
    for (auto entry = entries_.rbegin(); entry != entries_.rend(); ++entry) {
        const bool isOverlay = entry->scene->isOverlay();
        if (entry->closed || covered || (isOverlay && overlaid)) {
            entry->presence = std::max(0.0F, entry->presence - seconds / leaveSeconds);
        } else {
            entry->presence = std::min(1.0F, entry->presence + seconds / enterSeconds);
            overlaid = overlaid || isOverlay;
            covered = !isOverlay;
        }
    }
    dimming_.follow(overlaid, seconds);
    std::erase_if(entries_, [](const Entry& entry) { return entry.closed && entry.presence == 0; });
}

void SceneStack::draw(Canvas& canvas) const {
    const auto drawAll = [&](bool overlays) {
        for (const Entry& entry : entries_) {
            if (entry.presence <= 0 || entry.scene->isOverlay() != overlays) continue;
            const float presence = easeOut(entry.presence);
            const Canvas::Layer layer(canvas, presence, {0, overlays ? 14 * (1 - presence) : 0});
            entry.scene->draw(canvas);
        }
    };
    drawAll(false);
    if (dimming_.linear() > 0)
        fillRect(canvas, canvas.viewport().bounds(), theme::abyss.faded(0.62F * dimming_.value()));
    drawAll(true);
}

}  // namespace battleship
