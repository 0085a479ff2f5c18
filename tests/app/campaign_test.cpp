#include "store/campaign.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/text/twist_phrases.hpp"
#include "app/ui/hud.hpp"
#include "play/new_game.hpp"
#include "play/playback.hpp"
#include "support/app_fixture.hpp"
#include "support/encodings.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

LoadedRecording three_star_run(const Level& level) {
    return load_recording(SERPIENTE_SOURCE "/tests/golden/samples/campaign/" + level.maze.id +
                          ".replay");
}

// Players' progress is found by these values. If this fails, mend the maze and not the table.
TEST(Levels, NeverChange) {
    const std::vector<std::string> frozen{
        "1 sweetheart seed=293 goal=8 growth=1 speed=3 grid=6111fa56daf4fee7",
        "2 happy-face seed=3503 goal=9 growth=2 speed=3 grid=a7d8d694124118d9",
        "3 anchors-aweigh seed=278 goal=10 growth=2 speed=3 grid=88e0978548fc4313",
        "4 crown-jewels seed=251 goal=11 growth=3 speed=3 grid=21064e92a756111b",
        "5 lone-pine seed=98 goal=11 growth=1 speed=3 grid=f955bbb80d987025",
        "6 north-star seed=374 goal=12 growth=2 speed=3 grid=3ae6dda10b11ee01",
        "7 rolling-waves seed=110 goal=12 growth=2 speed=4 grid=54adc0fe276bfa83",
        "8 hourglass seed=827 goal=13 growth=3 speed=4 grid=ff834dc78a888f7a",
        "9 figure-eight seed=358 goal=11 growth=2 speed=3 grid=47efb8899ae4a947",
        "10 brickwork seed=373 goal=14 growth=2 speed=3 grid=4e9f1763f08e1cb3",
        "11 rainbow seed=40 goal=12 growth=2 speed=3 grid=a369988b1c515923",
        "12 endless-knot seed=236 goal=14 growth=2 speed=4 grid=1c3b444e55280d4c",
        "13 cottage seed=47 goal=12 growth=2 speed=4 grid=969c275cb73ca252",
        "14 lucky-clover seed=703 goal=14 growth=2 speed=4 grid=1f4401e63b3d3c15",
        "15 sandcastle seed=183 goal=14 growth=2 speed=4 grid=4fcc10ac15a5c4fd",
        "16 alhambra seed=324 goal=16 growth=3 speed=4 grid=433c68572cc157e7",
        "17 skeleton-key seed=324 goal=14 growth=2 speed=4 grid=bcdf88902435f796",
        "18 butterfly seed=267 goal=15 growth=2 speed=4 grid=2eff87fa6e095c7a",
        "19 looking-glass seed=256 goal=16 growth=3 speed=4 grid=3b6364222db3939c",
        "20 four-moons seed=210 goal=17 growth=2 speed=5 grid=62e52282b62a0a84",
        "21 flying-arrow seed=85 goal=15 growth=2 speed=4 grid=8b62d8cd3b79a074",
        "22 fountain seed=278 goal=16 growth=2 speed=5 grid=de09018db25ad6ef",
        "23 whirlpool seed=288 goal=16 growth=2 speed=5 grid=5db42a611aa5920a",
        "24 serpent-temple seed=323 goal=20 growth=3 speed=5 grid=21a9d2f8f1c0792e",
    };
    std::vector<std::string> found;
    for (const Level& level : campaign().first(24)) {
        const auto& [rules, maze, seed, snakes] = level.setup;
        found.push_back(fmt::format("{} {} seed={} goal={} growth={} speed={} grid={:016x}",
                                    level.number, level.maze.id, seed, rules.goal, rules.growth,
                                    rules.speed, maze->fingerprint()));
    }
    EXPECT_EQ(found, frozen);
}

