#include "game/scenes/menus/match_list_scene.hpp"

#include "game/present/layout/screen_layout.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/scenes/match/viewer_scene.hpp"
#include "game/scenes/shell/dialogs.hpp"
#include "game/scenes/shell/flow.hpp"
#include "game/view/menus/match_row.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/widgets/pager.hpp"

namespace battleship {
namespace {

constexpr int rowsOnShelf = 9;
constexpr Rect shelfRows = layout::page.body.inset(0, 4).bottomPart(524);

Rect shelfRow(std::size_t row) {
    return shelfRows.row(static_cast<int>(row), rowsOnShelf, theme::gap);
}

}  // namespace

MatchListScene::MatchListScene(Context& context, MatchStore::Shelf shelf)
    : Scene(context), shelf_(shelf), pages_{rowsOnShelf} {
    reread();
    for (std::size_t row = 0; row < rowsOnShelf; ++row) addRow(row);
    addBackButton();
    controls_.add<Pager>("pages", layout::page.pager, pages_);
    addMuteButton();
}

void MatchListScene::addRow(std::size_t row) {
    const auto filled = [this, row] { return row < rows_.size(); };
    Rect area = shelfRow(row);
    const Rect bin = area.cutRight(area.height, theme::gap);
    Widget& button = addButton("match-" + std::to_string(row), area,
                               {.icon = "play", .align = Align::Left}, [this, row] { choose(row); })
                         .shownWhen(filled);
    if (row == 0) controls_.focus(&button);
    addButton("delete-" + std::to_string(row), bin, {"", "clear"},
              [this, row] { offerToDelete(row); })
        .shownWhen(filled)
        .withTip(tr("Delete"));
}

void MatchListScene::offerToDelete(std::size_t row) {
    const SavedMatch match = matchIn(row);
    const bool surrenders =
        shelf_ == MatchStore::Shelf::Unfinished && deletingIsSurrender(match.record);
    confirm(
        context_, surrenders ? tr("Give up this match?") : tr("Delete this match?"),
        pairingOf(match.record.setup) + ", " + lengthOf(match.record) + ". " +
            (surrenders ? tr("Deleting it now counts as a surrender, and a defeat on your record.")
                        : tr("It cannot be brought back.")),
        surrenders ? tr("Surrender") : tr("Delete"), [this, match] {
            if (const auto deleted = context_.data.keeper.discard(match); !deleted)
                context_.notices.post(sentence(deleted.error()));
            reread();
        });
}

void MatchListScene::reread() {
    files_ = context_.data.matches.list(shelf_);
    rows_.clear();
    while (true) {
        pages_.items = files_.size();
        if (pages_.page >= pages_.count()) pages_.page = pages_.count() - 1;
        const std::size_t next = pages_.first() + rows_.size();
        if (next >= pages_.end()) break;
        if (auto record = context_.data.matches.open(files_[next])) {
            rows_.push_back(std::move(*record));
        } else {
            files_.erase(files_.begin() + static_cast<std::ptrdiff_t>(next));
        }
    }
    pageRead_ = pages_.page;
}

void MatchListScene::choose(std::size_t row) {
    if (shelf_ == MatchStore::Shelf::Replays && rows_[row].winner()) {
        open<ViewerScene>(rows_[row]);
    } else if (const auto record = context_.data.keeper.resume(matchIn(row))) {
        playMatch(context_, *record);
    } else {
        context_.notices.post(sentence(record.error()));
        reread();
    }
}

void MatchListScene::back() {
    showMenu(context_);
}

bool MatchListScene::handle(const Input& input) {
    if (input.beginsScroll()) pages_.turn(-input.wheel);
    const bool used = Scene::handle(input);
    if (pages_.page != pageRead_) reread();
    return used;
}

void MatchListScene::draw(Canvas& canvas) const {
    const bool replays = shelf_ == MatchStore::Shelf::Replays;
    drawScreenTitle(canvas, title(),
                    replays
                        ? tr("Every match that you finish is kept here, the newest first.")
                        : tr("Every match that you leave is kept here, the last played first."));
    if (rows_.empty())
        drawEmptyState(canvas, replays ? "history" : "anchor", tr("Nothing here yet"),
                       replays ? tr("Finish a battle, and you can watch it again here.")
                               : tr("No match is waiting for you."));
    controls_.draw(canvas);
    for (std::size_t row = 0; row < rows_.size(); ++row)
        drawMatchRow(canvas, shelfRow(row), rows_[row]);
}

}  // namespace battleship
