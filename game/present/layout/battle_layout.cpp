#include "game/present/layout/battle_layout.hpp"

#include <algorithm>

#include "game/present/layout/screen_layout.hpp"

namespace battleship::layout {
namespace {

constexpr float between = 10;
constexpr float headerHeight = 48;
constexpr float widestStrip = 1700;
constexpr float flatList = 67;
constexpr float narrowestSideList = 150;
constexpr float narrowestStackedPlate = 270;

/// The middle of the field. A little of the `spare` width goes between the boards.
Rect rowOfBoards(const Rect& field, float spare, float height) {
    return centred(field, {field.width - spare + std::min(spare / 3, 80.0F), height});
}

/// Each board has its fleet list on its outer side.
void placeWithSideLists(BattleFrame& frame, const Rect& field, float side, float middle) {
    const float list = std::min(250.0F, (field.width - middle) / 2 - side);
    const float spare = field.width - middle - 2 * (side + list);
    Rect row = rowOfBoards(field, spare, side);
    frame.stations.blue.plate = row.cutLeft(list);
    frame.stations.red.plate = row.cutRight(list);
    frame.stations.blue.board = row.cutLeft(side);
    frame.stations.red.board = row.cutRight(side);
    frame.column = row;
}

/// Each board has its fleet list under it, as one row or, where there is height, as several.
void placeWithListsBelow(BattleFrame& frame, const Rect& field, float side, float middle) {
    const float room = field.height - side;
    const float list = std::min(room, room < 200 ? 72.0F : 340.0F);
    const float spare = field.width - middle - 2 * side;
    Rect row = rowOfBoards(field, spare, side + list);
    PerSide<Rect> halves{row.cutLeft(side), row.cutRight(side)};
    for (const Side each : bothSides) {
        frame.stations[each].board = halves[each].cutTop(side);
        frame.stations[each].plate = halves[each];
    }
    frame.column = row;
}

void placeStacked(BattleFrame& frame, const Rect& field, float side, float columnWidth) {
    Rect block = centred(field, {field.width, 2 * side + between});
    if (columnWidth > 0) frame.column = block.cutLeft(columnWidth, between);
    for (const Side each : bothSides) {
        Station& station = frame.stations[each];
        Rect row = block.row(each == Side::Red ? 0 : 1, 2, between);
        station.board = row.cutLeft(side);
        station.plate = row;
        station.fleetList = row.inset(16);
        station.header = station.fleetList.cutTop(headerHeight + 8, 12);
    }
    frame.stacked = true;
}

/// Each header stands in the top rail over its own board, clear of the plaque and the corners.
void placeHeadersInRail(BattleFrame& frame) {
    const Rect strip = frame.topRail.inset(56, 7).bottomPart(headerHeight);
    const float left = std::max(strip.x, frame.stations.blue.board.x);
    const float width = frame.plaque.x - between - left;
    frame.stations.blue.header = {left, strip.y, width, headerHeight};
    frame.stations.red.header = {frame.plaque.right() + between, strip.y, width, headerHeight};
    for (const Side each : bothSides)
        frame.stations[each].fleetList = frame.stations[each].plate.inset(7, 6);
}

Rect insideConsole(const BattleFrame& frame) {
    const Rect& console = frame.console;
    return centred(console.inset(12, 10), {widestStrip, console.height}).moved({0, -1});
}

constexpr Vec2 turnPlaque{340, 46};

}  // namespace

Station Station::closedUpTo(const Rect& frame) const {
    if (plate.y < board.centre().y) return *this;
    const Vec2 rise{0, frame.bottom() - board.bottom()};
    Station closed = *this;
    closed.plate = plate.moved(rise);
    closed.fleetList = fleetList.moved(rise);
    return closed;
}

BattleFrame::BattleFrame(const Rect& screen, Vec2 plaqueSize, float consoleHeight,
                         float columnWidth, float ordersHeight) {
    Rect field = screen;
    topRail = field.cutTop(plaqueSize.y + 16);
    plaque = Rect::around(topRail.centre() + Vec2{0, 1}, plaqueSize);
    orders = field.cutTop(ordersHeight).inset(between, 0);
    orders =
        centred(orders, {widestStrip, orders.height}).bottomPart(std::max(0.0F, ordersHeight - 4));
    console = field.cutBottom(consoleHeight);
    field = field.inset(between, 4);

    const float middle = columnWidth + (columnWidth > 0 ? 2 : 1.5F) * between;
    const float half = (field.width - middle) / 2;
    const float withListsBelow = std::min(half, field.height - flatList);
    const float withSideLists = std::min(half - narrowestSideList, field.height);
    const float whenStacked =
        std::min((field.height - between) / 2, field.width - middle - narrowestStackedPlate);
    // Boards a little smaller are better than a window half empty.
    if (whenStacked > 0.85F * withListsBelow && isTall(screen)) {
        placeStacked(*this, field, whenStacked, columnWidth);
        return;
    }
    if (withSideLists > withListsBelow) {
        placeWithSideLists(*this, field, withSideLists, middle);
    } else {
        placeWithListsBelow(*this, field, withListsBelow, middle);
    }
    column = centred(column, {columnWidth, column.height});
    placeHeadersInRail(*this);
}

BattleFrame blend(const BattleFrame& from, BattleFrame to, float amount) {
    for (const auto part : {&BattleFrame::topRail, &BattleFrame::plaque, &BattleFrame::console})
        to.*part = mix(from.*part, to.*part, amount);
    for (const Side side : bothSides) {
        for (const auto part :
             {&Station::board, &Station::plate, &Station::fleetList, &Station::header})
            to.stations[side].*part =
                mix(from.stations[side].*part, to.stations[side].*part, amount);
    }
    return to;
}

Battle::Battle(const Rect& screen, bool armed, bool withOrders)
    : frame(screen, turnPlaque, screen.height > 840 ? 116 : 94, armed ? 144 : 0,
            withOrders ? 36 : 0) {
    log = insideConsole(frame);
    const float radio = log.width * 0.245F;
    radios = {log.cutLeft(radio, between), log.cutRight(radio, between)};
    hint = log.cutRight(80, 8);
    sight = log.cutRight(120, between);
    weapons = frame.column.topPart(std::min(frame.column.height, 680.0F));
    supply = weapons.cutTop(58, 6);
    enemySupply = weapons.cutBottom(68, 10);
}

Viewer::Viewer(const Rect& screen)
    : frame(screen, turnPlaque, screen.height > 840 ? 220 : 172, 180) {
    timeline = insideConsole(frame);
    commentary = timeline.cutTop(timeline.height * 0.37F, 8);
    const float radio = commentary.width * 0.25F;
    radios = {commentary.cutLeft(radio, between), commentary.cutRight(radio, between)};
    transport = timeline.cutLeft(232, 8);
    highlights = timeline.cutLeft(132, between);
    odds = centred(frame.column, {frame.column.width, 560});
    options = odds.cutBottom(132, 8);
}

GameOver::GameOver(const Rect& screen, bool withHonours)
    : frame(screen, {560, 116}, withHonours ? 100 : 0, 296), honours(insideConsole(frame)) {
    const float top = frame.topRail.bottom() + 4;
    const Rect column{frame.column.x, top, frame.column.width, frame.console.y - 4 - top};
    crest = centred(column, {column.width, 640});
    plate = crest.cutBottom(344, 4);
    tallies = plate.inset(14);
    menu = tallies.cutBottom(40, 8);
    review = tallies.cutBottom(40, 8);
    rematch = tallies.cutBottom(48, 12);
}

}  // namespace battleship::layout
