#include "game/view/widgets/card_shelf.hpp"

#include <algorithm>
#include <utility>

#include "game/present/layout/screen_layout.hpp"
#include "game/view/widgets/pager.hpp"

namespace battleship {

void CardShelf::addTo(Controls& controls, const std::string& id, const Places& places,
                      std::vector<Option> options, std::string& chosenId) {
    const int count = static_cast<int>(options.size());
    const layout::Tiles tiles(places.cards, std::clamp(count, 4, cardsPerPage), places.aspect, 12);
    pages_.items = options.size();
    for (int index = 0; index < count; ++index) {
        const std::string& option = options[index].id;
        if (option == chosenId) pages_.page = index / cardsPerPage;
        controls
            .add<Card>(
                std::string(id).append("-").append(option), tiles[index % cardsPerPage],
                std::move(options[index].face), [&chosenId, option] { return chosenId == option; },
                [&chosenId, option] { chosenId = option; })
            .shownWhen([this, index] { return pages_.shows(index); });
    }
    controls.add<Pager>(id + "-pages", places.pager, pages_);
}

}  // namespace battleship
