#include "formats/recording.hpp"

#include <gmock/gmock.h>

#include "formats/recorder.hpp"
#include "play/playback.hpp"
#include "support/encodings.hpp"
#include "support/errors.hpp"
#include "support/picture.hpp"
#include "support/sample_recording.hpp"

namespace serpiente {
namespace {

using namespace sample_recording;
using testing::HasSubstr;
using testing::StartsWith;

class Recorded : public testing::Test {
protected:
    void record(std::string_view moves) {
        for (const Commands& commands : commands_of(moves)) {
            game.step(commands);
            recorder.record_step(game);
        }
    }

    Game game{parse_recording(header, "r").header.setup};
    Recorder recorder{game};
};

TEST(Recording, TheHeaderIsWrittenAsItIsRead) {
    const GameHeader read = parse_recording(header, "r").header;
    EXPECT_EQ(read.setup.rules, pure_rules.usual());
    EXPECT_EQ(read.players, std::vector<std::string>{"Ana"});
    EXPECT_EQ(read.maze_name, "Yard");
    EXPECT_EQ(format_header(read), header);
}

TEST(Recording, ALabelCannotAddALine) {
    GameHeader labelled = parse_recording(header, "r").header;
    labelled.maze_name = "Yard\nseed = 2";
    EXPECT_EQ(parse_recording(format_header(labelled), "r").header.setup.seed, 1U);
}

TEST_F(Recorded, OnlyTurnsAreStored) {
    record("U R R L");
    EXPECT_EQ(recorder.take(), records);
}

TEST_F(Recorded, AStepAfterTheEndAddsNothing) {
    record("U R . . U");
    EXPECT_EQ(recorder.take(), records);
}

TEST_F(Recorded, ARewindUndoesWhatFollowsItEvenTheEnd) {
    record("U");
    const Game snapshot = game;
    record("U");
    recorder.record_rewind(game = snapshot);
    record("R . .");

    const std::string text = header + recorder.take();
    EXPECT_THAT(text, HasSubstr("\nrewind 1\n"));
    EXPECT_EQ(outcome_of(text), result);
    EXPECT_TRUE(parse_recording(text, "r").assisted);
}

TEST_F(Recorded, ARewindToThePresentAddsNothing) {
    record("U R");
    recorder.record_rewind(game);
    record(". .");
    EXPECT_EQ(recorder.take(), records);
}

TEST_F(Recorded, AnAssistMarksTheGame) {
    EXPECT_FALSE(parse_recording(whole(), "r").assisted);
    recorder.record_assist("autopilot");
    EXPECT_TRUE(parse_recording(header + recorder.take(), "r").assisted);
}

TEST(Recording, IsTheSameFromAnyEditorOrMailer) {
    const std::string crlf = with_line_ends(whole(), "\r\n");
    EXPECT_EQ(outcome_of(whole()), result);
    EXPECT_EQ(outcome_of(crlf), result);
    EXPECT_EQ(outcome_of("\xEF\xBB\xBF" + crlf), result);
    EXPECT_EQ(outcome_of("\xFF\xFE" + as_utf16(crlf)), result);
    EXPECT_EQ(outcome_of("\xFE\xFF" + as_utf16(crlf, true)), result);
    EXPECT_EQ(outcome_of(with_line_ends(whole(), " \n\n")), result);
    EXPECT_EQ(outcome_with("mode", "weather = fine\nMODE"), result);
}

TEST(Recording, ACutRecordIsDroppedEvenIfAnEditorEndedItsLine) {
    for (const auto* rest : {"2", "2\n", "\nche\n", "\ncheck 2 12", "\nassist\n", "\nrewind 1"}) {
        EXPECT_EQ(outcome_of(std::string(header) + "turns UR" + rest),
                  "running step=2 score=1 length=4")
            << rest;
    }
}

TEST(Recording, AForeignLastLineIsNotTakenForACut) {
    EXPECT_EQ(outcome_with("end lost", "ended lost"),
              "r:28: 'ended' is not turns, check, end, rewind or assist");
}

TEST(Recording, ANewerVersionAsksForAnUpdate) {
    EXPECT_THAT(outcome_with("replay 1", "replay 3"),
                StartsWith("r:1: this recording has format version 3, from a newer Serpiente"));
    EXPECT_THAT(outcome_with("rules-version = 1", "rules-version = 4"),
                HasSubstr("this recording has rules version 4, from a newer Serpiente"));
}

TEST(Recording, HeaderErrorsGiveTheLineAndTheCause) {
    EXPECT_THAT(outcome_of("hello\n"), StartsWith("r:1: this is not a recording"));
    EXPECT_THAT(outcome_of(whole().substr(0, 60)), StartsWith("r:4: the file ends inside its"));
    EXPECT_EQ(outcome_with("seed = 1", ""), "r:25: the header has no line 'seed = ...'");
    EXPECT_EQ(outcome_with("seed = 1", "seed"), "r:17: 'seed' is not 'key = value' or 'begin'");
    EXPECT_EQ(outcome_with("speed = 4", "speed = 10"),
              "r:11: speed is '10'; it must be a whole number from 1 to 9");
    EXPECT_THAT(outcome_with(">", "."), StartsWith("r:25: the 'grid' lines above are not a maze"));
    EXPECT_THAT(outcome_with("snakes = 1", "snakes = 7"), StartsWith("r:18: snakes is '7'"));
    EXPECT_THAT(outcome_of(replaced(header, "snakes = 1", "snakes = 2")),
                StartsWith("r: a game of 2 snakes needs a start for each"));
}

TEST(Recording, RecordErrorsGiveTheLineAndTheCause) {
    EXPECT_THAT(outcome_with("UR", "UX"), StartsWith("r:27: 'X' is not a turn"));
    EXPECT_THAT(outcome_with("UR", "U0R"), StartsWith("r:27: a turn comes at least 1 step"));
    EXPECT_THAT(outcome_with("UR2.", "UR2"), StartsWith("r:27: the last turn lacks a letter"));
    EXPECT_THAT(outcome_with("check 0", "check 5"), StartsWith("r:26: this check is for step '5'"));
    EXPECT_EQ(outcome_with("0362", "00362"), "r:26: a checksum is 8 hexadecimal digits");
    EXPECT_EQ(outcome_of(whole() + "rewind 4\n"), "r:29: a rewind goes to a step before 4");
    EXPECT_EQ(outcome_of(whole() + "turns U\n"),
              "r:29: only a 'rewind' may follow the 'end' of a game");
}

TEST(Recording, HoldsAtMostTenMillionSteps) {
    EXPECT_EQ(parse_recording(std::string(header) + "turns 10000000.\n", "r").steps, 10'000'000);
    for (const auto* turns : {"10000000.U", "99999999999999999999."}) {
        EXPECT_EQ(outcome_with("UR2.", turns),
                  "r:27: the game is longer than the limit of 10,000,000 steps");
    }
}

}  // namespace
}  // namespace serpiente
