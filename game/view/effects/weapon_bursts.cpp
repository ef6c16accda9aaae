// Nine of these can be alive at once, so the sheets carry the detail and the particles are few.

#include "game/view/effects/bursts.hpp"
#include "game/view/paint/theme.hpp"
#include "game/view/weather/wind.hpp"

namespace battleship {

void Bursts::plume(const Sheet& sheet, Vec2 at, float size, float life, Colour colour) {
    // Turned only a little, since its light and shadow are painted in.
    particles_.add({.sheet = &sheet,
                    .at = at,
                    .life = life,
                    .startSize = size,
                    .endSize = size * 1.08F,
                    .angle = between(-0.3F, 0.3F),
                    .colour = colour,
                    .fadesOut = 0.8F});
}

void Bursts::froth(Vec2 at, float size, float life, Colour colour) {
    particles_.add({.sheet = &sheets::foam,
                    .height = Height::Surface,
                    .at = at,
                    .life = life,
                    .startSize = size * 0.45F,
                    .endSize = size,
                    .angle = between(0, fullTurn),
                    .colour = colour,
                    .fadesOut = 0.25F});
}

void Bursts::drift(Vec2 at, Vec2 travel, float size, float delay, Colour colour) {
    particles_.add({.sheet = &sheets::smoke,
                    .at = at,
                    .travel = travel + wind * 0.4F,
                    .delay = delay,
                    .life = between(1, 1.5F),
                    .startSize = size * 0.35F,
                    .endSize = size,
                    .angle = between(-0.5F, 0.5F),
                    .colour = colour,
                    .fadedIn = 0.12F,
                    .fadesOut = 0.15F,
                    .frame = random_.between(0, sheets::smoke.frames() - 1)});
}

void Bursts::broadsideBlast(Vec2 at, float angle) {
    const Vec2 forward = Vec2::towards(angle);
    flash(at + forward * 0.8F, 3.4F, 0);
    // The blast flattens the sea in front of the guns.
    ring(at + forward * 0.5F, 4, 0, 0.55F);
    // The guns fire in step with their shells, fanned out so that the flames stay apart.
    for (int gun = 0; gun < 9; ++gun) {
        const auto turret = toFloat(gun % 3 - 1);
        const float delay = 0.08F * toFloat(gun < 3 ? 0 : gun);
        const Vec2 outward = Vec2::towards(angle + 0.3F * turret);
        const Vec2 muzzle = at + forward.perpendicular() * (0.4F * turret);
        // Not added as light, which would burn so many flames out to plain white.
        particles_.add({.sheet = &sheets::muzzle,
                        .at = muzzle,
                        .delay = delay,
                        .life = gun < 3 ? 0.3F : 0.2F,
                        .startSize = 1.5F,
                        .endSize = gun < 3 ? 2.7F : 2.1F,
                        .aspect = 0.7F,
                        .angle = outward.angle(),
                        .colour = Colour::hex(0xFFDCA8).faded(flashes_ ? 1 : 0.35F),
                        .fadedIn = flashes_ ? 0 : 0.4F,
                        .fadesOut = 0.5F,
                        .burning = true});
        drift(muzzle + outward * 0.7F, outward * between(0.3F, 1.2F) + scatter(0, 0.3F),
              between(1.6F, 2.2F), delay + 0.04F,
              mix(Colour::hex(0x4A4540), Colour::hex(0xC4BAA8), between(0, 1)).faded(0.85F));
    }
}

void Bursts::heavySplash(Vec2 at) {
    plume(sheets::geyser, at, between(1.9F, 2.3F), between(0.9F, 1.15F), theme::white);
    froth(at, 1.4F, 2.2F, theme::white.faded(0.4F));
    ring(at, 2.6F, 0.05F, 0.4F);
    drift(at, {}, 1.4F, 0.55F, theme::white.faded(0.14F));
}

void Bursts::dyedSplash(Vec2 at, Colour dye) {
    // White spray round the dye keeps it water, so that no colour can be taken for fire.
    plume(sheets::crown, at, between(2, 2.2F), 0.85F, mix(dye, theme::white, 0.8F));
    plume(sheets::geyser, at, between(1.7F, 1.9F), 0.95F,
          mix(dye, theme::white, 0.3F).faded(0.62F));
    particles_.add({.height = Height::Surface,
                    .at = at,
                    .life = 2.6F,
                    .startSize = 0.8F,
                    .endSize = 1.7F,
                    .colour = dye.faded(0.4F),
                    .fadesOut = 0.35F});
    froth(at, 1.3F, 2, mix(dye, theme::white, 0.55F).faded(0.8F));
    ring(at, 2.2F, 0.05F, 0.45F);
}

void Bursts::bombSplash(Vec2 at) {
    plume(sheets::crown, at, between(2.1F, 2.3F), 0.9F, theme::white);
    froth(at, 1.5F, 2, theme::white.faded(0.7F));
    ring(at, 2.8F, 0, 0.6F);
    drift(at, {}, 1.4F, 0.3F, theme::white.faded(0.2F));
}

void Bursts::torpedoBlast(Vec2 at) {
    // The crown spreads beyond the fireball, and the column outlasts it.
    plume(sheets::crown, at, 3.6F, 0.85F, theme::white);
    plume(sheets::geyser, at, 4, 1.3F, theme::white);
    froth(at, 2.6F, 2.4F, theme::white.faded(0.85F));
    ring(at, 3.6F, 0.2F, 0.6F);
    for (int puff = 0; puff < 3; ++puff)
        drift(at, scatter(0.3F, 0.7F), 1.5F, 0.6F, theme::white.faded(0.25F));
}

void Bursts::torpedoAground(Vec2 at) {
    constexpr Colour sand = Colour::hex(0xE6CF9E);

    plume(sheets::crown, at, 2.4F, 0.85F, theme::white);
    plume(sheets::geyser, at, 1.8F, 1, sand);
    froth(at, 1.7F, 2.4F, mix(sand, theme::white, 0.5F).faded(0.8F));
    ring(at, 2.2F, 0, 0.5F);
    for (int puff = 0; puff < 3; ++puff)
        drift(at, scatter(0.2F, 0.5F), 1.2F, 0.3F, sand.faded(0.35F));
    for (int rock = 0; rock < 8; ++rock) {
        const float size = between(0.1F, 0.2F);
        particles_.add({.sheet = &sheets::debris,
                        .at = at,
                        .travel = scatter(0.5F, 1.1F),
                        .arc = between(0.2F, 0.6F),
                        .life = between(0.5F, 0.8F),
                        .startSize = size,
                        .endSize = size,
                        .spin = between(-8, 8),
                        .colour = sand,
                        .fadesOut = 0.8F,
                        .frame = rock % sheets::debris.frames()});
    }
}

}  // namespace battleship
