#include "game/view/weather/weather_view.hpp"

#include "game/view/ocean/sea.hpp"
#include "game/view/weather/rain.hpp"

namespace battleship {

void WeatherView::update(float seconds, const Weather& weather, Colour seaLight, bool reducedMotion,
                         Speaker& speaker) {
    constexpr float changeSeconds = 1.5F;
    Sky wanted = Sky::of(weather).withSeaIn(seaLight);
    if (reducedMotion) wanted.rain = 0;
    sky_ = mix(sky_.value_or(wanted), wanted, closingShare(seconds, changeSeconds));
    lightning_.update(seconds, toFloat(weather.lightning), speaker);
    flash_ = reducedMotion ? 0 : lightning_.flash();
    time_.advance(seconds);
}

void WeatherView::drawBeforeScenes(Canvas& canvas) const {
    if (!sky_) return;
    canvas.setDaylight(sky_->flashing(flash_).daylight);
    drawRain(canvas, sky_->rain, time_.seconds());
}

void WeatherView::drawAfterScenes(Canvas& canvas) const {
    if (sky_) drawSea(canvas, sky_->flashing(flash_), time_.seconds());
}

}  // namespace battleship
