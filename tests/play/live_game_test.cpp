#include "play/live_game.hpp"

#include <gtest/gtest.h>

#include "core/field.hpp"

namespace serpiente {
namespace {

TEST(LiveGame, DisplaysOf30And60And240HzGiveTheSameSpeedWithNoDrift) {
    const auto maze = std::make_shared<Maze>(empty_field({16, 16}, 1, /*wraps=*/true));
    for (const auto& [speed, steps] : {std::pair(4, 2308), std::pair(9, 7501)}) {
        for (const int hertz : {30, 60, 240}) {
            LiveGame live_game(Game({pure_rules.at_speed(speed), maze, 1}), {});
            live_game.steer(first_snake, Direction::right, TimePoint());
            for (int frame = 1; frame <= 300 * hertz; ++frame) {
                live_game.advance(TimePoint(Duration(1s) * frame / hertz));
            }
            EXPECT_EQ(live_game.game().steps(), steps) << "in five minutes at " << hertz << " Hz";
        }
    }
}

TEST(LiveGame, GoesOnAtItsPaceOnlyOnceNoPersonIsLeft) {
    const auto maze = std::make_shared<Maze>(empty_field({16, 16}, 2, /*wraps=*/true));
    LiveGame live_game(Game({.maze = maze, .snakes = 2}), {});
    Commands answers{};
    const auto with_programs = [&](int count) {
        Seats seats;
        for (int i = 0; i < count; ++i)
            seats.assign(snake_id(i), std::make_unique<ProgramSeat>(answers));
        return seats;
    };
    live_game.set_pace(2, TimePoint());

    live_game.set_seats(with_programs(1));
    EXPECT_EQ(live_game.period(), 130ms);
    live_game.set_seats(with_programs(2));
    EXPECT_EQ(live_game.period(), 65ms);

    live_game.go(TimePoint());  // With nobody to get ready, there is no countdown.
    EXPECT_EQ(live_game.game().steps(), 1);
    EXPECT_EQ(live_game.deadline(), TimePoint(65ms));
}

}  // namespace
}  // namespace serpiente
