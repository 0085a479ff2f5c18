#include "play/timeline.hpp"

#include <gtest/gtest.h>

#include <map>

#include "core/field.hpp"
#include "formats/recorder.hpp"
#include "play/new_game.hpp"
#include "play/time.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

GameHeader open_field(int speed) {
    return plan_game({.rules = "pure", .wrap = true, .speed = speed, .seed = 1},
                     find_maze("empty", {}));
}

/// The turns of a snake that goes round and round a square of four cells.
Commands circling(int step) { return {all_directions.at(static_cast<std::size_t>(step % 4))}; }

TEST(LongGame, SeekingGivesWhatPlayingGaveEvenAfterARewind) {
    Game game(open_field(4).setup);
    Timeline timeline(game.setup());
    std::vector checksums{game.checksum()};
    const auto go_on = [&](auto commands_for) {
        while (game.steps() < 10'000) {
            timeline.append(commands_for(game.steps()));
            game.step(commands_for(game.steps()));
            checksums.push_back(game.checksum());
        }
        for (const int step : {10'000, 0, 4095, 4096, 4097, 8192, 1}) {
            EXPECT_EQ(timeline.at(step).checksum(), checksums.at(static_cast<std::size_t>(step)));
        }
    };
    go_on(circling);
    game = timeline.at(4000);
    timeline.truncate(4000);
    checksums.resize(4001);
    go_on([](int) { return Commands{}; });
}

TEST(LongGame, OnTheLargestFieldEveryStepIsStillFoundOnceSnapshotsHaveBeenDropped) {
    const serpiente::Setup setup{.maze = std::make_shared<Maze>(empty_field({510, 510}, 1, true)),
                                 .seed = 1};
    Timeline timeline(setup);
    Game game(setup);
    std::map<int, std::uint32_t> checksums;
    while (game.steps() < 3'000'000) {
        timeline.append({});
        game.step({});
        timeline.offer_snapshot(game);
        if (game.steps() % 700'001 == 0) checksums[game.steps()] = game.checksum();
    }
    for (const auto& [step, checksum] : checksums)
        EXPECT_EQ(timeline.at(step).checksum(), checksum);
}

TEST(LongGame, AnHourAtTopSpeedTurningOnEveryStepTakesUnder200KB) {
    const GameHeader header = open_field(9);
    Game game(header.setup);
    Recorder recorder(game);
    for (int step = 0; step < 1h / 40ms; ++step) {
        game.step(circling(step));
        recorder.record_step(game);
    }
    const std::string text = format_header(header) + recorder.take();
    EXPECT_EQ(parse_recording(text, "hour").turns.size(), 90'000);
    EXPECT_LT(text.size(), 200'000);
}

}  // namespace
}  // namespace serpiente
