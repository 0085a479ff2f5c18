#include "pilot/solve.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/error.hpp"
#include "core/field.hpp"

namespace serpiente {
namespace {

Setup setup_to_solve(Point size, std::uint64_t seed = 1, int snakes = 1) {
    return {{}, std::make_shared<const Maze>(empty_field(size, snakes)), seed, snakes};
}

/// Goes straight on, into the wall.
struct StraightPilot : Pilot {
    Direction steer(const PlayerView&) override { return Direction::none; }
};

/// Turns right on every step, and so goes round four cells for ever.
struct CirclingPilot : Pilot {
    explicit CirclingPilot(int& count) : steps(&count) {}

    Direction steer(const PlayerView& view) override {
        ++*steps;
        return all_directions.at((ordinal(view.self().heading) + 1) % 4);
    }

    int* steps;
};

TEST(Solve, GivesTheSameFiguresForAnyJobs) {
    const SolveResult alone = solve(setup_to_solve({4, 6}), 9, 1, make_autopilot, {});
    EXPECT_EQ(alone.games, 9);
    EXPECT_EQ(alone.won, 9);
    EXPECT_EQ(alone.mean_fill, 1);
    for (const int jobs : {2, 20}) {
        const SolveResult shared = solve(setup_to_solve({4, 6}), 9, jobs, make_autopilot, {});
        EXPECT_EQ(shared.won, alone.won);
        EXPECT_EQ(shared.mean_steps, alone.mean_steps);
        EXPECT_EQ(shared.standard_error, alone.standard_error);
        EXPECT_EQ(shared.mean_fill, alone.mean_fill);
    }
}

TEST(Solve, PlaysConsecutiveSeeds) {
    const SolveResult a = solve(setup_to_solve({6, 6}, 7), 1, 1, make_autopilot, {});
    const SolveResult b = solve(setup_to_solve({6, 6}, 8), 1, 1, make_autopilot, {});
    const SolveResult both = solve(setup_to_solve({6, 6}, 7), 2, 1, make_autopilot, {});
    EXPECT_EQ(a.standard_error, 0);
    EXPECT_DOUBLE_EQ(both.mean_steps, (a.mean_steps + b.mean_steps) / 2);
    EXPECT_DOUBLE_EQ(both.standard_error, std::abs(a.mean_steps - b.mean_steps) / 2);
}

TEST(Solve, MakesAPilotForEachSnakeAndReportsEachGame) {
    int made = 0;
    std::vector<int> reports;
    const auto make = [&] {
        ++made;
        return std::make_unique<StraightPilot>();
    };
    solve(setup_to_solve({8, 8}, 1, 2), 4, 3, make, [&](const SolveProgress& progress) {
        if (progress.game == 0) reports.push_back(progress.done);
    });
    EXPECT_EQ(made, 8);
    EXPECT_EQ(reports, (std::vector{1, 2, 3, 4}));
}

TEST(Solve, ReportsFromWithinTheFirstUnfinishedGame) {
    for (const int jobs : {1, 3}) {
        std::vector<SolveProgress> reports;
        solve(setup_to_solve({10, 10}), 3, jobs, make_autopilot, [&](const SolveProgress& now) {
            if (now.game != 0) reports.push_back(now);
        });
        ASSERT_GE(reports.size(), 3U);
        EXPECT_EQ(reports[0].game, 1);
        EXPECT_DOUBLE_EQ(reports[0].fill, 0.03);
        EXPECT_EQ(reports[2].game, 1);
        EXPECT_EQ(reports[2].steps, 512);
        EXPECT_GT(reports[2].fill, 0.4);
        EXPECT_TRUE(std::ranges::is_sorted(reports, {}, &SolveProgress::game));
        if (jobs == 1) {
            EXPECT_EQ(reports.back().game, 3);
            EXPECT_EQ(reports.back().done, 2);
        }
    }
}

TEST(Solve, CountsTheFillOfASnakeThatCrashed) {
    const auto make = [] { return std::make_unique<StraightPilot>(); };
    const SolveResult result = solve(setup_to_solve({10, 10}), 1, 1, make, {});
    EXPECT_EQ(result.won, 0);
    EXPECT_EQ(result.mean_steps, 0);
    EXPECT_DOUBLE_EQ(result.mean_fill, 0.03);
}

TEST(Solve, CountsAGameThatReachesTheCapAsLost) {
    int steps = 0;
    const auto make = [&] { return std::make_unique<CirclingPilot>(steps); };
    EXPECT_EQ(solve(setup_to_solve({8, 6}), 1, 1, make, {}).won, 0);
    EXPECT_EQ(steps, 48 * 48);
    EXPECT_EQ(step_cap(empty_field({220, 220})), 2'000'000'000);
}

TEST(Solve, PassesOnAnErrorFromAnyThread) {
    auto setup = setup_to_solve({4, 4});
    setup.snakes = 2;  // The field has one start.
    EXPECT_THROW(solve(setup, 4, 2, make_autopilot, {}), Error);
}

}  // namespace
}  // namespace serpiente
