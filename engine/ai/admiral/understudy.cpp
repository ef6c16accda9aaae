#include "engine/ai/admiral/understudy.hpp"

#include <algorithm>
#include <bit>

#include "engine/ai/leads.hpp"
#include "engine/ai/weapons/spending.hpp"
#include "engine/rules/deduction.hpp"

namespace battleship {
namespace {

// Tuned against Captain, under task-force.
constexpr float weightOfAHit = 8;
constexpr float cellsInAContact = 1.5F;
constexpr float worthOfParity = 1.2F;
constexpr float worthOfAWound = 4;
constexpr double shotsForEachShip = 8;
constexpr double typicalChance = 0.2;
constexpr float shareIfBeside = 0.7F;
constexpr double worthOfSettling = 1.8;
constexpr double scanShare = 0.8;

}  // namespace

Understudy::Understudy(const PlayTheOdds& settings, const Observation& seen)
    : settings_(settings), seen_(seen) {
    const Leads leads(seen);
    const CellSet water = seen.mayHoldShip() - leads.wreckage();
    followLeads(seen.hits() & water, water);
    search(water - seen.hits());
    for (const Scan& contact : seen.contacts()) followContact(contact.cells & seen.open());
}

void Understudy::followLeads(const CellSet& leads, const CellSet& water) {
    if (leads.empty()) return;
    std::vector<BerthSet> berths;
    berths.reserve(seen_.afloat().size());
    for (const ShipClass& ship : seen_.afloat())
        berths.push_back(berthsAfloat(seen_, ship.length) & BerthSet::within(water, ship.length));

    leads.forEach([&](Cell lead) {
        Table weights{};
        CellSet reached;
        float total = 0;
        for (const BerthSet& ofShip : berths) {
            ofShip.meeting(lead, lead).forEach([&](const Berth& berth) {
                float weight = 1;
                for (int along = 0; along < berth.length; ++along)
                    weight *= leads.contains(berth.at(along)) ? weightOfAHit : 1;
                for (int along = 0; along < berth.length; ++along)
                    weights[berth.at(along).y][berth.at(along).x] += weight;
                reached |= berth.cells();
                total += weight;
            });
        }
        reached.forEach([&](Cell cell) {
            wounded_[cell.y][cell.x] =
                std::max(wounded_[cell.y][cell.x], weights[cell.y][cell.x] / total);
        });
    });
}

void Understudy::search(const CellSet& water) {
    // Each berth is marked where it starts and where it stops, and the marks are then summed.
    Table across{};
    Table down{};
    int shortest = maxGridSide;
    const std::vector<ShipClass>& afloat = seen_.afloat();
    for (auto ship = afloat.begin(); ship != afloat.end();) {
        const int length = ship->length;
        const auto next = std::find_if(
            ship, afloat.end(), [&](const ShipClass& each) { return each.length != length; });
        const BerthSet berths = berthsAfloat(seen_, length) & BerthSet::within(water, length);
        const float weight = static_cast<float>(next - ship) *
                             (1 + 8.0F / static_cast<float>(easeOfFinding(length))) /
                             static_cast<float>(2 * std::max(1, berths.size()));
        berths.across.forEach([&](Cell at) {
            across[at.y][at.x] += weight;
            across[at.y][at.x + length] -= weight;
        });
        berths.down.forEach([&](Cell at) {
            down[at.y][at.x] += weight;
            down[at.y + length][at.x] -= weight;
        });
        shortest = std::min(shortest, length);
        ship = next;
    }

    const Grid grid = seen_.rules().grid;
    std::array<float, 2> byParity{};
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            across[y][x + 1] += across[y][x];
            down[y + 1][x] += down[y][x];
            promise_[y][x] = across[y][x] + down[y][x];
            byParity[(x + y) % 2] += promise_[y][x];
        }
    }
    const int sparser = byParity[0] <= byParity[1] ? 0 : 1;
    for (int y = 0; y < grid.height && shortest == 2; ++y) {
        for (int x = (y + sparser) % 2; x < grid.width; x += 2) promise_[y][x] *= worthOfParity;
    }
}

void Understudy::followContact(const CellSet& cells) {
    float total = 1e-6F;
    cells.forEach([&](Cell cell) { total += promise_[cell.y][cell.x]; });
    cells.forEach([&](Cell cell) {
        float& chance = wounded_[cell.y][cell.x];
        chance =
            std::max(chance, std::min(1.0F, cellsInAContact * promise_[cell.y][cell.x] / total));
    });
}

Cell Understudy::choose(const CellSet& available, Random& random) {
    // A little chance keeps one playout from being just like the next.
    std::uint64_t dice = random.next();
    Cell best = available.first();
    float most = 0;
    available.forEach([&](Cell cell) {
        dice = std::rotl(dice, 5);
        const float worth = (worthOfAWound * wounded_[cell.y][cell.x] + promise_[cell.y][cell.x]) *
                            static_cast<float>(1000 + dice % 32);
        best = worth > most ? cell : best;
        most = std::max(most, worth);
    });
    // The rest of a salvo should not look for the same ships.
    for (const Cell step : neighbourSteps) {
        if (const Cell next = best + step; available.contains(next))
            promise_[next.y][next.x] *= 0.6F;
    }
    return best;
}

std::optional<Prospect> Understudy::bestAimOf(const AimTable& aims, const Weapon& weapon) const {
    float bestPromise = 1e-6F;
    seen_.open().forEach(
        [&](Cell cell) { bestPromise = std::max(bestPromise, promise_[cell.y][cell.x]); });

    const WeaponUse* best = nullptr;
    Prospect prospect;
    for (const AimTable::Aim& aim : aims.of(weapon)) {
        float promise = 0;
        float wounds = 0;
        float doubts = 0;
        const CellSet targets = aim.reach & seen_.open();
        const CellSet followers = targets.movedRight() | targets.movedDown();
        targets.forEach([&](Cell cell) {
            // Next to another target, it would find many of the same ships.
            promise += promise_[cell.y][cell.x] * (followers.contains(cell) ? shareIfBeside : 1);
            wounds += wounded_[cell.y][cell.x];
            doubts += wounded_[cell.y][cell.x] * (1 - wounded_[cell.y][cell.x]);
        });
        const double searched = promise / bestPromise;
        const double hits = wounds + typicalChance * searched;
        const double nothingFound = 1 / (1 + hits);
        const double following = wounds + worthOfSettling * doubts;
        double worth = following + searched;
        if (weapon.kind == Weapon::Kind::Torpedo) worth = (following + searched) / (1 + hits / 2);
        if (weapon.kind == Weapon::Kind::Scan)
            worth = wounds > 0 ? 0 : scanShare * searched * nothingFound;
        if (worth <= prospect.worth) continue;
        best = &aim.use;
        prospect.hits = hits;
        prospect.chanceOfFinding = 1 - nothingFound;
        prospect.worth = worth;
    }
    if (best == nullptr) return std::nullopt;
    prospect.use = *best;
    return prospect;
}

std::optional<WeaponUse> Understudy::chooseWeapon(const AimTable& aims,
                                                  const Allowance& allowance) const {
    return spendByTheOdds({std::bind_front(&Understudy::bestAimOf, this, std::cref(aims)),
                           shotsForEachShip * static_cast<double>(seen_.afloat().size())},
                          seen_.rules(), allowance, settings_.patience);
}

}  // namespace battleship
