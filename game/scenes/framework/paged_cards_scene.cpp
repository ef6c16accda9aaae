#include "game/scenes/framework/paged_cards_scene.hpp"

#include <algorithm>
#include <string>

#include "game/language/translation.hpp"
#include "game/present/layout/card_grid.hpp"
#include "game/view/widgets/ink_button.hpp"
#include "game/view/widgets/pager.hpp"

namespace battleship {

bool PagedCardsScene::handle(const Input& input) {
    const std::size_t pageBefore = pages_.page;
    if (input.beginsScroll()) pages_.turn(-input.wheel);
    const auto focused = std::ranges::find(cards_, controls_.focused());
    if (input.is(Key::Delete) && !input.repeated && focused != cards_.end())
        act(focused - cards_.begin(), &Entry::offerToDelete);
    const bool used = FullScreen::handle(input);
    if (pages_.page != pageBefore) reread();
    return used;
}

void PagedCardsScene::reread() {
    entries_ = readPage(pages_);
    if (controls_.focused() == nullptr || !controls_.focused()->shown())
        controls_.focus(cards_.front());
}

void PagedCardsScene::layOut() {
    // A tall window is shown small, so its cards are larger.
    const layout::CardGrid grid(page_.body, cardSize_ * (layout::isTall(page_.screen) ? 1.3F : 1));
    cards_.clear();
    for (std::size_t slot = 0; slot < grid.size(); ++slot) addSlot(slot, grid[slot]);
    addBackButton();
    controls_.add<Pager>("pages", page_.pager, pages_);
    addMuteButton();
    controls_.focus(cards_.front());
    if (grid.size() == pages_.pageSize) return;
    pages_ = {grid.size(), pages_.items, pages_.first() / grid.size()};
    reread();
}

void PagedCardsScene::addSlot(std::size_t slot, const Rect& area) {
    const auto filled = [this, slot] { return slot < entries_.size(); };
    const std::string number = std::to_string(slot);
    cards_.push_back(&controls_
                          .add<IndexCard>(
                              "card-" + number, area,
                              [this, slot](Canvas& canvas, const Rect& sheet) {
                                  entries_[slot].print(canvas, sheet);
                              },
                              [this, slot] { act(slot, &Entry::choose); })
                          .shownWhen(filled));
    controls_
        .add<InkButton>("delete-" + number, area.inset(6).topPart(32).rightPart(32), "clear",
                        [this, slot] { act(slot, &Entry::offerToDelete); })
        .shownWhen([this, slot, filled] { return filled() && entries_[slot].offerToDelete; })
        .withTip(tr("Delete"));
}

void PagedCardsScene::act(std::size_t slot, std::function<void()> Entry::*member) {
    if (slot >= entries_.size()) return;
    if (const std::function<void()> action = entries_[slot].*member) action();
}

}  // namespace battleship
