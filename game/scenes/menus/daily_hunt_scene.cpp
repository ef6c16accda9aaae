#include <chrono>
#include <future>
#include <optional>

#include "engine/campaign/daily_hunt.hpp"
#include "game/present/layout/campaign_layout.hpp"
#include "game/present/wording/hunt_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/campaign/hunt_calendar.hpp"
#include "game/view/campaign/hunt_sheet.hpp"
#include "game/view/paint/chrome.hpp"

namespace battleship {
namespace {

constexpr float calendarAspect = 1.35F;

std::chrono::year_month monthOf(std::chrono::year_month_day day) {
    return day.year() / day.month();
}

class DailyHuntScene final : public FullScreen {
public:
    explicit DailyHuntScene(Context& context) : FullScreen(context) { showChosenDay(); }

    std::string title() const override { return tr("Daily hunt"); }
    Mood mood() const override { return Mood::forReading(); }

    bool handle(const Input& input) override {
        const Day dayBefore = chosen_;
        const auto monthBefore = month_;
        const bool used = Scene::handle(input);
        if (month_ != monthBefore) layOutAgain();
        if (chosen_ != dayBefore) showChosenDay();
        return used;
    }

    void update(float seconds) override {
        if (isReady(comingPar_)) par_ = comingPar_.get();
        // Midnight may pass with the calendar open.
        if (const Day now = context_.today(); now != today_) {
            today_ = now;
            chosen_ = now;
            month_ = monthOf(today_);
            showChosenDay();
            layOutAgain();
        }
        Scene::update(seconds);
    }

    void draw(Canvas& canvas) const override {
        drawPage(canvas, page_, title(), tr("One hidden fleet a day, the same for every player."));
        CalendarPage(layout_.chart, month_).draw(canvas);
        sheet_->draw(canvas, layout_.sheet, par_);
        controls_.draw(canvas);
    }

private:
    void back() override { showMenu(context_); }

    void layOut() override {
        layout_ = {page_.screen, calendarAspect};
        addCalendar();
        addBackButton();
        Rect footer = page_.footer;
        addMainButton("start", footer.cutRight(260, theme::gap), {"", "crosshair"}, [this] {
            startHunt(context_, chosen_);
        }).changing([this](Button::Face& face) { face.label = startLabel(); });
        addCopyButton(footer.rightPart(240), tr("Copy result"), [this] {
            return resultToShare();
        }).shownWhen([this] { return !resultToShare().empty(); });
        addMuteButton();
    }

    void addCalendar() {
        const CalendarPage calendar(layout_.chart, month_);
        const Rect heading = calendar.heading().inset(4);
        addButton("earlier", heading.leftPart(48), {"", "back"}, [this] {
            month_ -= std::chrono::months(1);
        }).withTip(tr("The month before"));
        addButton("later", heading.rightPart(48), {"", "forward"}, [this] {
            month_ += std::chrono::months(1);
        }).enabledWhen([this] {
              return month_ < monthOf(today_);
          }).withTip(tr("The month after"));
        for (Day day = month_ / 1; monthOf(day) == month_; day += std::chrono::days(1))
            controls_.add<CalendarDay>("day-" + dayName(day), calendar.placeOf(day), day, today_,
                                       hunts_, chosen_);
    }

    void showChosenDay() {
        saved_ = context_.data.matches.saveOfHunt(chosen_).has_value();
        sheet_.emplace(chosen_, today_, hunts_, saved_);
        par_.reset();
        comingPar_ = context_.analyst.submit([day = chosen_] { return parOf(dailyHunt(day)); });
    }

    /// Empty if the chosen day has none.
    std::string resultToShare() const {
        const HuntResult* result = hunts_.on(chosen_);
        if (result == nullptr || !result->finished()) return "";
        return textToShare(chosen_, *result, hunts_.streakOn(chosen_), false);
    }

    std::string startLabel() const {
        if (saved_) return tr("Resume");
        return whyPractice(chosen_, today_, hunts_).empty() ? tr("Begin the hunt") : tr("Practise");
    }

    HuntLog hunts_ = context_.data.profile.service().hunts;
    Day today_ = context_.today();
    Day chosen_ = today_;
    std::chrono::year_month month_ = monthOf(today_);
    layout::ChartAndSheet layout_{stage, calendarAspect};
    std::optional<HuntSheet> sheet_;
    bool saved_ = false;
    std::future<int> comingPar_;
    std::optional<int> par_;
};

}  // namespace

std::unique_ptr<Scene> dailyHuntScene(Context& context) {
    return std::make_unique<DailyHuntScene>(context);
}

}  // namespace battleship
