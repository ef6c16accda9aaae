#include "game/view/effects/bursts.hpp"

#include "game/view/ocean/sea.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

float Bursts::between(float low, float high) {
    return mix(low, high, toFloat(random_.fraction()));
}

Vec2 Bursts::scatter(float nearest, float furthest) {
    const Vec2 direction = Vec2::towards(between(0, fullTurn));
    return direction * between(nearest, furthest);
}

void Bursts::flash(Vec2 at, float size, float delay) {
    if (!flashes_) return;
    particles_.add({.height = Height::Light,
                    .at = at,
                    .delay = delay,
                    .life = 0.3F,
                    .startSize = size * 0.6F,
                    .endSize = size,
                    .colour = Colour::hex(0xFFC880)});
}

void Bursts::ring(Vec2 at, float size, float delay, float strength) {
    particles_.add({.sheet = &sheets::ring,
                    .height = Height::Surface,
                    .at = at,
                    .delay = delay,
                    .life = 1.5F,
                    .startSize = 0.3F,
                    .endSize = size,
                    .angle = between(0, fullTurn),
                    .colour = theme::white.faded(strength)});
}

void Bursts::muzzleBlast(Vec2 at, float angle) {
    const Vec2 forward = Vec2::towards(angle);
    flash(at + forward * 0.4F, 2.6F, 0);
    particles_.add({.sheet = &sheets::muzzle,
                    .height = Height::Light,
                    .at = at,
                    .life = 0.2F,
                    .startSize = 1.3F,
                    .endSize = 2.1F,
                    .angle = angle,
                    .colour = theme::white.faded(flashes_ ? 1 : 0.4F),
                    .fadesOut = 0.3F});
    for (int puff = 0; puff < 4; ++puff) {
        particles_.add({.sheet = &sheets::smoke,
                        .at = at + forward * 0.3F,
                        .travel = forward * between(0.3F, 1.2F) + wind * 0.4F + scatter(0, 0.25F),
                        .life = between(0.8F, 1.3F),
                        .startSize = 0.3F,
                        .endSize = 1.1F,
                        .angle = between(-0.5F, 0.5F),
                        .colour = theme::foam.faded(0.5F),
                        .fadedIn = 0.1F,
                        .frame = puff});
    }
}

void Bursts::splash(Vec2 at) {
    const float size = between(2.2F, 2.5F);
    particles_.add({.sheet = &sheets::splash,
                    .at = at,
                    .life = 1,
                    .startSize = size,
                    .endSize = size,
                    .fadesOut = 0.85F});
    particles_.add({.sheet = &sheets::foam,
                    .height = Height::Surface,
                    .at = at,
                    .life = 2.2F,
                    .startSize = 0.6F,
                    .endSize = 1.4F,
                    .angle = between(0, fullTurn),
                    .colour = theme::white.faded(0.8F)});
    ring(at, 2.6F, 0, 0.75F);
    ring(at, 1.8F, 0.3F, 0.5F);
    for (int drop = 0; drop < 14; ++drop) {
        particles_.add({.at = at,
                        .travel = scatter(0.3F, 1),
                        .arc = between(0.2F, 0.9F),
                        .life = between(0.5F, 0.85F),
                        .startSize = 0.16F,
                        .endSize = 0.09F,
                        .colour = theme::foam,
                        .fadesOut = 0.7F});
    }
}

void Bursts::explosion(Vec2 at, float scale, float delay) {
    flash(at, 4.2F * scale, delay);
    ring(at, 3.2F * scale, delay, 0.4F);
    particles_.add({.sheet = &sheets::fireball,
                    .at = at,
                    .travel = wind * 0.2F,
                    .delay = delay,
                    .life = 0.2F + 0.7F * scale,
                    .startSize = 2.1F * scale,
                    .endSize = 2.6F * scale,
                    .angle = between(-0.6F, 0.6F),
                    .fadesOut = 0.8F});
    for (int spark = 0; toFloat(spark) < 16 * scale; ++spark) {
        const Vec2 travel = scatter(0.8F, 2.1F) * scale;
        particles_.add({.sheet = &sheets::spark,
                        .height = Height::Light,
                        .at = at,
                        .travel = travel,
                        .delay = delay,
                        .life = between(0.3F, 0.65F),
                        .startSize = 0.55F,
                        .endSize = 0.14F,
                        .aspect = 0.25F,
                        .angle = travel.angle(),
                        .colour = mix(theme::fire, theme::white, between(0.1F, 0.7F)),
                        .fadesOut = 0.5F});
    }
    for (int shard = 0; toFloat(shard) < 7 * scale; ++shard) {
        const float size = between(0.14F, 0.28F);
        particles_.add({.sheet = &sheets::debris,
                        .at = at,
                        .travel = scatter(0.6F, 1.6F) * scale,
                        .arc = between(0.2F, 0.7F),
                        .delay = delay,
                        .life = between(0.6F, 0.95F),
                        .startSize = size,
                        .endSize = size,
                        .spin = between(-9, 9),
                        .fadesOut = 0.8F,
                        .frame = shard % sheets::debris.frames()});
    }
}

void Bursts::sinking(const Berth& berth) {
    for (int index = 0; index < berth.length; ++index) {
        const Vec2 at = middleOf(berth.at(index));
        const float along = toFloat(index) / toFloat(berth.length);
        explosion(at + scatter(0.1F, 0.28F), between(0.42F, 0.58F), 0.1F + 0.45F * along);
        for (const Height height : {Height::Surface, Height::Surface, Height::Low}) {
            particles_.add({.sheet = &sheets::foam,
                            .height = height,
                            .at = at + scatter(0.1F, 0.35F),
                            .delay = 0.8F + 0.9F * along,
                            .life = height == Height::Low ? 0.8F : 1.9F,
                            .startSize = 0.7F,
                            .endSize = 1.5F,
                            .angle = between(0, fullTurn),
                            .spin = 0.5F,
                            .colour = theme::white.faded(height == Height::Low ? 0.45F : 0.9F),
                            .fadedIn = 0.2F,
                            .fadesOut = 0.2F});
        }
        ring(at, 2.2F, 1.1F + 0.8F * along, 0.3F);
        for (int bubble = 0; bubble < 7; ++bubble) {
            particles_.add({.sheet = &sheets::bubble,
                            .height = Height::Low,
                            .at = at + scatter(0, 0.4F),
                            .travel = scatter(0, 0.15F),
                            .delay = between(1.3F, 3),
                            .life = between(0.4F, 0.8F),
                            .startSize = 0.04F,
                            .endSize = between(0.1F, 0.24F),
                            .fadesOut = 0.7F});
        }
    }
}

void Bursts::launch(const Berth& berth) {
    for (int index = 0; index < berth.length; ++index) {
        particles_.add({.sheet = &sheets::foam,
                        .height = Height::Surface,
                        .at = middleOf(berth.at(index)),
                        .life = 1,
                        .startSize = 0.9F,
                        .endSize = 1.8F,
                        .angle = between(0, fullTurn),
                        .colour = theme::white.faded(0.7F)});
    }
}

}  // namespace battleship
