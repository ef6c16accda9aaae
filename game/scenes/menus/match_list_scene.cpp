#include <filesystem>
#include <vector>

#include "game/present/layout/pages.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/menus/match_row.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/widgets/pager.hpp"

namespace battleship {
namespace {

constexpr int rowsOnShelf = 9;

class MatchListScene final : public FullScreen {
public:
    MatchListScene(Context& context, MatchStore::Shelf shelf)
        : FullScreen(context), shelf_(shelf), pages_{rowsOnShelf} {
        reread();
    }

    std::string title() const override {
        return shelf_ == MatchStore::Shelf::Replays ? tr("Replays") : tr("Continue");
    }
    Mood mood() const override { return Mood::forReading(); }

    bool handle(const Input& input) override {
        if (input.beginsScroll()) pages_.turn(-input.wheel);
        const bool used = Scene::handle(input);
        if (pages_.page != pageRead_) reread();
        return used;
    }

    void draw(Canvas& canvas) const override {
        const bool replays = shelf_ == MatchStore::Shelf::Replays;
        drawPage(canvas, page_, title(),
                 replays ? tr("Every match that you finish is kept here, the newest first.")
                         : tr("Every match that you leave is kept here, the last played first."));
        if (rows_.empty())
            drawEmptyState(canvas, replays ? "history" : "anchor", tr("Nothing here yet"),
                           replays ? tr("Finish a battle, and you can watch it again here.")
                                   : tr("No match is waiting for you."));
        controls_.draw(canvas);
        for (std::size_t row = 0; row < rows_.size(); ++row)
            drawMatchRow(canvas, shelfRow(row), rows_[row]);
    }

private:
    void layOut() override {
        for (std::size_t row = 0; row < rowsOnShelf; ++row) addRow(row);
        addBackButton();
        controls_.add<Pager>("pages", page_.pager, pages_);
        addMuteButton();
    }

    Rect shelfRow(std::size_t row) const {
        return page_.body.row(static_cast<int>(row), rowsOnShelf, theme::gap);
    }

    void back() override { showMenu(context_); }

    void addRow(std::size_t row) {
        const auto filled = [this, row] { return row < rows_.size(); };
        Rect area = shelfRow(row);
        const Rect bin = area.cutRight(area.height, theme::gap);
        Widget& button =
            addButton("match-" + std::to_string(row), area, {.icon = "play", .align = Align::Left},
                      [this, row] { choose(row); })
                .shownWhen(filled);
        if (row == 0) controls_.focus(&button);
        addButton("delete-" + std::to_string(row), bin, {"", "clear"},
                  [this, row] { offerToDelete(row); })
            .shownWhen(filled)
            .withTip(tr("Delete"));
    }

    void offerToDelete(std::size_t row) {
        const SavedMatch match = matchIn(row);
        const bool surrenders =
            shelf_ == MatchStore::Shelf::Unfinished && deletingIsSurrender(match.record);
        confirm(context_, surrenders ? tr("Give up this match?") : tr("Delete this match?"),
                pairingOf(match.record.setup) + ", " + lengthOf(match.record) + ". " +
                    (surrenders
                         ? tr("Deleting it now counts as a surrender, and a defeat on your record.")
                         : tr("It cannot be brought back.")),
                surrenders ? tr("Surrender") : tr("Delete"), [this, match] {
                    if (const auto deleted = context_.data.keeper.discard(match); !deleted)
                        context_.notices.post(sentence(deleted.error()));
                    reread();
                });
    }

    SavedMatch matchIn(std::size_t row) const { return {files_[pages_.first() + row], rows_[row]}; }

    void reread() {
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

    void choose(std::size_t row) {
        if (shelf_ == MatchStore::Shelf::Replays && rows_[row].winner()) {
            open(replayScene(context_, rows_[row]));
        } else if (const auto record = context_.data.keeper.resume(matchIn(row))) {
            playMatch(context_, *record);
        } else {
            context_.notices.post(sentence(record.error()));
            reread();
        }
    }

    MatchStore::Shelf shelf_;
    std::vector<std::filesystem::path> files_;
    Pages pages_;
    std::size_t pageRead_ = 0;
    std::vector<Record> rows_;
};

}  // namespace

std::unique_ptr<Scene> matchListScene(Context& context, MatchStore::Shelf shelf) {
    return std::make_unique<MatchListScene>(context, shelf);
}

}  // namespace battleship
