#include "formats/link.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <random>

#include "app/modes/daily.hpp"
#include "formats/link_phrases.hpp"
#include "formats/link_text.hpp"
#include "formats/recorder.hpp"
#include "pilot/pilot.hpp"
#include "play/new_game.hpp"
#include "store/links.hpp"
#include "store/maze_library.hpp"
#include "store/saved_games.hpp"
#include "support/errors.hpp"
#include "support/sample_recording.hpp"

namespace serpiente {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;
using testing::StartsWith;

constexpr std::string_view forty_letter_site = "https://somebody.example.org/serpiente1/";
const Path link_samples = SERPIENTE_SOURCE "/tests/golden/samples";

std::string sample_link(const std::string& name) {
    return std::string(trim(read_file(link_samples / "links" / (name + ".link"), 1000)));
}

Recording through_a_link(const Recording& game) {
    return load_linked_recording(game_link(game, forty_letter_site)).recording;
}

/// All that a link must keep of a game.
auto kept_parts(const Recording& game) {
    std::vector<std::pair<int, Commands>> turns;
    turns.reserve(game.turns.size());
    for (const auto& [step, commands] : game.turns) turns.emplace_back(step, commands);
    return std::tuple(format_header(game.header), game.title, turns, game.steps, game.result,
                      game.assisted, game.stopped);
}

/// A link with this body, and a length and a check that suit it.
std::string sound_link_with(const BitWriter& bits) {
    const std::string body = bits.characters();
    return fmt::format("#m1-{}-{}{:06x}", body.size(), body,
                       Hash().add('m').add_text(body).value() & 0xFF'FFFFU);
}

/// Plays a game as a person who knows the way, but adds a needless turn now and then.
Recording fidgety_game(GameHeader header) {
    header.date = "2027-03-14T15:09:26Z";
    header.players = {"Alexandra"};
    Game game(header.setup);
    Recorder recorder(game);
    const auto pilot = make_explorer();
    std::mt19937 random(1);
    while (game.running()) {
        Direction way = pilot->steer({game, first_snake});
        Game ahead = game;
        for (int i = 0; i < 3 && ahead.running(); ++i)
            ahead.step({i == 0 ? clockwise(game.snake(first_snake).heading) : Direction::none});
        if (random() % 12 == 0 && ahead.running()) way = clockwise(game.snake(first_snake).heading);
        game.step({way});
        recorder.record_step(game);
    }
    return parse_recording(format_header(header) + recorder.take(), "game");
}

// People have these links. If one of the next three fails, mend the code, not the sample.

TEST(Link, EverySampleOfAGameStillGivesItsResult) {
    const std::map<std::string, std::string> expected{
        {"classic", "lost step=880 score=444 length=71"},
        {"rewind", "lost step=257 score=152 length=36"},
        {"six-snakes", "over step=203 score=8,12,96,72,48,68 length=5,6,27,21,15,20"},
        {"stopped", "running step=130 score=64 length=19"},
        {"twists", "won step=862 score=344 length=43"}};
    for (const auto& [name, result] : expected)
        EXPECT_EQ(sample_recording::outcome_of(linked_recording(sample_link(name))), result);
    EXPECT_THAT(linked_recording(sample_link("twists")), HasSubstr("\nplayer = Аня\n"));
}

TEST(Link, TheSampleOfAMazeStillGivesItsText) {
    EXPECT_EQ(linked_maze(sample_link("maze")), R"(name = Dos salas ñ
difficulty = 2

; The portal joins the rooms.
#####..#####
#....#.....#
#..>.#..A..#
#.A..#.....#
#####..#####
)");
}

TEST(Link, ItsPhrasesNeverChange) {
    Hash hash;
    for (const std::string_view phrase : link_phrases) hash.add_text(phrase).add(0);
    EXPECT_EQ(hash.value(), 16281802025709673112U);
}

TEST(Link, EveryGoldenGameComesOutTheSameAndVerifies) {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(link_samples)) {
        if (entry.path().extension() != ".replay") continue;
        const Recording game = load_recording(entry.path()).recording;
        const Recording linked = through_a_link(game);
        EXPECT_EQ(kept_parts(linked), kept_parts(game)) << entry.path();
        EXPECT_EQ(play_through(linked).checksum(), play_through(game).checksum()) << entry.path();
        ++count;
    }
    EXPECT_GE(count, 60);
}

TEST(Link, AGameThatWasCutOffAnywhereComesOutTheSame) {
    const std::string text = load_recording(link_samples / "rewind.replay").bytes;
    for (std::size_t size = text.find("begin\n") + 6; size <= text.size(); ++size) {
        const Recording game = parse_recording(text.substr(0, size), "cut");
        ASSERT_EQ(kept_parts(through_a_link(game)), kept_parts(game)) << size;
    }
}

TEST(Link, AnyTurnsAndAnyLabelsComeOutTheSame) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        std::mt19937 random(seed);
        Recording game = parse_recording(sample_recording::header, "game");
        game.header.setup.snakes = 1 + static_cast<int>(random() % max_snakes);
        std::u32string title = U"a";
        while (random() % 20 != 0)
            title += static_cast<char32_t>(U'!' + random() % (1U << seed % 14));
        game.title = printable_label(to_utf8(title + U'z'));
        while (random() % 50 != 0) {
            game.steps += 1 + static_cast<int>(random() % (1U << random() % 16));
            Commands commands{};
            for (int i = 0; i < game.header.setup.snakes; ++i) {
                if (random() % 2 == 0) commands.at(i) = all_directions.at(random() % 4);
            }
            if (commands != Commands{}) game.turns.push_back({game.steps, commands});
        }
        ASSERT_EQ(kept_parts(through_a_link(game)), kept_parts(game)) << seed;
    }
}

