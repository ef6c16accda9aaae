#include "engine/ai/odds/fleet_sampler.hpp"

#include <algorithm>
#include <numeric>

#include "engine/rules/berth_set.hpp"

namespace battleship {
namespace {

/// Builds fleets one random piece at a time, and weighs each by how unlikely its choices were.
class EvenSampler {
public:
    explicit EvenSampler(const PackingProblem& problem)
        : problem_(problem), covers_(problem.grid.area()) {
        for (int piece = 0; piece < problem.pieceCount(); ++piece) stock_.push_back(stockOf(piece));
        order_.resize(stock_.size());
        std::iota(order_.begin(), order_.end(), 0);
        std::ranges::stable_sort(order_, {},
                                 [&](int piece) { return stock_[piece].berths.size(); });
    }

    /// Returns the fleet's weight, or 0 at a dead end.
    double draw(Random& random) {
        free_ = CellSet::wholeOf(problem_.grid);
        uncovered_ = problem_.hits;
        unmet_.assign(problem_.contacts.size(), 1);
        chosen_.fill(unplaced);
        double weight = 1;
        while (weight > 0 && !uncovered_.empty()) weight *= coverHit(random);
        for (const int piece : order_) {
            if (weight > 0 && chosen_[piece] == unplaced) weight *= placeFreely(piece, random);
        }
        return std::ranges::count(unmet_, 1) == 0 ? weight : 0;
    }

    /// The option of each piece, in the last fleet drawn.
    std::span<const int> chosen() const { return std::span(chosen_).first(stock_.size()); }

private:
    static constexpr int unplaced = -1;

    struct Stock {
        BerthSet berths;
        /// Those that each contact would find.
        std::vector<BerthSet> found;
        /// By `slotOf`.
        std::vector<int> options;
    };
    struct Cover {
        int piece;
        int option;
        double appeal;
    };

    int slotOf(Cell origin, Axis axis) const {
        return 2 * problem_.grid.indexOf(origin) + static_cast<int>(axis);
    }

    Stock stockOf(int piece) {
        const Piece& own = problem_.pieces[piece];
        const BerthSet none{own.ship.length};
        Stock stock{none, std::vector(problem_.contacts.size(), none),
                    std::vector<int>(2 * covers_.size())};
        for (int index = own.first; index < own.end; ++index) {
            const Option& option = problem_.options[index];
            stock.berths.insert(option.berth);
            stock.options[slotOf(option.berth.origin, option.berth.axis)] = index;
            for (std::size_t contact = 0; contact < stock.found.size(); ++contact) {
                if (problem_.contacts[contact].finds(piece, option))
                    stock.found[contact].insert(option.berth);
            }
            // One ship through several hits is far likelier than several ships.
            const CellSet hits = option.cells & problem_.hits;
            hits.forEach([&](Cell hit) {
                const double explained = hits.size();
                covers_[problem_.grid.indexOf(hit)].push_back(
                    {piece, index, explained * explained * explained / (own.end - own.first)});
            });
        }
        return stock;
    }

    // Each returns one over the chance of its choice, or 0 if there was none.

    double coverHit(Random& random) {
        choices_.clear();
        double total = 0;
        for (const Cover& cover : covers_[problem_.grid.indexOf(uncovered_.first())]) {
            if (chosen_[cover.piece] != unplaced ||
                !free_.includes(problem_.options[cover.option].cells))
                continue;
            choices_.push_back(&cover);
            total += cover.appeal;
        }
        if (choices_.empty()) return 0;
        auto choice = choices_.begin();
        for (double mark = random.fraction() * total; choice + 1 != choices_.end(); ++choice) {
            mark -= (*choice)->appeal;
            if (mark < 0) break;
        }
        place((*choice)->piece, (*choice)->option);
        return total / (*choice)->appeal;
    }

    double placeFreely(int piece, Random& random) {
        const Stock& stock = stock_[piece];
        const BerthSet open = stock.berths & BerthSet::within(free_, stock.berths.length);
        BerthSet pulled{open.length};
        for (std::size_t contact = 0; contact < unmet_.size(); ++contact) {
            if (unmet_[contact] != 0) pulled = pulled | (open & stock.found[contact]);
        }
        const int size = open.size();
        const int tickets = size + (unmet_.empty() ? 0 : (pullOfAContact - 1) * pulled.size());
        if (tickets == 0) return 0;
        const int ticket = random.below(tickets);
        const Berth berth =
            ticket < size ? open.at(ticket) : pulled.at((ticket - size) / (pullOfAContact - 1));
        place(piece, stock.options[slotOf(berth.origin, berth.axis)]);
        return pulled.contains(berth) ? static_cast<double>(tickets) / pullOfAContact : tickets;
    }

    void place(int piece, int index) {
        const Option& option = problem_.options[index];
        chosen_[piece] = index;
        free_ -= option.claim;
        uncovered_ -= option.cells;
        for (std::size_t contact = 0; contact < unmet_.size(); ++contact) {
            if (problem_.contacts[contact].finds(piece, option)) unmet_[contact] = 0;
        }
    }

    const PackingProblem& problem_;
    /// For each cell that has been hit, the options on it.
    std::vector<std::vector<Cover>> covers_;
    std::vector<Stock> stock_;
    /// The pieces with the fewest options come first.
    std::vector<int> order_;

    CellSet free_;
    CellSet uncovered_;
    std::vector<char> unmet_;
    std::array<int, maxShips> chosen_{};
    std::vector<const Cover*> choices_;
};

}  // namespace

Count countBySamplingEvenly(const PackingProblem& problem, int draws, Random& random) {
    EvenSampler sampler(problem);
    Count count{0, std::vector<double>(problem.options.size())};
    for (int draw = 0; draw < draws; ++draw) {
        const double weight = sampler.draw(random) / draws;
        if (weight == 0) continue;
        count.total += weight;
        for (const int option : sampler.chosen()) count.byOption[option] += weight;
    }
    return count;
}

std::vector<Fleet> sampleFleets(const Observation& seen, int count, Random& random) {
    constexpr int drawsPerFleet = 24;
    const PackingProblem problem(seen);
    EvenSampler sampler(problem);
    std::vector<Fleet> fleets;
    std::vector<int> kept;
    for (int wanted = 0; wanted < count; ++wanted) {
        // Keeping one of several draws, by their weights, evens out the sampler's leanings.
        double total = 0;
        for (int draw = 0; draw < drawsPerFleet; ++draw) {
            const double weight = sampler.draw(random);
            total += weight;
            if (random.fraction() * total < weight)
                kept.assign(sampler.chosen().begin(), sampler.chosen().end());
        }
        if (total == 0) continue;
        Fleet& fleet = fleets.emplace_back(problem.wrecks);
        for (std::size_t piece = 0; piece < kept.size(); ++piece)
            fleet.push_back({problem.pieces[piece].ship.id, problem.options[kept[piece]].berth});
    }
    return fleets;
}

}  // namespace battleship
