#include "game/present/settings/chosen_weather.hpp"

namespace battleship {

const Weather& chosenWeather(const Config& config, const Settings& settings, const Setup* match) {
    if (const Weather* named = match != nullptr ? config.findWeather(match->weather) : nullptr)
        return *named;
    if (const Weather* fixed = config.findWeather(settings.weather)) return *fixed;
    if (match == nullptr) return config.menuWeather();
    Random random(deriveSeed(match->seed, Stream::Weather));
    return config.weathers[random.below(static_cast<int>(config.weathers.size()))];
}

}  // namespace battleship
