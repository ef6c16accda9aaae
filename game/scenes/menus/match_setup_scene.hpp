#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "game/present/layout/pages.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/scenes/shell/scene.hpp"
#include "game/view/widgets/card.hpp"

namespace battleship {

/// Where the levels and the rule set for a match are chosen.
class MatchSetupScene final : public Scene {
public:
    MatchSetupScene(Context& context, Mode mode);

    std::string title() const override { return modeName(mode_); }
    Mood mood() const override { return Mood::forReading(); }
    void draw(Canvas& canvas) const override;

private:
    struct Option {
        std::string id;
        Card::Face face;
    };
    /// A row of cards, which turns pages if there are more than fit.
    struct Shelf {
        std::string title;
        Rect area;
        Pages pages;
    };

    void back() override;
    void addLevels(Side side, const Rect& area);
    void addRuleSets(const Rect& area);
    void addShelf(const std::string& id, std::string title, const Rect& area,
                  std::vector<Option> options, std::string& chosenId);

    Mode mode_;
    std::deque<Shelf> shelves_;
};

}  // namespace battleship
