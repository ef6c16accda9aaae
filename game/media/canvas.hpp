#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "game/media/colour.hpp"
#include "game/media/text_style.hpp"
#include "game/media/viewport.hpp"
#include "game/media/water.hpp"

namespace battleship {

/// A picture under assets/sprites/, named without its ending. The empty name is plain white.
struct Image {
    std::string_view name;
    bool tiled = false;
    /// Fine grain that lies still, and so needs no smoothing where it is shrunk.
    bool grainy = false;
};

struct Vertex {
    Vec2 at;
    Colour colour;
    /// From 0 to 1 across the image.
    Vec2 uv{};
};

enum class Blend { Normal, Add };

/// How the weather lights whatever is out of doors.
struct Daylight {
    Colour tint{};
    /// From 0 at noon to 1 at night, when fires and flashes light the water most.
    float darkness = 0;
};

/// All that the game can draw, in the stage's units. The window implements it, and so do tests.
class Canvas {
public:
    /// While it lives, everything drawn is faded and shifted, on top of any outer layer.
    class Layer {
    public:
        Layer(Canvas& canvas, float opacity, Vec2 shift = {})
            : canvas_(canvas), outerOpacity_(canvas.opacity_), outerShift_(canvas.shift_) {
            canvas.opacity_ *= opacity;
            canvas.shift_ += shift;
        }
        ~Layer() {
            canvas_.opacity_ = outerOpacity_;
            canvas_.shift_ = outerShift_;
        }
        Layer(const Layer&) = delete;
        Layer& operator=(const Layer&) = delete;

    private:
        Canvas& canvas_;
        float outerOpacity_;
        Vec2 outerShift_;
    };

    /// While it lives, fills that are not added take this share of the daylight's tint. Ships,
    /// land, fog and smoke are out of doors; fire and markers show by their own light.
    class Outdoors {
    public:
        explicit Outdoors(Canvas& canvas, float share = 1)
            : canvas_(canvas), outerShare_(std::exchange(canvas.outdoors_, share)) {}
        ~Outdoors() { canvas_.outdoors_ = outerShare_; }
        Outdoors(const Outdoors&) = delete;
        Outdoors& operator=(const Outdoors&) = delete;

    private:
        Canvas& canvas_;
        float outerShare_;
    };

    virtual ~Canvas() = default;

    const Daylight& daylight() const { return daylight_; }
    void setDaylight(const Daylight& daylight) { daylight_ = daylight; }

    /// The water here is calm and clear, as it is inside a grid.
    void shelterSea(const Rect& area) {
        seaPatches_.push_back({viewport().snapped(area.moved(shift_)), opacity_});
    }
    /// Something wholly opaque is drawn here, so the time to draw the water under it can be saved.
    /// It has no effect in a layer that is faded.
    void hideSea(const Rect& area) {
        if (opacity_ >= 1)
            seaPatches_.push_back({.area = viewport().snapped(area.moved(shift_)), .hidden = true});
    }
    /// The same for something nearly opaque, through which only the water's colour shows.
    void veilSea(const Rect& area) {
        if (opacity_ >= 1)
            seaPatches_.push_back({.area = viewport().snapped(area.moved(shift_)), .veiled = true});
    }
    std::vector<SeaPatch> takeSeaPatches() { return std::exchange(seaPatches_, {}); }

    virtual Viewport viewport() const = 0;
    /// Fills the triangles with moving water, beneath everything else in the frame.
    virtual void sea(std::span<const SeaVertex> triangles, const Water& water, float time) = 0;
    /// The time at which to show something wide and slow whose top is at `top`. It may move in
    /// small steps, so that it need not be repainted in every frame.
    virtual float driftTime(float /*top*/, float time) const { return time; }
    /// Says that what comes next will wholly hide all that has been drawn here.
    virtual void paintOver(const Rect& /*area*/) {}
    virtual void fill(std::span<const Vertex> triangles, Image image, Blend blend) = 0;
    /// One line of UTF-8. `at.y` is the middle of a capital letter.
    virtual void text(std::string_view line, Vec2 at, const TextStyle& style) = 0;
    virtual float widthOf(std::string_view line, const TextStyle& style) = 0;

protected:
    float opacity() const { return opacity_; }
    Vec2 shift() const { return shift_; }
    Colour lit(Colour colour) const { return mix(colour, colour * daylight_.tint, outdoors_); }
    /// Fainter than one step of an 8-bit alpha.
    bool invisible() const { return opacity_ < 0.004F; }

private:
    float opacity_ = 1;
    Vec2 shift_;
    Daylight daylight_;
    float outdoors_ = 0;
    std::vector<SeaPatch> seaPatches_;
};

}  // namespace battleship
