// These tests run in a program whose table of rules has one more row: `added`, from 0 to 9, with a
// default of 3, in version 1000. SERPIENTE_PROGRAM is the real game, which has never heard of it.

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "core/error.hpp"
#include "core/field.hpp"
#include "formats/recorder.hpp"
#include "play/playback.hpp"

namespace serpiente {
namespace {

constexpr RuleField added = rule_table.back();

/// The text of each golden recording, by its name.
std::map<std::string, std::string> golden_recordings() {
    std::map<std::string, std::string> texts;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(SERPIENTE_SOURCE "/tests/golden/samples")) {
        if (file.path().extension() != ".replay") continue;
        std::ostringstream text;
        text << std::ifstream(file.path()).rdbuf();
        texts[file.path().stem()] = text.str();
    }
    return texts;
}

Setup setup_with(int value) {
    Setup setup{.maze = std::make_shared<Maze>(empty_field({6, 6})), .seed = 1};
    added.set(setup.rules, value);
    return setup;
}

/// The recording of a game that goes straight into a wall.
std::string recording_with(int value) {
    Game game(setup_with(value));
    Recorder recorder(game);
    while (game.running()) {
        game.step({});
        recorder.record_step(game);
    }
    return format_header({game.setup()}) + recorder.take();
}

/// What the real game prints when it is asked to verify a recording.
std::string verdict_of_this_release(const std::string& recording) {
    const std::string path = fmt::format("{}added_rule_{}.replay", testing::TempDir(), getpid());
    std::ofstream(path) << recording;
    std::FILE* output =
        popen(fmt::format("'{}' verify '{}' 2>&1", SERPIENTE_PROGRAM, path).c_str(), "r");
    std::string verdict(1000, '\0');
    verdict.resize(std::fread(verdict.data(), 1, verdict.size(), output));
    pclose(output);
    std::filesystem::remove(path);
    return verdict;
}

testing::AssertionResult has(const std::string& text, const std::string& part) {
    return testing::AssertionResult(text.find(part) != std::string::npos) << text;
}

TEST(AddedRule, IsInTheTable) {
    EXPECT_EQ(added.key, "added");
    EXPECT_EQ(added.get(Rules{}), 3);
    EXPECT_EQ(rules_version, 1000);
}

TEST(AddedRule, LeavesEveryOldRecordingPlayableAndItsHeaderAsItWas) {
    const auto recordings = golden_recordings();
    EXPECT_GE(recordings.size(), 36U);
    for (const auto& [name, text] : recordings) {
        const Recording recording = parse_recording(text, name);
        EXPECT_NO_THROW(play_through(recording)) << name;

        std::string header = format_header(recording.header);
        if (recording.stopped) header = with_stopped_label(header);
        EXPECT_EQ(header, text.substr(0, header.size())) << name;
    }
}

TEST(AddedRule, LeavesEveryOldRecordingInItsScoreTable) {
    std::map<std::string, std::uint64_t> tables;
    for (const auto& [name, text] : golden_recordings()) {
        const auto setup = parse_recording(text, name).header.setup;
        const Rules& r = setup.rules;
        if (version_needed(r) > 1) continue;
        const Hash first_release = Hash().add_all(
            r.food_size, r.foods, r.growth, r.points, r.extras, r.tail_is_free, r.speed, r.step_ms,
            r.goal, r.step_limit, setup.maze->fingerprint(), setup.snakes);
        tables[name] = setup.score_table_id();
        EXPECT_EQ(tables[name], first_release.value()) << name;
    }
    // As `serpiente scores --json` prints them in version 1.0.0.
    EXPECT_EQ(tables["classic"], 0x098e32fe1e9bb9efU);
    EXPECT_EQ(tables["xsnake"], 0x8e6d18007b136604U);
    EXPECT_EQ(tables["six-snakes"], 0x883949b78b66a847U);
}

TEST(AddedRule, AtItsDefaultIsNotWrittenSoEarlierReleasesPlayTheGame) {
    const std::string text = recording_with(3);
    EXPECT_TRUE(has(text, "\nrules-version = 1\n"));
    EXPECT_FALSE(has(text, "added"));
    EXPECT_TRUE(has(verdict_of_this_release(text), ": ok, lost step=4"));
}

TEST(AddedRule, InUseIsWrittenWithItsVersionAndReadBack) {
    for (const int value : {0, 9}) {
        const std::string text = recording_with(value);
        EXPECT_TRUE(has(text, "\nrules-version = 1000\n"));
        EXPECT_TRUE(has(text, fmt::format("\nadded = {}\n", value)));
        EXPECT_EQ(play_through(parse_recording(text, "r")).rules(), setup_with(value).rules);
    }
}

TEST(AddedRule, InUseHasAScoreTableAndChecksumsOfItsOwn) {
    for (const int value : {0, 9}) {
        EXPECT_NE(setup_with(value).score_table_id(), setup_with(3).score_table_id());
        EXPECT_NE(Game(setup_with(value)).checksum(), Game(setup_with(3)).checksum());
    }
    EXPECT_NE(setup_with(0).score_table_id(), setup_with(9).score_table_id());
}

TEST(AddedRule, InUseIsRefusedByEarlierReleasesWhichNameItsVersion) {
    EXPECT_TRUE(has(verdict_of_this_release(recording_with(9)),
                    "this recording has rules version 1000, from a newer Serpiente"));
}

TEST(AddedRule, MustBeWithinItsRange) {
    EXPECT_THROW(parse_recording(recording_with(10), "r"), Error);
}

TEST(AddedRule, IsNotReadFromAnOldRecordingThatHappensToHaveItsKey) {
    std::string text = recording_with(3);
    text.insert(text.find("seed"), "added = 9\n");
    EXPECT_EQ(play_through(parse_recording(text, "r")).rules(), Rules{});
}

}  // namespace
}  // namespace serpiente
