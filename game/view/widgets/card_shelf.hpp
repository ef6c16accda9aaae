#pragma once

#include <string>
#include <vector>

#include "game/present/layout/pages.hpp"
#include "game/view/widgets/card.hpp"
#include "game/view/widgets/controls.hpp"

namespace battleship {

/// Cards of which one is chosen. It turns pages if there are more than fit.
class CardShelf {
public:
    struct Option {
        std::string id;
        Card::Face face;
    };

    struct Places {
        Rect cards;
        /// The shape that a card looks best in.
        float aspect;
        Rect pager;
    };

    static constexpr int cardsPerPage = 6;

    /// The shelf and `chosenId` must outlive the widgets, whose ids begin with `id`.
    void addTo(Controls& controls, const std::string& id, const Places& places,
               std::vector<Option> options, std::string& chosenId);

private:
    Pages pages_{cardsPerPage};
};

}  // namespace battleship
