#pragma once

#include <string_view>

#include "engine/rules/side.hpp"
#include "game/media/canvas.hpp"

namespace battleship {

/// An image cut into equal frames, numbered in reading order.
struct Sheet {
    Image image;
    int columns = 1;
    int rows = 1;
    /// The point of a frame that is put at the sprite's position.
    Vec2 anchor{0.5F, 0.5F};

    constexpr int frames() const { return columns * rows; }
};

struct Sprite {
    Vec2 at;
    Vec2 size;
    Colour colour{};
    float angle = 0;
    int frame = 0;
    Blend blend = Blend::Normal;
};

void drawSprite(Canvas& canvas, const Sheet& sheet, const Sprite& sprite);
/// `name` is a file in sprites/icons.
void drawIcon(Canvas& canvas, std::string_view name, Vec2 centre, float size, Colour colour);
void drawCrest(Canvas& canvas, Side side, Vec2 centre, float size);

namespace sheets {

inline constexpr Sheet bow{{"effects/bow"}};
inline constexpr Sheet bubble{{"effects/bubble"}};
inline constexpr Sheet buoy{{"effects/buoy"}, 1, 1, {0.45F, 0.62F}};
inline constexpr Sheet debris{{"effects/debris"}, 4, 1};
inline constexpr Sheet fireball{{"effects/fireball"}, 8, 4};
inline constexpr Sheet firelight{{"effects/firelight"}, 8, 2};
inline constexpr Sheet flame{{"effects/flame"}, 8, 4, {0.5F, 0.66F}};
inline constexpr Sheet flotsam{{"effects/flotsam"}, 8, 1};
inline constexpr Sheet foam{{"effects/foam"}};
inline constexpr Sheet glow{{"effects/glow"}};
inline constexpr Sheet muzzle{{"effects/muzzle"}, 1, 1, {0.12F, 0.5F}};
inline constexpr Sheet ring{{"effects/ring"}};
inline constexpr Sheet ripple{{"effects/ripple"}, 4, 1};
inline constexpr Sheet scorch{{"effects/scorch"}};
inline constexpr Sheet shell{{"effects/shell"}};
inline constexpr Sheet smoke{{"effects/smoke"}, 4, 1};
inline constexpr Sheet spark{{"effects/spark"}};
inline constexpr Sheet laurel{{"emblems/laurel"}};
inline constexpr Sheet trophy{{"emblems/trophy"}};

inline constexpr Sheet beam{{"effects/beam"}};
/// A plane, then its shadow.
inline constexpr Sheet blueBomber{{"effects/bomber-blue"}, 2, 1};
inline constexpr Sheet redBomber{{"effects/bomber-red"}, 2, 1};
inline constexpr Sheet bomb{{"effects/bomb"}};
/// Particles are drawn in reverse order of name, so these two stay under fire and smoke.
inline constexpr Sheet crown{{"effects/splash-crown"}, 8, 3};
inline constexpr Sheet geyser{{"effects/splash-column"}, 8, 3};
inline constexpr Sheet heavyShell{{"effects/heavy-shell"}};
inline constexpr Sheet ping{{"effects/ping"}};
inline constexpr Sheet propeller{{"effects/propeller"}, 4, 1};
inline constexpr Sheet scope{{"effects/scope"}};
inline constexpr Sheet torpedo{{"effects/torpedo"}};
inline constexpr Sheet wake{{"effects/wake"}, 1, 2};

}  // namespace sheets

}  // namespace battleship