TEST(Link, AFalseScoreDoesNotVerify) {
    Recording game = parse_recording(sample_recording::whole(), "game");
    game.result = "lost step=4 score=99 length=4";
    EXPECT_THAT(error_from([&] { play_through(through_a_link(game)); }),
                HasSubstr("the result differs"));
}

TEST(Link, EveryBuiltInMazeComesOutTheSame) {
    for (const MazeEntry& maze : built_in_mazes())
        EXPECT_EQ(linked_maze(maze_link(maze.file, "")), format_maze(maze.file)) << maze.id;
}

TEST(Link, TheLargestMazeFitsEvenIfItIsNoise) {
    MazeText maze{.header = {{"name", "Noise"}}, .rows = {512, std::string(512, '.')}};
    std::mt19937 random(1);
    for (std::string& row : maze.rows) {
        for (char& tile : row) tile = random() % 2 == 0 ? '#' : '.';
    }
    EXPECT_EQ(linked_maze(maze_link(maze, "")), format_maze(maze));
}

TEST(Link, AMazeWithNoNameTakesThatOfItsFileButNotItsFolder) {
    const MazeText maze = parse_maze_text("....\n..>.\n....\n....\n", "/home/ana/yard.maze");
    EXPECT_THAT(linked_maze(maze_link(maze, "")), StartsWith("name = yard\n\n"));
}

TEST(Link, ASprintWithManyTurnsFitsIn400Characters) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const GameChoice sprint{.goal = 25, .seed = Hash().add(seed).value()};
        const Recording game = fidgety_game(plan_game(sprint, find_maze("empty", {})));
        EXPECT_THAT(game.result, StartsWith("won")) << seed;
        EXPECT_GE(game.turns.size(), 120U) << seed;
        EXPECT_LE(game_link(game, forty_letter_site).size(), 400U) << seed;
    }
}

TEST(Link, ADailySprintLeavesRoomFor250Turns) {
    for (Day day = first_daily_sprint; day < day_of("2027-03-01"); day += std::chrono::days(1)) {
        Recording game{.header = daily_challenge(day), .steps = 750};
        game.header.date = format_day(day) + "T15:09:26Z";
        game.header.players = {"Alexandra"};
        for (int turn = 1; turn <= 250; ++turn)
            game.turns.push_back({3 * turn, {turn % 2 == 0 ? Direction::left : Direction::up}});
        game.checks = {{750, 0xabcdefab}};
        game.result = "won step=750 score=25 length=28";
        EXPECT_LE(game_link(game, forty_letter_site).size(), 400U) << format_day(day);
    }
}

