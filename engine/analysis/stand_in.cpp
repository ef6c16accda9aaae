#include "engine/analysis/stand_in.hpp"

#include "engine/ai/admiral/understudy.hpp"
#include "engine/ai/shooter.hpp"

namespace battleship {

Thinker standInFor(const Setup& setup, Side side, Random& random) {
    const Level level = setup.seats[side].computer.value_or(Level{.strategy = carefulAmateur});
    const auto* odds = std::get_if<PlayTheOdds>(&level.strategy);
    if (odds == nullptr)
        return [&random, shooter = Shooter(level, setup.rules, opponent(side))](
                   const Observation& seen, const Allowance& allowance) {
            return orderFrom(shooter, seen, allowance, random.next());
        };

    return [&random, settings = *odds,
            aims = std::make_shared<const AimTable>(*setup.rules, opponent(side))](
               const Observation& seen, const Allowance& allowance) -> Order {
        Understudy understudy(settings, seen);
        if (allowance.affordsAny()) {
            if (auto use = understudy.chooseWeapon(*aims, allowance)) return *use;
        }
        Fire fire;
        for (CellSet available = seen.open(); std::ssize(fire.cells) < allowance.shots;
             available.erase(fire.cells.back()))
            fire.cells.push_back(understudy.choose(available, random));
        return fire;
    };
}

}  // namespace battleship
