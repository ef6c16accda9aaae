#pragma once

#include <functional>
#include <vector>

#include "game/present/layout/pages.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/view/widgets/index_card.hpp"

namespace battleship {

/// A screen of cards, a page at a time, with as many to a page as the window has room for.
class PagedCardsScene : public FullScreen {
public:
    struct Entry {
        IndexCard::Print print;
        std::function<void()> choose;
        /// Empty for a card that cannot be deleted.
        std::function<void()> offerToDelete{};
    };

    PagedCardsScene(Context& context, Vec2 cardSize) : FullScreen(context), cardSize_(cardSize) {}

    bool handle(const Input& input) override;

protected:
    /// Sets how many items `pages` has, and reads only those that it then shows.
    virtual std::vector<Entry> readPage(Pages& pages) = 0;
    void reread();
    void layOut() override;

    bool isEmpty() const { return entries_.empty(); }

private:
    void addSlot(std::size_t slot, const Rect& area);
    /// Works on a copy, since what is done may well turn up other cards.
    void act(std::size_t slot, std::function<void()> Entry::*member);

    Vec2 cardSize_;
    Pages pages_{0};
    std::vector<Entry> entries_;
    std::vector<Widget*> cards_;
};

}  // namespace battleship