// The same for the second half. A table's id covers the rules, the twists and the grid.
TEST(Levels, WithTwistsNeverChange) {
    const std::vector<std::string> frozen{
        "25 acorn seed=136 table=2cbefc977ad351d4",
        "26 stepping-stones seed=173 table=c051841b5acb3bb0",
        "27 fairy-ring seed=210 table=861cd52161210ee6",
        "28 owl seed=247 table=19523c92642c2273",
        "29 windfall seed=284 table=5bd30b3a17971a7a",
        "30 great-oak seed=321 table=8c83cfe87b576790",
        "31 snow-globe seed=358 table=be3deb592fdb49bc",
        "32 ice-house seed=395 table=758ec7d1aa0a1880",
        "33 skating-rink seed=32 table=5bf210a4f6e78294",
        "34 slalom seed=69 table=1b090444fa90fce0",
        "35 snowman seed=106 table=2da20c5259a6bd7a",
        "36 snowflake seed=143 table=ffae844578aaac5c",
        "37 keyhole seed=180 table=422bfa514b57c367",
        "38 echo-chambers seed=217 table=384438972d658721",
        "39 bat-cave seed=254 table=e1c0848b8fcc21ab",
        "40 still-pool seed=291 table=f23b1dd7efb47b68",
        "41 armoury seed=328 table=d57047fc11c7bef9",
        "42 dragon-hoard seed=365 table=e7a2d89c5e22d630",
        "43 cinder-field seed=402 table=851991e1e68503a9",
        "44 lava-flow seed=39 table=8bd4b96aba7b1674",
        "45 forge seed=76 table=7bb46d3bfe03e38f",
        "46 twin-peaks seed=113 table=f6c16b3b5e23b5fa",
        "47 caldera seed=150 table=49481e9b9b031e1e",
        "48 serpents-heart seed=187 table=9eab237cce123743",
    };
    std::vector<std::string> found;
    for (const Level& level : campaign().subspan(24)) {
        found.push_back(fmt::format("{} {} seed={} table={:016x}", level.number, level.maze.id,
                                    level.setup.seed, level.setup.score_table_id()));
    }
    EXPECT_EQ(found, frozen);
}

TEST(Levels, BringInEachTwistAloneBeforeMixingItAndEndEachChapterWithAMix) {
    TwistSet known;
    for (const Level& level : campaign().subspan(24)) {
        const TwistSet twists = level.setup.rules.twists;
        const bool is_mix = twists.count() > 1;
        EXPECT_EQ((twists.bits & ~known.bits) == 0, is_mix) << level.maze.id;
        EXPECT_TRUE(is_mix || !level.is_finale()) << level.maze.id;
        known = TwistSet(known.bits | twists.bits);
    }
    EXPECT_EQ(known.bits, TwistSet::all_bits);
    EXPECT_EQ(campaign().size(), landscape_count * levels_per_chapter);
}

TEST(Levels, OfTheSecondHalfLeaveTheirNamesToThePlayersMazes) {
    for (const Level& level : campaign().subspan(24))
        EXPECT_EQ(find_built_in_maze(level.maze.id), nullptr);
}

TEST(Levels, EachHasARunThatWinsThreeStars) {
    for (const Level& level : campaign()) {
        SCOPED_TRACE(level.maze.id);
        const Recording run = three_star_run(level).recording;
        const Game game = play_through(run);
        EXPECT_EQ(level_of(run.header.setup), &level);
        EXPECT_TRUE(is_level_won(game));
        EXPECT_EQ(game.snake(first_snake).foods_eaten, level.setup.rules.goal);
        EXPECT_EQ(level.stars(counted_steps(game)), 3);
        EXPECT_EQ(level.best_steps(std::array{summarise(run, game)}), counted_steps(game));
        EXPECT_THAT(stars_won(std::array{summarise(run, game)}), ElementsAre(3));
        EXPECT_EQ(level_with_id(level.maze.id), &level);
    }
}

TEST(Levels, FewerStepsEarnMoreStars) {
    for (const Level& level : campaign()) {
        const std::array stars{level.stars(level.three_stars), level.stars(level.three_stars + 1),
                               level.stars(level.two_stars), level.stars(level.two_stars + 1)};
        EXPECT_THAT(stars, ElementsAre(3, 2, 2, 1)) << level.maze.id;
    }
}

TEST(Levels, OnlyUnhelpedWinsOfTheLevelItselfCount) {
    const Level& level = campaign().front();
    const Recording run = three_star_run(level).recording;
    const GameSummary win = summarise(run, play_through(run));
    std::vector<GameSummary> games(4, win);
    games[0].eligibility = Eligibility::assisted;
    games[1].won = false;
    games[2].seed += 1;
    games[3].table_id = campaign().back().setup.score_table_id();
    EXPECT_EQ(level.best_steps(games), std::nullopt);
    EXPECT_TRUE(stars_won(games).empty());

    games.insert(games.end(), 3, win);
    games[5].steps = 99;
    EXPECT_EQ(level.best_steps(games), 99);
}

class Campaign : public AppFixture {
protected:
    void store_win(int number) const {
        home.write(home.folders().games() / fmt::format("{}.replay", number),
                   three_star_run(campaign()[number - 1]).bytes);
    }

