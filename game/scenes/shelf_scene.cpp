#include "game/scenes/shelf_scene.hpp"

#include <fmt/format.h>

#include "game/present/wording.hpp"
#include "game/scenes/dialogs.hpp"
#include "game/scenes/flow.hpp"
#include "game/scenes/viewer_scene.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/widgets/pager.hpp"

namespace battleship {
namespace {

constexpr int rowsOnShelf = 9;
constexpr Rect shelfRows{48, 104, 1056, 524};

Rect shelfRow(std::size_t row) {
    return shelfRows.row(static_cast<int>(row), rowsOnShelf, theme::gap);
}

std::string standingOf(const Record& record) {
    if (record.winner())
        return verdictOn(record.setup, *record.winner()) +
               (record.surrendered ? " by surrender" : "");
    return record.fleets.red.empty() ? "Deploying" : "Under way";
}

}  // namespace

ShelfScene::ShelfScene(Context& context, Logbook::Shelf shelf)
    : Scene(context), shelf_(shelf), pages_{rowsOnShelf} {
    reread();
    for (std::size_t row = 0; row < rowsOnShelf; ++row) addRow(row);
    addButton({48, 648, 160, 48}, {"Back", "back"}, [this] { back(); });
    controls_.add<Pager>(Rect{864, 648, 240, 48}, pages_);
    addMuteButton();
}

void ShelfScene::addRow(std::size_t row) {
    const auto filled = [this, row] { return row < rows_.size(); };
    const Rect area = shelfRow(row);
    Widget& button = addButton({area.x, area.y, area.width - area.height - theme::gap, area.height},
                               {.icon = "play", .align = Align::Left}, [this, row] { choose(row); })
                         .shownWhen(filled);
    if (row == 0) controls_.focus(&button);
    addButton({area.right() - area.height, area.y, area.height, area.height}, {"", "clear"},
              [this, row] { offerToDelete(row); })
        .shownWhen(filled)
        .withTip("Delete");
}

void ShelfScene::offerToDelete(std::size_t row) {
    const SavedMatch match = matchIn(row);
    const bool surrenders =
        shelf_ == Logbook::Shelf::Unfinished && deletingIsSurrender(match.record);
    confirm(context_, surrenders ? "Give up this match?" : "Delete this match?",
            fmt::format("{}, {}. {}", pairingOf(match.record.setup),
                        counted(static_cast<int>(match.record.turns.size()), "turn"),
                        surrenders
                            ? "Deleting it now counts as a surrender, and a defeat on your record."
                            : "It cannot be brought back."),
            surrenders ? "Surrender" : "Delete", [this, match] {
                if (const auto problem = context_.logbook.discard(match))
                    context_.notices.post(sentence(*problem));
                reread();
            });
}

void ShelfScene::reread() {
    files_ = context_.logbook.list(shelf_);
    rows_.clear();
    while (true) {
        pages_.items = files_.size();
        if (pages_.page >= pages_.count()) pages_.page = pages_.count() - 1;
        const std::size_t next = pages_.first() + rows_.size();
        if (next >= pages_.end()) break;
        if (auto record = context_.logbook.open(files_[next])) {
            rows_.push_back(std::move(*record));
        } else {
            files_.erase(files_.begin() + static_cast<std::ptrdiff_t>(next));
        }
    }
    pageRead_ = pages_.page;
}

void ShelfScene::choose(std::size_t row) {
    if (shelf_ == Logbook::Shelf::Replays && rows_[row].winner()) {
        open<ViewerScene>(rows_[row]);
    } else if (auto duel = context_.logbook.resume(matchIn(row))) {
        carryOn(context_, std::move(*duel));
    } else {
        context_.notices.post(sentence(duel.error()));
        reread();
    }
}

void ShelfScene::back() {
    showMenu(context_);
}

bool ShelfScene::handle(const Input& input) {
    if (input.beginsScroll()) pages_.turn(-input.wheel);
    const bool used = Scene::handle(input);
    if (pages_.page != pageRead_) reread();
    return used;
}

void ShelfScene::draw(Canvas& canvas) const {
    const bool replays = shelf_ == Logbook::Shelf::Replays;
    drawScreenTitle(canvas, title(),
                    replays ? "Every match that you finish is kept here, the newest first."
                            : "Every match that you leave is kept here, the last played first.");
    if (rows_.empty())
        drawEmptyState(canvas, replays ? "history" : "anchor", "Nothing here yet",
                       replays ? "Finish a battle, and you can watch it again here."
                               : "No match is waiting for you.");
    controls_.draw(canvas);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const Record& record = rows_[row];
        const Vec2 start = shelfRow(row).at(0, 0.5F);
        drawFitted(canvas, pairingOf(record.setup), start + Vec2{56, 0}, 230, theme::label);
        drawFitted(canvas, record.setup.rules->name, start + Vec2{300, 0}, 130, theme::body);
        if (record.winner()) drawCrest(canvas, *record.winner(), start + Vec2{460, 0}, 30);
        drawFitted(canvas, standingOf(record), start + Vec2{484, 0}, 184, theme::body);
        drawFitted(canvas,
                   counted(static_cast<int>(record.turns.size()), "turn") + aidSuffix(record),
                   start + Vec2{684, 0}, 150, theme::note);
        drawFitted(canvas, record.date, start + Vec2{980, 0}, 136,
                   theme::note.aligned(Align::Right));
    }
}

}  // namespace battleship
