#include "game/view/effects/particles.hpp"

#include <algorithm>

#include "game/present/timing/easing.hpp"

namespace battleship {
namespace {

/// Covered area is what a software renderer pays for, and a fast match could pile up without end.
constexpr std::size_t mostParticles = 420;

}  // namespace

void Particles::add(const Particle& particle) {
    if (particles_.size() >= mostParticles) return;
    const auto bySheet = [](const Particle& a, const Particle& b) {
        return a.sheet->image.name > b.sheet->image.name;
    };
    particles_.insert(std::upper_bound(particles_.begin(), particles_.end(), particle, bySheet),
                      particle);
}

void Particles::update(float seconds) {
    for (Particle& particle : particles_) particle.delay -= seconds;
    std::erase_if(particles_,
                  [](const Particle& particle) { return -particle.delay >= particle.life; });
}

void Particles::draw(Canvas& canvas, const BoardLayout& board, Height height) const {
    const bool added = height == Height::Glint || height == Height::Light;
    const Canvas::Layer layer(canvas, height == Height::Glint ? canvas.daylight().darkness : 1);
    for (const Particle& particle : particles_) {
        if (particle.height != height || particle.delay > 0) continue;
        const float age = -particle.delay / particle.life;
        const float size =
            mix(particle.startSize, particle.endSize, easeOut(age)) * board.cellSize();
        const float fadeIn = particle.fadedIn > 0 ? progress(age, 0, particle.fadedIn) : 1;
        const float opacity = fadeIn * (1 - easeInOut(progress(age, particle.fadesOut, 1)));
        const Vec2 thrown{0, -4 * particle.arc * age * (1 - age)};
        const Canvas::Outdoors outdoors(canvas, particle.burning ? 0 : 0.6F);
        drawSprite(canvas, *particle.sheet,
                   {.at = board.toStage(particle.at + particle.travel * easeOut(age) + thrown),
                    .size = {size, size * particle.aspect},
                    .colour = particle.colour.faded(opacity),
                    .angle = particle.angle + particle.spin * age,
                    .frame = particle.frame >= 0
                                 ? particle.frame
                                 : static_cast<int>(age * toFloat(particle.sheet->frames())),
                    .blend = added ? Blend::Add : Blend::Normal});
    }
}

}  // namespace battleship
