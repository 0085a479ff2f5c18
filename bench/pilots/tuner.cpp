// Tunes the weights of the autopilot's search by playing whole games. See docs/autopilot.md.
//
// Each game is played with every weight moved up or down at random. If a stage of that game took
// fewer steps than usual, its weights move a little way after those changes, and if more, away.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include "pilot/streets/planner.hpp"

namespace serpiente::streets {
namespace {

constexpr int side = 30;
constexpr std::size_t stages = std::tuple_size_v<WeightByFill>;
constexpr double effort = 0.4;  // More games are worth more here than better ones.

struct Row {
    std::string_view name;
    float change_size;  ///< How far the weight is moved in a game, in the middle stages.
};

constexpr auto rows = std::to_array<Row>({
    {"step", 0.09F},
    {"wrong_way", 0.6F},
    {"next_food", 0.25F},
    {"later_food", 0.3F},
    {"latest_food", 0.3F},
    {"contact", 0.4F},
    {"stale_contact", 0.8F},
    {"diagonal", 0.15F},
    {"partner", 0.5F},
    {"wall", 0.4F},
    {"outer", 0.3F},
    {"side", 0.4F},
    {"far_wall", 0.8F},
    {"crowd", 0.7F},
    {"close_crowd", 0.6F},
    {"near_food", 0.8F},
    {"near_head", 0.6F},
    {"near_tail", 0.5F},
    {"ring", 5},
    {"temperature", 0},
});
static_assert(rows.size() == weight_count);

/// Scales those changes for each stage, roughly as the weights themselves vary.
constexpr WeightByFill stage_scales{0.15F, 0.4F, 1, 1.3F, 1.5F, 0.5F};

using PerStage = std::array<double, stages>;

/// How much the steps at some fill count for a column of the table. It acts up to its neighbours'
/// fills, and the body that it lays down stays a little longer.
double share_of(std::size_t stage, double fill) {
    const double past = fill * (stages - 1) - static_cast<double>(stage);
    return std::clamp(past < 0 ? 1 + past : 1.3 - past, 0.0, 1.0);
}

/// The soonest that the head could be at each place, if it were never in its own way.
std::vector<int> soonest_arrivals(const SimulatedSnake& snake) {
    const StreetMap& map = snake.map();
    std::vector<int> first(map.places());
    std::vector<int> last(map.places());
    std::vector<Place> wave{snake.head()};
    auto unreached = map.area() - snake.length();
    for (int step = 1; unreached > 0; ++step) {
        for (const Place from : std::exchange(wave, {})) {
            const auto time = snake.now() + static_cast<std::uint32_t>(step) - 1;
            for (const Place to : snake.open_exits(from, time)) {
                if (to == StreetMap::nowhere || std::exchange(last[to], step) == step) continue;
                wave.push_back(to);
                if (first[to] == 0 && snake.free_from(to) == 0) {
                    first[to] = step;
                    --unreached;
                }
            }
        }
    }
    return first;
}

struct Score {
    double total = 0;
    PerStage by_stage{};
};

/// The steps of one game, less its luck: by how much each food fell farther off than the mean. That
/// adds up to nothing over many games, and taking it out halves the games that are needed.
Score play(const WeightTable& weights, std::mt19937& random) {
    const StreetMap map({side, side});
    Planner planner(map, {effort, weights});
    SimulatedSnake snake(map);
    Score score;
    std::vector body{map.place({5, 14}), map.place({6, 14}), map.place({7, 14})};
    while (body.size() < map.area()) {
        snake.reset({.body = body});
        const std::vector<int> arrivals = soonest_arrivals(snake);
        std::vector<Place> free;
        double sum = 0;
        for (Place place = 0; place < map.places(); ++place) {
            if (arrivals[place] > 0) free.push_back(place);
            sum += arrivals[place];
        }
        const std::array food{free[random() % free.size()]};
        const double luck = arrivals[food[0]] - sum / static_cast<double>(free.size());

        Route route = planner.plan({.body = body, .food = food});
        for (std::uint32_t taken = 1; planner.is_unfinished(); ++taken)
            route = planner.resume(taken);
        const double steps = static_cast<double>(route.size()) - luck;
        score.total += steps;
        for (std::size_t stage = 0; stage < stages; ++stage) {
            score.by_stage[stage] +=
                steps * share_of(stage, static_cast<double>(body.size()) / map.area());
        }
        body.insert(body.end(), route.begin(), route.end());
        body.erase(body.begin(), body.begin() + std::ssize(route) - 1);
    }
    return score;
}

/// The recent mean and spread of a figure.
class Baseline {
public:
    /// Adds a figure, and returns by how many standard deviations it was above the usual.
    double surprise(double value) {
        const double weight = std::max(1.0 / ++count_, 0.03);
        const double difference = count_ == 1 ? 0 : value - mean_;
        mean_ += weight * (value - mean_);
        variance_ += weight * (difference * difference - variance_);
        return count_ < 8 ? 0 : std::clamp(difference / std::sqrt(variance_), -2.5, 2.5);
    }

private:
    int count_ = 0;
    double mean_ = 0;
    double variance_ = 0;
};

WeightTable random_change(std::mt19937& random) {
    WeightTable change;
    for (std::size_t weight = 0; weight < weight_count; ++weight) {
        for (std::size_t stage = 0; stage < stages; ++stage) {
            const float size = rows[weight].change_size * stage_scales[stage];
            change[weight][stage] = random() % 2 == 0 ? size : -size;
        }
    }
    return change;
}

/// Adds a multiple of one table's stage to another's. The planner takes no weight to be below 0.
void add(WeightTable& table, std::size_t stage, double times, const WeightTable& change) {
    for (std::size_t weight = 0; weight < weight_count; ++weight) {
        float& value = table[weight][stage];
        value = std::max(0.0F, value + static_cast<float>(times) * change[weight][stage]);
    }
}

void tune(int games, std::uint32_t seed) {
    constexpr double rate = 0.035;
    constexpr int games_per_report = 50;
    std::mt19937 random(seed);
    WeightTable weights = tuned_weights;
    WeightTable average = weights;  // Of the later games, which is steadier.
    std::array<Baseline, stages> baselines;
    double steps = 0;

    for (int game = 1; game <= games; ++game) {
        const WeightTable change = random_change(random);
        WeightTable trial = weights;
        for (std::size_t stage = 0; stage < stages; ++stage) add(trial, stage, 1, change);
        const Score score = play(trial, random);
        steps += score.total;

        for (std::size_t stage = 0; stage < stages; ++stage) {
            add(weights, stage, -rate * baselines[stage].surprise(score.by_stage[stage]), change);
            const double newest = std::min(1.0, 4.0 / game);
            add(average, stage, -newest, average);
            add(average, stage, newest, weights);
        }

        if (game % games_per_report != 0) continue;
        fmt::print("After {} games, whose last {} took {:.0f} steps:\n", game, games_per_report,
                   std::exchange(steps, 0) / games_per_report);
        for (std::size_t weight = 0; weight < weight_count; ++weight) {
            fmt::print("    {{{:.2f}F}},  // {}\n", fmt::join(average[weight], "F, "),
                       rows[weight].name);
        }
        std::fflush(stdout);
    }
}

}  // namespace
}  // namespace serpiente::streets

int main(int count, char** arguments) {
    const auto number = [&](int index) { return std::strtol(arguments[index], nullptr, 10); };
    if (count != 3 || number(1) < 1) {
        std::fputs("Usage: bench_tuner GAMES SEED\n", stderr);
        return 2;
    }
    serpiente::streets::tune(static_cast<int>(number(1)), static_cast<std::uint32_t>(number(2)));
    return 0;
}
