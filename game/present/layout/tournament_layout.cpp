#include "game/present/layout/tournament_layout.hpp"

#include <algorithm>

#include "game/present/layout/screen_layout.hpp"

namespace battleship::layout {
namespace {

constexpr float headHeight = 28;

PerSide<Rect> halvesOf(const Rect& area, float gap) {
    return {area.column(0, 2, gap), area.column(1, 2, gap)};
}

}  // namespace

Bracket::Bracket(const Rect& body, std::size_t tieCount) {
    const bool hasQuarters = tieCount > 3;
    const Rect area = centred(body, {body.width, 0.95F * body.width}).inset(0, 4);
    const Vec2 card{area.width * (hasQuarters ? 0.24F : 0.29F),
                    std::min(area.height * (hasQuarters ? 0.27F : 0.33F), 210.0F)};
    // A later round lies between the rows of the one before, so their columns may overlap.
    const auto cardAt = [&](float across, float down) {
        return Rect::around(area.inset(card.x / 2, card.y / 2).at(across, down), card);
    };
    if (hasQuarters) {
        ties = {cardAt(0, 0), cardAt(0, 1),         cardAt(1, 0),
                cardAt(1, 1), cardAt(0.135F, 0.5F), cardAt(0.865F, 0.5F)};
    } else {
        ties = {cardAt(0, 0.56F), cardAt(1, 0.56F)};
    }
    ties.push_back(cardAt(0.5F, hasQuarters ? 0.5F : 0.56F));

    const Rect column = centred(area, {hasQuarters ? 0.36F * area.width : 440, area.height});
    cup = column.topPart(ties.back().y - column.y - 10);
    const float cupSize = std::min(cup.height, 340.0F);
    cup = centred(cup.bottomPart(cupSize), {cupSize, cupSize});
    const Rect below = column.bottomPart(column.bottom() - ties.back().bottom()).inset(0, 12);
    picks = centred(below, {below.width, 132});
}

Rect Bracket::headOf(const Rect& card) {
    return card.topPart(headHeight);
}

Rect Bracket::rowOf(const Rect& card, Side side) {
    return card.bottomPart(card.height - headHeight).row(side == Side::Blue ? 0 : 1, 2);
}

TiePage::TiePage(const Rect& body, bool isDecided) {
    const float zoom = std::clamp(body.height / 560, 1.0F, 1.5F);
    const float between = 116;
    Rect rest = centred(body, {body.width, 980});
    if (isDecided) {
        games = rest.cutBottom(146 * zoom, 10);
        verdict = rest.cutBottom(48 * zoom, 10);
    } else {
        picks = halvesOf(rest.cutBottom(68 * zoom, 16), between);
        odds = rest.cutBottom(104 * zoom, 12);
    }
    radios = halvesOf(rest.cutBottom(52 * zoom, 10), between);
    dossiers = halvesOf(rest, between);
}

Champion::Champion(const Rect& body) {
    Rect rest = centred(body.bottomPart(body.height - 40), {1300, 1100});
    headline = rest.cutTop(96, 4);
    Rect papers;
    if (isTall(body)) {
        papers = rest.cutBottom(220, 24);
        road = papers.column(0, 2, 24);
        picks = papers.column(1, 2, 24);
        crest = rest.cutLeft(0.42F * rest.width, 24);
    } else {
        const float side = 0.3F * rest.width;
        papers = centred(rest.cutRight(side, 16), {side, 380});
        picks = papers.cutBottom(140, 14);
        road = papers;
        crest = rest.cutLeft(side, 16);
    }
    crest = centred(crest, {crest.width, crest.width + 80});
    radio = crest.cutBottom(72, 8);
    const float size = std::min(rest.width, rest.height);
    cup = centred(rest, {size, size});
}

}  // namespace battleship::layout