    /// The scores may come late on a busy machine, and then the map looks for them again.
    void await_scores() {
        player->settle();
        player->wait(200ms);
    }

    void open_map() {
        player->click("Campaign");
        await_scores();
    }

    /// A digit for the stars of each open level, and a dash for each that is shut. It turns through
    /// all the chapters, and leaves off the dashes at the end of each half.
    std::string progress() {
        std::string text(campaign().size(), '?');
        for (int chapter = 0; chapter < landscape_count; ++chapter) {
            for (const MenuItem& item : std::span(player->page().items).subspan(1))
                text[std::stoi(item.label) - 1] = item.on ? "0123"[item.rating.value()] : '-';
            player->press("Tab");
        }
        const auto half = [&](int from) {
            const std::string part = text.substr(from, 24);
            return part.substr(0, part.find_last_not_of('-') + 1);
        };
        return half(0) + ' ' + half(24);
    }

    /// Presses the keys of a level's three-star run, from where the game stands up to that step.
    void follow_run(int number, int last_step = max_recorded_steps) {
        const Recording run = three_star_run(campaign()[number - 1]).recording;
        Playback playback(run);
        bool waiting = true;
        while (!playback.at_end() && playback.game().steps() < last_step) {
            const Direction before = playback.game().snake(first_snake).heading;
            playback.step();
            if (playback.game().steps() <= player->game().steps()) continue;
            const Direction way = playback.game().snake(first_snake).heading;
            if (std::exchange(waiting, false) || way != before)
                player->press(std::array{"Up", "Right", "Down", "Left"}.at(ordinal(way)));
            for (int i = 0; i < 100 && player->game().steps() < playback.game().steps(); ++i)
                player->wait(20ms);
        }
        if (playback.at_end()) player->wait(1s);
    }
};

TEST_F(Campaign, ANewPlayerCanStartEitherHalf) {
    open_map();
    EXPECT_EQ(progress(), "000 000");
    player->click("4");
    EXPECT_TRUE(player->page().as<CampaignBody>());
    EXPECT_EQ(player->item("4").note, "Win any of levels 1 to 3 to open this one.");
}

TEST_F(Campaign, AWinEarnsStarsAndOpensTheNextLevelForGood) {
    open_map();
    player->press("Enter");
    follow_run(1);
    EXPECT_EQ(player->page().as<ResultCard>()->stars, 3);
    EXPECT_EQ(player->selected(), "Next level");
    player->press("Enter");
    EXPECT_EQ(player->page().text(), "2. Happy Face");

    restart();
    open_map();
    EXPECT_EQ(progress(), "3000 000");
    EXPECT_EQ(player->selected(), "2");
    EXPECT_THAT(player->item("1").note, HasSubstr("Your best: 126 steps."));
}

TEST_F(Campaign, NextLevelOffersToGoOnWithOneThatWasLeft) {
    player->start({.header = campaign()[1].header()});
    player->press("Right P Escape");
    open_map();
    player->click("1");
    follow_run(1);
    player->click("Next level");
    player->click("Continue");
    EXPECT_EQ(player->game().setup().seed, campaign()[1].setup.seed);
    EXPECT_EQ(player->game().steps(), 1);
}

TEST_F(Campaign, ALossOpensNothingAndTheLevelIsTheSameNextTime) {
    open_map();
    player->press("Enter");
    const auto opening = player->game().checksum();
    player->play_out("Up");
    EXPECT_EQ(player->page().as<ResultCard>()->facts.at(0).heading, "0/8");
    EXPECT_EQ(player->page().as<ResultCard>()->facts.at(0).text, "Fruit");
    EXPECT_EQ(hud_fields(player->app.scene()).at(0).text, "0/8");
    player->click("Play again");
    EXPECT_EQ(player->game().checksum(), opening);
    player->press("Escape Escape");
    await_scores();
    EXPECT_EQ(progress(), "000 000");
}

TEST_F(Campaign, ProgressIsNothingButTheSavedGames) {
    for (const int number : {1, 2, 5}) store_win(number);
    open_map();
    EXPECT_EQ(progress(), "33003000 000");
    EXPECT_EQ(player->page().as<CampaignBody>()->stars, "9 / 144");

    std::filesystem::remove(home.folders().games() / "2.replay");
    restart();
    open_map();
    EXPECT_EQ(progress(), "30003000 000");
}

