// These games must play the same in every release. If one fails, mend the code, not the sample.

#include <gtest/gtest.h>

#include <map>

#include "formats/game_summary.hpp"
#include "play/playback.hpp"
#include "store/files.hpp"

namespace serpiente {
namespace {

TEST(Golden, EveryRecordingStillGivesItsResult) {
    std::map<std::string, std::string> results;
    for (const Path& path : list_folder(SERPIENTE_SOURCE "/tests/golden/samples")) {
        if (path.extension() != ".replay") continue;
        const auto recording = parse_recording(read_file(path, max_recording_bytes), path.string());
        results[path.stem()] = result_text(play_through(recording));
    }
    const std::map<std::string, std::string> expected{
        {"battlesnake-constrictor", "over step=30 score=29,26,28 length=31,28,30"},
        {"battlesnake-royale", "over step=96 score=2,0,4,14,1,4 length=5,3,7,17,4,7"},
        {"battlesnake-notes", "over step=88 score=16,10 length=18,13"},
        {"classic", "lost step=880 score=444 length=71"},
        {"crowded", "lost step=235 score=1200 length=123"},
        {"one-way-portals", "lost step=480 score=196 length=31"},
        {"pure", "lost step=1039 score=90 length=93"},
        {"rewind", "lost step=257 score=152 length=36"},
        {"six-snakes", "over step=203 score=8,12,96,72,48,68 length=5,6,27,21,15,20"},
        {"stopped", "running step=130 score=64 length=19"},
        {"two-way-portals", "lost step=606 score=595 length=57"},
        {"unfinished", "running step=130 score=64 length=19"},
        {"versus", "over step=4 score=0,0 length=3,3"},
        {"win", "won step=265 score=33 length=36"},
        {"xsnake", "lost step=533 score=240 length=99"},
    };
    EXPECT_EQ(results, expected);
}

TEST(Golden, AStoppedGameStillRanks) {
    const Path path = SERPIENTE_SOURCE "/tests/golden/samples/stopped.replay";
    const auto recording = parse_recording(read_file(path, max_recording_bytes), path.string());
    EXPECT_TRUE(summarise(recording, play_through(recording)).ranked());
}

}  // namespace
}  // namespace serpiente
