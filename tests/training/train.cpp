// Trains the doctrine of a rule set, or measures a level with its luck taken out.

#include <cmath>
#include <cstdio>

#include <Eigen/Cholesky>
#include <fmt/format.h>

#include "tests/support/shipped.hpp"
#include "tests/training/drill.hpp"
#include "tests/training/pupil.hpp"

namespace battleship {
namespace {

/// Explains the cost of many drills by a constant, their luck, and their leanings if any.
class Regression {
public:
    explicit Regression(int leanings) : leanings_(leanings) {}

    void add(const DrillResult& result, const Eigen::VectorXd& leaning) {
        Eigen::VectorXd row(size_);
        row << leaning, Eigen::VectorXd::Map(result.luck.sums().data(), Luck::senses), 1;
        products_.noalias() += row * row.transpose();
        byCost_ += result.cost * row;
        squares_ += result.cost * result.cost;
        ++rows_;
    }

    void solve() {
        // Some traits say much the same, and some never vary under these rules.
        Eigen::MatrixXd damped = products_;
        damped.diagonal().head(leanings_) *= 1.02;
        damped.diagonal().head(size_ - 1).array() += 1e-3;
        fit_ = damped.ldlt().solve(byCost_);
    }

    double meanCost() const { return fit_[size_ - 1]; }
    double margin() const { return 1.96 * std::sqrt(squares_ - fit_.dot(byCost_)) / rows_; }
    /// The natural gradient of the cost.
    Eigen::VectorXd slope() const { return fit_.head(leanings_); }
    /// Twice the change to the pupil's play, over all its choices, from a step of the whole slope.
    double divergence() const {
        return slope().dot(products_.topLeftCorner(leanings_, leanings_) * slope());
    }

private:
    int leanings_;
    int size_ = leanings_ + Luck::senses + 1;
    Eigen::MatrixXd products_ = Eigen::MatrixXd::Zero(size_, size_);
    Eigen::VectorXd byCost_ = Eigen::VectorXd::Zero(size_);
    Eigen::VectorXd fit_;
    double squares_ = 0;
    int rows_ = 0;
};

/// Goes on from the doctrine that is built in. The steps shrink, and the last half are averaged.
void train(const SharedRules& rules, int games, int steps, Random random) {
    constexpr double firstDivergence = 0.04;
    constexpr double wantedEntropy = 1;
    const OpponentModel model = OpponentModel::uniform(*rules, Side::Red);
    const Doctrine& start = Doctrine::forRules(*rules, Side::Red);
    Worths worths = worthsOf(start);
    Worths mean = worths;
    double strictness = 90;
    for (int step = 0; step < steps; ++step) {
        const Doctrine doctrine = withWorths(start, worths);
        Regression regression(worthsInADoctrine);
        double entropy = 0;
        double choices = 0;
        for (int game = 0; game < games; ++game) {
            Pupil pupil{doctrine, model, strictness};
            const DrillResult result =
                drill(rules, std::bind_front(&Pupil::aim, &pupil), random.next());
            regression.add(result, pupil.leaning);
            entropy += pupil.entropy;
            choices += pupil.choices;
        }
        regression.solve();
        const double divergence = firstDivergence / (1 + 4.0 * step / steps);
        worths -= std::sqrt(2 * divergence * choices / regression.divergence()) / strictness *
                  regression.slope();
        strictness *= std::pow(entropy / choices / wantedEntropy, 0.8);
        mean += (worths - mean) / std::max(1, step + 1 - steps / 2);
        fmt::print(stderr, "Step {}: {:.2f}\n", step + 1, regression.meanCost());
    }
    for (const Doctrine::Worth& worth : withWorths(start, mean).worths)
        fmt::print("{{{:.4g}, {:.4g}, {:.4g}}},\n", worth.always, worth.bySunk, worth.byPace);
}

void measure(const SharedRules& rules, const Level& level, int games, Random random) {
    const Shooter shooter(level, rules, Side::Red);
    const Aim aim = [&](const Observation& seen, int shots, Random& chance) {
        return shooter.choose(seen, shots, chance.next());
    };
    Regression regression(0);
    for (int game = 0; game < games; ++game) regression.add(drill(rules, aim, random.next()), {});
    regression.solve();
    fmt::print("{} under {}: {:.3f} ± {:.3f}\n", level.id, rules->id, regression.meanCost(),
               regression.margin());
}

int run(const std::vector<std::string>& words) {
    if (words.size() != 5 || (words[0] != "train" && words[0] != "measure"))
        throw std::invalid_argument(
            "Usage: doctrine train RULES GAMES STEPS SEED\n       doctrine measure RULES GAMES "
            "LEVEL SEED");
    const SharedRules rules = shippedRules(words[1]);
    const int games = std::stoi(words[2]);
    const Random random(std::stoull(words[4]));
    if (words[0] == "train") {
        train(rules, games, std::stoi(words[3]), random);
        return 0;
    }
    const Config config = loadConfig(shippedFolders(PROJECT_ROOT "/tests/bench/levels")).config;
    const Level* level = config.findLevel(words[3]);
    if (level == nullptr) throw std::invalid_argument("no such level: " + words[3]);
    measure(rules, *level, games, random);
    return 0;
}

}  // namespace
}  // namespace battleship

int main(int argc, char** argv) {
    try {
        return battleship::run({argv + 1, argv + argc});
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
}
