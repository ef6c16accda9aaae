// Nine of these can be alive at once, so the sheets carry the detail and the particles are few.

#include "game/view/effects/bursts.hpp"
#include "game/view/ocean/sea.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void Bursts::plume(const Sheet& sheet, Vec2 at, float size, float life, Colour colour) {
    // Turned only a little, since its light and shadow are painted in.
    particles_.add({.sheet = &sheet,
                    .at = at,
                    .life = life,
                    .startSize = size,
                    .endSize = size * 1.08F,
                    .angle = between(-0.35F, 0.35F),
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
    flash(at + forward * 0.7F, 4.6F, 0);
    // The blast flattens the sea in front of the guns.
    ring(at + forward * 0.5F, 3.4F, 0, 0.55F);
    froth(at + forward * 0.9F, 2.2F, 1.4F, theme::white.faded(0.5F));
    for (int turret = 0; turret < 3; ++turret) {
        const float offset = toFloat(turret - 1);
        const Vec2 muzzle = at + forward.perpendicular() * (0.42F * offset);
        // Each turret fires its three guns in turn with the others.
        for (int gun = 0; gun < 3; ++gun) {
            const float delay = 0.08F * toFloat(3 * gun + turret) * (gun == 0 ? 0.3F : 1);
            const float bearing = angle + 0.1F * offset;
            particles_.add({.sheet = &sheets::muzzle,
                            .height = Height::Light,
                            .at = muzzle,
                            .delay = delay,
                            .life = 0.22F,
                            .startSize = 1.3F,
                            .endSize = gun == 0 ? 2.6F : 2,
                            .angle = bearing,
                            .colour = theme::white.faded(flashes_ ? 1 : 0.3F),
                            .fadedIn = flashes_ ? 0 : 0.4F,
                            .fadesOut = 0.4F});
            const Vec2 outward = Vec2::towards(bearing);
            drift(muzzle + outward * 0.5F, outward * between(0.2F, 1.1F) + scatter(0, 0.3F),
                  between(1.2F, 1.7F), delay + 0.04F,
                  mix(Colour::hex(0x5A4A3C), Colour::hex(0xC9B79A), between(0, 1)).faded(0.75F));
        }
    }
}

void Bursts::heavySplash(Vec2 at) {
    plume(sheets::geyser, at, between(2.2F, 2.5F), between(0.95F, 1.1F), theme::white);
    froth(at, 1.5F, 2.2F, theme::white.faded(0.7F));
    ring(at, 2.6F, 0.05F, 0.4F);
    drift(at, {}, 1.4F, 0.45F, theme::white.faded(0.25F));
}

void Bursts::dyedSplash(Vec2 at, Colour dye) {
    plume(sheets::geyser, at, between(1.9F, 2.1F), 0.9F, mix(dye, theme::white, 0.2F));
    // A white heart keeps it water, where dye alone would look like smoke.
    plume(sheets::geyser, at, 1.15F, 0.8F, mix(dye, theme::white, 0.85F));
    particles_.add({.height = Height::Surface,
                    .at = at,
                    .life = 2.6F,
                    .startSize = 0.8F,
                    .endSize = 1.7F,
                    .colour = dye.faded(0.7F),
                    .fadesOut = 0.35F});
    froth(at, 1.4F, 2.4F, mix(dye, theme::white, 0.35F));
    ring(at, 2.2F, 0.05F, 0.45F);
}

void Bursts::bombSplash(Vec2 at) {
    flash(at, 1.8F, 0);
    plume(sheets::crown, at, between(2.1F, 2.3F), 0.9F, theme::white);
    froth(at, 1.5F, 2, theme::white.faded(0.7F));
    ring(at, 2.8F, 0, 0.6F);
    drift(at, {}, 1, 0.08F, Colour::hex(0x55585C).faded(0.55F));
}

void Bursts::torpedoBlast(Vec2 at) {
    // The crown spreads beyond the fireball, and the column outlasts it.
    plume(sheets::crown, at, 3.5F, 0.9F, theme::white);
    plume(sheets::geyser, at, 3.1F, 1.3F, theme::white);
    froth(at, 2.6F, 2.4F, theme::white.faded(0.85F));
    ring(at, 3.6F, 0.2F, 0.6F);
    for (int puff = 0; puff < 3; ++puff)
        drift(at, scatter(0.3F, 0.7F), 1.5F, 0.6F, theme::white.faded(0.25F));
}

void Bursts::torpedoAground(Vec2 at) {
    constexpr Colour sand = Colour::hex(0xE6CF9E);
    flash(at, 2, 0);
    plume(sheets::crown, at, 1.9F, 0.8F, mix(sand, theme::white, 0.6F));
    plume(sheets::geyser, at, 1.5F, 0.9F, sand);
    froth(at, 1.7F, 2.4F, sand.faded(0.8F));
    ring(at, 2.2F, 0, 0.5F);
    for (int puff = 0; puff < 3; ++puff)
        drift(at, scatter(0.2F, 0.5F), 1.1F, 0.15F, sand.faded(0.5F));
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