TEST_F(Campaign, ARelabelledWinCountsOnlyForTheLevelThatWasPlayed) {
    home.write(
        home.folders().games() / "a.replay",
        replaced(three_star_run(campaign()[0]).bytes, "level = sweetheart", "level = fountain"));
    open_map();
    EXPECT_EQ(progress(), "3000 000");
}

TEST_F(Campaign, ALevelLeftHalfWayIsContinuedAsALevelWhateverItsLabel) {
    open_map();
    player->press("Enter");
    follow_run(1, 40);
    player->press("P");
    EXPECT_THAT(player->page().text(), StartsWith("1. Sweetheart\n"));
    player.reset();
    home.write(unfinished_file(), replaced(home.read(unfinished_file()), "= campaign", "= free"));
    restart();
    player->click("Continue");
    follow_run(1);
    EXPECT_EQ(player->page().as<ResultCard>()->stars, 3);
    player->click("Play again");
    EXPECT_EQ(player->page().text(), "1. Sweetheart");
}

TEST_F(Campaign, TheLastLevelEndsIt) {
    for (int number = 1; number < 48; ++number) store_win(number);
    open_map();
    player->press("Enter");
    follow_run(48);
    EXPECT_THAT(player->page().title, StartsWith("The campaign is won"));
    EXPECT_THAT(player->labels(), testing::Not(testing::Contains("Next level")));
    player->press("Escape");
    await_scores();
    EXPECT_EQ(progress(), std::string(24, '3') + ' ' + std::string(24, '3'));
}

TEST_F(Campaign, TheArrowsGoOnIntoTheNextChapterAndItsLandscape) {
    open_map();
    player->press("Down Right Right");
    EXPECT_EQ(player->selected(), "9");
    EXPECT_EQ(player->app.scene().landscape, Landscape::shore);
    player->press("Left Left Left");
    EXPECT_EQ(player->selected(), "46");
    player->press("Up Up Left");
    EXPECT_EQ(player->page().items.front().value, "7 of 8 · The Crystal Caves");
}

TEST_F(Campaign, ARaceIsALevelThatCanBeRestartedContinuedAndWon) {
    const Level& race = campaign()[27];
    ASSERT_TRUE(race.rival);
    player->start({.header = race.header()});
    EXPECT_EQ(player->page().text(), "28. Night Owl");
    EXPECT_EQ(player->app.scene().landscape, Landscape::forest);
    EXPECT_EQ(player->app.scene().own, first_snakes(1));
    player->press("Down");
    player->wait(3200ms);
    player->press("R");
    EXPECT_EQ(player->game().steps(), 0);
    player->press("Down");
    player->wait(3200ms);
    restart();
    player->click("Continue");
    EXPECT_EQ(player->game().steps(), 2);
    player->press("Escape");
    EXPECT_THAT(player->page().text(), StartsWith("28. Night Owl\n"));

    store_win(28);
    restart();
    open_map();
    EXPECT_EQ(progress(), "000 0003000");
    EXPECT_EQ(player->item("28").snake, snake_id(1));
    EXPECT_FALSE(player->item("27").snake);
}

TEST_F(Campaign, OpensOnTheLevelThatWasPlayedLast) {
    store_win(1);
    player->start({.header = campaign()[25].header()});
    player->play_out("Up");
    restart();
    open_map();
    EXPECT_EQ(player->selected(), "26");
}

TEST_F(Campaign, AnExtraTakesStepsOff) {
    const Level& level = campaign()[29];
    const Game game = play_through(three_star_run(level).recording);
    const Snake& snake = game.snake(first_snake);
    ASSERT_GT(snake.score, snake.foods_eaten);
    EXPECT_EQ(counted_steps(game), game.steps() - 3 * (snake.score - snake.foods_eaten));

    player->start({.header = level.header()});
    follow_run(30);
    EXPECT_EQ(player->page().title, "Chapter won!");
    EXPECT_THAT(player->page().text(), StartsWith(fmt::format("{} steps.", counted_steps(game))));
}

TEST_F(Campaign, InFreePlayALevelHasNoGoalAndEarnsNothing) {
    const Level& first = campaign().front();
    player->start({plan_game({.rules = "pure", .speed = 3, .seed = first.setup.seed}, first.maze)});
    follow_run(1, 126);
    player->wait(10s);
    EXPECT_GE(player->game().snake(first_snake).foods_eaten, first.setup.rules.goal);
    EXPECT_EQ(player->game().status(), Status::lost);
    restart();
    open_map();
    EXPECT_EQ(progress(), "000 000");
}

}  // namespace
}  // namespace serpiente
