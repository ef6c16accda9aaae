#include <filesystem>
#include <vector>

#include "game/present/wording/date_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/paged_cards_scene.hpp"
#include "game/scenes/screens.hpp"
#include "game/scenes/tournament/tournament_flow.hpp"
#include "game/view/menus/match_card.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/tournament/tournament_card.hpp"

namespace battleship {
namespace {

std::string lossOfDeleting(const Record& record) {
    if (!record.sitting) return tr("It cannot be brought back.");
    return record.isOver() ? tr("Its replay is kept, with no more proof to come.")
                           : tr("Your friend will not be able to finish it.");
}

class MatchListScene final : public PagedCardsScene {
public:
    MatchListScene(Context& context, MatchStore::Shelf shelf)
        : PagedCardsScene(context, MatchCard::size), shelf_(shelf) {}

    std::string title() const override {
        return shelf_ == MatchStore::Shelf::Replays ? tr("Replays") : tr("Continue");
    }
    Mood mood() const override { return Mood::forReading(); }

    void draw(Canvas& canvas) const override {
        const bool replays = shelf_ == MatchStore::Shelf::Replays;
        drawPage(canvas, page_, title(),
                 replays ? tr("Every match that you finish is kept here, the newest first.")
                         : tr("Every match that you leave is kept here, the last played first."));
        if (isEmpty())
            drawEmptyState(canvas, replays ? "history" : "anchor", tr("Nothing here yet"),
                           replays ? tr("Finish a battle, and you can watch it again here.")
                                   : tr("No match is waiting for you."));
        controls_.draw(canvas);
    }

private:
    void back() override { showMenu(context_); }

    std::vector<Entry> readPage(Pages& pages) override {
        std::vector<std::filesystem::path> files = context_.data.matches.list(shelf_);
        const auto tournament = shelf_ == MatchStore::Shelf::Unfinished
                                    ? context_.data.tournament.loadUnfinished()
                                    : std::nullopt;
        // It comes first, with no file of its own in the list.
        if (tournament) files.emplace(files.begin());
        std::vector<Entry> entries;
        while (true) {
            pages.setItemCount(files.size());
            const std::size_t next = pages.first() + entries.size();
            if (next >= pages.end()) return entries;
            if (tournament && next == 0) {
                entries.push_back(entryFor(*tournament));
            } else if (auto record = context_.data.matches.open(files[next])) {
                entries.push_back(entryFor(SavedMatch{files[next], std::move(*record)}));
            } else {
                files.erase(files.begin() + static_cast<std::ptrdiff_t>(next));
            }
        }
    }

    Entry entryFor(const Tournament& tournament) {
        const auto discard = [this] {
            discardTournament(context_);
            reread();
        };
        return {[tournament](Canvas& canvas, const Rect& sheet) {
                    printTournamentCard(canvas, sheet, tournament);
                },
                [this] { continueTournament(context_); },
                [this, discard] {
                    confirm(context_, tr("Delete this tournament?"),
                            tr("It cannot be brought back."), tr("Delete"), discard);
                }};
    }

    Entry entryFor(const SavedMatch& match) {
        const MatchCard card({match.record, context_.config.levels, localToday()});
        return {[card](Canvas& canvas, const Rect& sheet) { card.print(canvas, sheet); },
                [this, match] { choose(match); }, [this, match] { offerToDelete(match); }};
    }

    void choose(const SavedMatch& match) {
        if (shelf_ == MatchStore::Shelf::Replays && match.record.isOver()) {
            open(replayScene(context_, match.record));
        } else if (!playOrTell(context_, context_.data.keeper.resume(match))) {
            reread();
        }
    }

    void offerToDelete(const SavedMatch& match) {
        const bool surrenders =
            shelf_ == MatchStore::Shelf::Unfinished && deletingIsSurrender(match.record);
        confirm(context_, surrenders ? tr("Give up this match?") : tr("Delete this match?"),
                pairingOf(match.record.setup, context_.config.levels) + ", " +
                    lengthOf(match.record) + ". " +
                    (surrenders ? tr("Deleting it now is a surrender.") + ' ' +
                                      costOfGivingUp(match.record.setup)
                                : lossOfDeleting(match.record)),
                surrenders ? tr("Surrender") : tr("Delete"), [this, match] {
                    if (const auto deleted = context_.data.keeper.discard(match); !deleted)
                        context_.notices.post(sentence(deleted.error()));
                    reread();
                });
    }

    MatchStore::Shelf shelf_;
};

}  // namespace

std::unique_ptr<Scene> matchListScene(Context& context, MatchStore::Shelf shelf) {
    return std::make_unique<MatchListScene>(context, shelf);
}

}  // namespace battleship
