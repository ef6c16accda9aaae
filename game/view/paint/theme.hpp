#pragma once

#include "engine/rules/side.hpp"
#include "game/media/canvas.hpp"

/// Every colour, type style and spacing of the interface.
namespace battleship::theme {

inline constexpr Colour navy = Colour::hex(0x0B1F33);
inline constexpr Colour abyss = Colour::hex(0x060F16);
inline constexpr Colour deepSea = Colour::hex(0x0E3A53);
inline constexpr Colour foam = Colour::hex(0xF1EEE2);
inline constexpr Colour mist = Colour::hex(0xB4C2C4);
/// Kept for the one thing to do next.
inline constexpr Colour brass = Colour::hex(0xE0B354);
inline constexpr Colour brightBrass = Colour::hex(0xF6D68A);
inline constexpr Colour good = Colour::hex(0x6FE0A0);
inline constexpr Colour bad = Colour::hex(0xFF8573);
inline constexpr Colour fire = Colour::hex(0xFF9A3C);
inline constexpr Colour white{};
inline constexpr Colour black{0, 0, 0};
inline constexpr PerSide<Colour> sides{Colour::hex(0x5AB0FF), Colour::hex(0xFF6B57)};

inline constexpr Colour hairline = foam.faded(0.14F);

// The plotting room's materials. `foam` and `mist` are lettered on the dark ones.
inline constexpr Colour steel = Colour::hex(0x2B3942);
/// Round the boards, where darker paint would be lost against a storm or the night.
inline constexpr Colour hazeGrey = Colour::hex(0x46565E);
inline constexpr Colour slate = Colour::hex(0x3F515B);
inline constexpr Colour glass = Colour::hex(0x0C181E);
inline constexpr Colour ivory = Colour::hex(0xE6E0CC);
inline constexpr Colour paper = Colour::hex(0xE9DFC6);
inline constexpr Colour manila = Colour::hex(0xE8D4A6);

/// How much brighter a key is under the pointer.
inline constexpr float hoverLight = 0.26F;

constexpr Colour keyPaint(float hover) {
    return slate.dimmed(1 + hoverLight * hover);
}

// What is written on paper.
inline constexpr Colour ink = Colour::hex(0x20252A);
inline constexpr Colour faintInk = Colour::hex(0x3F3A31);
inline constexpr Colour redPencil = Colour::hex(0xCF2E14);
inline constexpr PerSide<Colour> inks{Colour::hex(0x0F3F75), Colour::hex(0x84190E)};

inline constexpr float tight = 4;
inline constexpr float gap = 8;
inline constexpr float pad = 16;
inline constexpr float wide = 24;
inline constexpr float corner = 4;
inline constexpr float buttonHeight = 44;

inline constexpr float quickFade = 0.12F;
inline constexpr float slowFade = 0.35F;

inline constexpr TextStyle display{Font::Title, 84, foam, Align::Left, 0.04F};
inline constexpr TextStyle title{Font::Title, 32, foam, Align::Left, 0.05F};
inline constexpr TextStyle heading{Font::Title, 20, foam, Align::Left, 0.05F};
inline constexpr TextStyle label{Font::Strong, 16, foam};
inline constexpr TextStyle body{Font::Text, 16, foam};
inline constexpr TextStyle note{Font::Text, 14, mist};
inline constexpr TextStyle caption{Font::Strong, 12, mist, Align::Left, 0.1F};
inline constexpr TextStyle figures{Font::Strong, 14, foam};
/// On paper, instructions are printed, and signals and records are typed.
inline constexpr TextStyle printed{Font::Text, 15, ink};
inline constexpr TextStyle typed{Font::Typed, 14, ink, Align::Left, -0.03F};

}  // namespace battleship::theme
