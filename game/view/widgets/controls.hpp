#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "game/media/input.hpp"
#include "game/media/speaker.hpp"
#include "game/view/widgets/widget.hpp"

namespace battleship {

/// A scene's widgets, with the pointer's and the keyboard's hold on them.
class Controls {
public:
    /// Where a board needs the arrows and Enter, the widgets get them only after Tab.
    enum class Keys { All, AfterTab };

    explicit Controls(Speaker& speaker, Keys keys = Keys::All) : speaker_(speaker), keys_(keys) {}

    template <typename Kind, typename... Arguments>
    Kind& add(std::string_view id, Arguments&&... arguments) {
        auto widget = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
        Kind& added = *widget;
        added.id = id;
        widgets_.push_back(std::move(widget));
        return added;
    }

    /// Drops every widget and has `addAll` add them again. The focus goes by id.
    void replace(const std::function<void()>& addAll);

    const std::vector<std::unique_ptr<Widget>>& widgets() const { return widgets_; }

    /// Gives Enter to this widget, or to none.
    void focus(Widget* widget) { focused_ = widget; }
    const Widget* focused() const { return focused_; }

    /// True if the input was meant for a widget.
    bool handle(const Input& input);
    void update(float seconds);
    void draw(Canvas& canvas) const;

private:
    bool handlePointer(const Input& input);
    bool handleKey(const Input& input);
    void activate(Widget& widget);
    void moveFocus(Widget* widget);
    Widget* widgetAt(Vec2 point) const;
    Widget* nextInOrder(int step) const;
    Widget* nearestTowards(Vec2 direction) const;
    void drawTip(Canvas& canvas) const;

    Speaker& speaker_;
    Keys keys_;
    std::vector<std::unique_ptr<Widget>> widgets_;
    Widget* hovered_ = nullptr;
    Widget* pressed_ = nullptr;
    Widget* focused_ = nullptr;
    bool keyboardInUse_ = false;
    /// Seconds on the same widget, towards showing its tip.
    float lingered_ = 0;
};

}  // namespace battleship