TEST(Link, ItBeginsWithItsSiteAndEndsInALetterOrADigit) {
    const Recording game = parse_recording(sample_recording::whole(), "game");
    EXPECT_THAT(game_link(game, "https://a.org/s/#old"),
                MatchesRegex("https://a.org/s/#g1-[0-9]+-[A-Za-z0-9_-]+[0-9a-f]{6}"));
    EXPECT_THAT(game_link(game, ""), StartsWith("serpiente:#g1-"));
}

TEST(Link, ItSurvivesWhatChatsAndMailDoToIt) {
    const std::string link = sample_link("stopped");
    std::string encoded;
    for (const char c : link) encoded += fmt::format("%{:02X}", c);
    for (const std::string& text :
         {"  " + link + "\r\n", '<' + link + '>', "Try #1 (" + link + "), my friend.", encoded,
          std::string(link).insert(72, "\r\n  "), link.substr(link.find('#'))}) {
        EXPECT_TRUE(is_link(text)) << text;
        EXPECT_EQ(linked_recording(text), linked_recording(link)) << text;
    }
}

TEST(Link, TheNamesOfFilesAreNotLinks) {
    for (const char* name : {"", "best.replay", "game#1.replay", "my#maze.maze", "#m/a", "https"})
        EXPECT_FALSE(is_link(name)) << name;
}

TEST(Link, OneThatIsCutShortAtAnyLengthSaysSo) {
    const std::string link = sample_link("classic");
    for (std::size_t size = std::string_view("https://").size(); size < link.size(); ++size) {
        for (const std::string& cut : {link.substr(0, size), link.substr(0, size) + "…"}) {
            ASSERT_TRUE(is_link(cut));
            ASSERT_THAT(error_from([&] { linked_recording(cut); }), HasSubstr("cut short")) << cut;
        }
    }
}

TEST(Link, OneWithAnyCharacterChangedIsDamaged) {
    const std::string link = sample_link("classic");
    for (std::size_t i = link.find('-', link.find("#g1-") + 4) + 1; i < link.size(); ++i) {
        std::string changed = link;
        changed[i] = link[i] == 'a' ? 'b' : 'a';
        ASSERT_EQ(error_from([&] { linked_recording(changed); }), "the link is damaged") << i;
    }
}

TEST(Link, ANewerVersionIsRefusedByName) {
    EXPECT_EQ(error_from([] { linked_recording("serpiente:#g2-anything"); }),
              "the link has version 2, and needs a newer Serpiente");
}

TEST(Link, OneOfTheOtherKindSaysWhatItHolds) {
    EXPECT_EQ(error_from([] { linked_recording(sample_link("maze")); }),
              "the link holds a maze, not a game");
    EXPECT_EQ(error_from([] { linked_maze(sample_link("classic")); }),
              "the link holds a game, not a maze");
}

TEST(Link, OneThatUnpacksPastALimitIsRefused) {
    const std::string too_large = too_large_for_link().english();
    EXPECT_EQ(error_from([] { linked_maze("#m1-1000001-AAAA"); }), too_large);

    BitWriter claims_too_much;
    claims_too_much.number(max_maze_bytes + 1);
    EXPECT_EQ(error_from([&] { linked_maze(sound_link_with(claims_too_much)); }), too_large);

    // One block that is stored as it is, and full of the code of a whole maze.
    constexpr std::size_t size = 10'000;
    BitWriter swells;
    swells.number(size);
    swells.number(5 + size);
    for (const std::size_t byte : {std::size_t{1}, size, size >> 8U, ~size, ~size >> 8U})
        swells.bits(byte, 8);
    for (std::size_t i = 0; i < size; ++i) swells.bits(155, 8);
    EXPECT_EQ(error_from([&] { linked_maze(sound_link_with(swells)); }), too_large);
}

TEST(Link, AGameThatIsTooLongGetsNone) {
    Recording game = parse_recording(sample_recording::header, "game");
    while (game.steps < 1'000'000) game.turns.push_back({++game.steps, {Direction::up}});
    EXPECT_EQ(error_from([&] { game_link(game, ""); }), too_large_for_link().english());
}

}  // namespace
}  // namespace serpiente
