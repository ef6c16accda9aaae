#include "game/view/weather/weather_view.hpp"

#include "game/present/timing/easing.hpp"
#include "game/view/ocean/sea.hpp"
#include "game/view/weather/rain.hpp"

namespace battleship {

void WeatherView::update(float seconds, const Weather& weather, Colour seaLight, bool reducedMotion,
                         Speaker& speaker) {
    constexpr float changeSeconds = 1.5F;
    Sky wanted = Sky::of(weather).withSeaIn(seaLight);
    if (reducedMotion) wanted.rain = 0;
    sky_ = begun_ ? mix(sky_, wanted, closingShare(seconds, changeSeconds)) : wanted;
    begun_ = true;
    lightning_.update(seconds, toFloat(weather.lightning), speaker);
    flash_ = reducedMotion ? 0 : lightning_.flash();
    time_.advance(seconds);
}

Sky WeatherView::shown() const {
    return sky_.flashing(flash_, lightning_.across());
}

void WeatherView::drawBeforeScenes(Canvas& canvas) const {
    canvas.setDaylight(shown().daylight);
    drawRain(canvas, sky_.rain, time_.seconds());
}

void WeatherView::drawAfterScenes(Canvas& canvas) const {
    drawSea(canvas, shown(), time_.seconds());
}

}  // namespace battleship
