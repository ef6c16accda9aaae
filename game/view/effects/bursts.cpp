#include "game/view/effects/bursts.hpp"

#include <algorithm>
#include <cmath>

#include "game/present/playback/spectacle.hpp"
#include "game/view/ocean/ship_art.hpp"
#include "game/view/paint/chance.hpp"
#include "game/view/paint/theme.hpp"
#include "game/view/weather/wind.hpp"

namespace battleship {

float Bursts::between(float low, float high) {
    return anyBetween(random_, low, high);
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
    particles_.add({.sheet = &sheets::firelight,
                    .height = Height::Glint,
                    .at = at,
                    .delay = delay,
                    .life = 0.45F,
                    .startSize = size,
                    .endSize = size * 1.3F,
                    .colour = Colour::hex(0xFF9A48)});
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
    plume(sheets::geyser, at, between(1.9F, 2.2F), 0.85F, theme::white);
    ring(at, 2.3F, 0.05F, 0.6F);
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
                    .fadesOut = 0.8F,
                    .burning = true});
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
    const Vec2 heading = berth.axis == Axis::Down ? Vec2{0, 1} : Vec2{1, 0};
    const auto along = [&](float share) {
        return middleOf(berth) + heading * ((share - 0.5F) * toFloat(berth.length));
    };
    explosion(along(breakingPoint), std::min(0.75F, 0.3F + 0.09F * toFloat(berth.length)),
              breakUpSeconds - 0.05F);
    ring(along(breakingPoint), 3, breakUpSeconds + 0.3F, 0.45F);
    // White water follows the sea as it climbs from the break to the bow and the stern.
    const int boils = 2 * berth.length + 1;
    for (int boil = 0; boil < boils; ++boil) {
        const float share = (toFloat(boil) + 0.5F) / toFloat(boils);
        const float awash =
            mix(breakUpSeconds, founderingSeconds, 0.05F + 1.15F * std::abs(share - breakingPoint));
        particles_.add({.sheet = &sheets::foam,
                        .height = Height::Low,
                        .at = along(share) + scatter(0, 0.12F),
                        .delay = awash,
                        .life = 0.6F,
                        .startSize = 0.7F,
                        .endSize = 1.4F,
                        .angle = between(0, fullTurn),
                        .spin = 0.5F,
                        .fadedIn = 0.2F,
                        .fadesOut = 0.25F});
        for (int bubble = 0; bubble < 3; ++bubble) {
            particles_.add({.sheet = &sheets::bubble,
                            .height = Height::Low,
                            .at = along(share) + scatter(0, 0.35F),
                            .travel = scatter(0, 0.15F),
                            .delay = awash + between(0.3F, 1.3F),
                            .life = between(0.4F, 0.8F),
                            .startSize = 0.04F,
                            .endSize = between(0.1F, 0.2F),
                            .fadesOut = 0.7F});
        }
    }
}

void Bursts::shipSetDown(const Berth& berth) {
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
