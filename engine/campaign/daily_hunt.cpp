#include "engine/campaign/daily_hunt.hpp"

#include <array>
#include <charconv>
#include <memory>
#include <vector>

#include <fmt/format.h>

#include "engine/session/session.hpp"

namespace battleship {
namespace {

constexpr int huntsForPar = 8;

/// What sets one day of the week apart.
struct HuntingGround {
    std::string name;
    Grid grid;
    std::vector<ShipClass> quarry;
    int islands;
    int supply;
    bool shipsMayTouch = true;
    bool showsWrecks = true;
};

std::vector<ShipClass> squadron() {
    return {{"Carrier", 5}, {"Battleship", 4}, {"Cruiser", 3}, {"Submarine", 3}, {"Destroyer", 2}};
}

HuntingGround groundFor(std::chrono::weekday day) {
    const ShipClass battleship{"Battleship", 4};
    const ShipClass cruiser{"Cruiser", 3};
    const ShipClass submarine{"Submarine", 3};
    const ShipClass destroyer{"Destroyer", 2};
    const ShipClass transport{"Transport", 4};
    const std::array<HuntingGround, 7> fromSunday{{
        {shippedName("The Grand Fleet"),
         {12, 12},
         {{"Carrier", 5}, battleship, battleship, cruiser, cruiser, submarine},
         5,
         30},
        {shippedName("Coastal Patrol"), {8, 8}, {battleship, cruiser, destroyer}, 2, 10},
        {shippedName("Wolf Pack"), {10, 10}, {submarine, submarine, submarine, submarine}, 2, 18},
        {shippedName("The Archipelago"), {10, 10}, squadron(), 7, 14},
        {shippedName("The Convoy"), {12, 8}, {transport, transport, transport, destroyer}, 2, 16},
        {shippedName("Open Order"),
         {10, 10},
         {battleship, cruiser, cruiser, destroyer, destroyer, destroyer},
         0,
         16,
         false},
        {shippedName("Thick Weather"), {10, 10}, squadron(), 3, 20, true, false},
    }};
    return fromSunday[day.c_encoding()];
}

std::vector<Cell> patternOf(bool (*covers)(Cell)) {
    std::vector<Cell> pattern;
    for (const Cell cell : CellSet::block({0, 0}, {2, 2}).cells()) {
        if (covers(cell - Cell{1, 1})) pattern.push_back(cell - Cell{1, 1});
    }
    return pattern;
}

std::vector<Weapon> huntingWeapons() {
    using Kind = Weapon::Kind;
    const std::vector<Cell> square = patternOf([](Cell) { return true; });
    const std::vector<Cell> line = patternOf([](Cell cell) { return cell.y == 0; });
    const std::vector<Cell> cross = patternOf([](Cell cell) { return (cell.x + cell.y) % 2 == 0; });
    return {{"sonar", "Sonar", "Destroyer", Kind::Scan, square, 3},
            {"straddle", "Straddle", "Cruiser", Kind::Strike, line, 4},
            {"torpedo", "Torpedo", "Submarine", Kind::Torpedo, {}, 5},
            {"air-strike", "Air strike", "Carrier", Kind::Strike, cross, 6},
            {"broadside", "Broadside", "Battleship", Kind::Strike, square, 8}};
}

}  // namespace

Setup dailyHunt(Day day) {
    const HuntingGround ground = groundFor(std::chrono::weekday(day));
    const Rules rules{.id = "daily-hunt",
                      .name = ground.name,
                      .grid = ground.grid,
                      .fleets = {squadron(), ground.quarry},
                      .first = FirstMove::Blue,
                      .showsWrecks = ground.showsWrecks,
                      .shipsMayTouch = ground.shipsMayTouch,
                      .charts = {.red = {ground.islands}},
                      .supply = {ground.supply, 0, 0, 0, ground.supply},
                      .weapons = {.blue = huntingWeapons()},
                      .scenario = {.unopposed = true}};
    return {.rules = std::make_shared<const Rules>(rules),
            .seats = {.red = {Level{.id = "daily-hunt", .name = shippedName("Daily hunt")}}},
            .seed = deriveSeed(0, Stream::DailyHunt, day.time_since_epoch().count()),
            .origin = Origin::DailyHunt,
            .hunt = HuntTerms{day}};
}

int parOf(const Setup& hunt) {
    // More variety than Admiral has in a match, or all its hunts would share one opening's luck.
    const Level admiral{.strategy = PlayTheOdds{.foresight = 1, .variety = 0.1, .patience = 1}};
    Record start = Session(Record::of(hunt)).record();
    start.setup.seats.blue.computer = admiral;
    int turns = 0;
    for (int game = 0; game < huntsForPar; ++game) {
        start.setup.seed = deriveSeed(hunt.seed, Stream::Rematch, game);
        Session session(start);
        session.run();
        turns += session.referee().progress().turns.blue;
    }
    return (turns + huntsForPar - 1) / huntsForPar;
}

std::string dayName(Day day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<Day> dayNamed(std::string_view name) {
    if (name.size() != std::string_view("YYYY-MM-DD").size()) return std::nullopt;
    const auto field = [&](std::size_t from, std::size_t digits) {
        unsigned short number = 0;
        std::from_chars(name.data() + from, name.data() + from + digits, number);
        return number;
    };
    const auto date = std::chrono::year(field(0, 4)) / field(5, 2) / field(8, 2);
    return date.ok() && dayName(date) == name ? std::optional<Day>(date) : std::nullopt;
}

}  // namespace battleship
