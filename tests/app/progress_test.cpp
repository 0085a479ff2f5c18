#include "app/modes/daily.hpp"
#include "app/progress/rewards.hpp"
#include "app/text/reward_phrases.hpp"
#include "play/new_game.hpp"
#include "store/campaign.hpp"
#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

GameSummary counted_game(int apples) {
    return {.speed = 4,
            .snakes = 1,
            .status = Status::lost,
            .eligibility = Eligibility::counted,
            .length = 3 + apples,
            .foods_eaten = apples};
}

PlayerProgress progress_of(const std::vector<GameSummary>& games,
                           std::string_view today = "2027-01-09") {
    return measure_progress(games, day_of(today));
}

GameSummary daily_won(const std::string& day, std::int64_t milliseconds) {
    const serpiente::Setup setup = daily_challenge(day_of(day)).setup;
    GameSummary game = counted_game(25);
    game.table_id = setup.score_table_id();
    game.seed = setup.seed;
    game.level = day;
    game.date = day + "T12:00:00Z";
    game.sprint = game.won = true;
    game.goal = 25;
    game.status = Status::won;
    game.milliseconds = milliseconds;
    return game;
}

TEST(Measures, AddUpApplesKeepTheLongestAndIgnoreGamesWithHelp) {
    GameSummary helped = counted_game(500);
    helped.eligibility = Eligibility::assisted;
    GameSummary fast = counted_game(5);
    fast.speed = fast_speed;
    fast.twists = {TwistId::zen, TwistId::walls};
    const PlayerProgress progress = progress_of({counted_game(20), fast, helped});
    EXPECT_EQ(progress.of(Measure::apples), 25);
    EXPECT_EQ(progress.of(Measure::length), 23);
    EXPECT_EQ(progress.of(Measure::fast_apples), 5);
    EXPECT_EQ(progress.of(Measure::twists), 2);
}

TEST(Measures, AFullBoardIsAWinThatNoGoalGave) {
    GameSummary game = counted_game(13);
    game.won = true;
    for (const auto& [goal, filled] : {std::pair(0, 1), {goal_of_all, 1}, {25, 1}, {13, 0}}) {
        game.goal = goal;
        EXPECT_EQ(progress_of({game}).of(Measure::boards_filled), filled) << goal;
    }
}

TEST(Measures, RoundsCountOutsideTheCampaignAndOnlyIfAPersonWon) {
    GameSummary won = counted_game(1);
    won.snakes = 6;
    GameSummary lost = won;
    won.won = true;
    GameSummary race = won;
    race.mode_name = "campaign";
    const PlayerProgress progress = progress_of({won, lost, race});
    EXPECT_EQ(progress.of(Measure::rounds_won), 1);
    EXPECT_EQ(progress.of(Measure::snakes_beaten), 5);
    EXPECT_EQ(progress.of(Measure::boards_filled), 0);
}

TEST(Measures, EachDayGivesOneMedalAndTheLongestStreakStays) {
    const PlayerProgress progress =
        progress_of({daily_won("2027-01-02", 1000), daily_won("2027-01-02", 2000),
                     daily_won("2027-01-03", 900'000), daily_won("2027-01-04", 900'000),
                     daily_won("2027-01-09", 900'000)});
    EXPECT_EQ(progress.of(Measure::medals), 4);
    EXPECT_EQ(progress.of(Measure::gold_medals), 1);
    EXPECT_EQ(progress.of(Measure::streak), 3);
    EXPECT_EQ(progress.current_streak, 1);
    EXPECT_EQ(progress.today.medal, Medal::bronze);
}

TEST(Rewards, NoGoalOpensTwoPartsAndNoneAsksForMoreThanTheGameHas) {
    for (const auto& [part, goal] : unlocks) {
        EXPECT_EQ(reward_for(goal), part) << part_title(part);
        EXPECT_EQ(goal_for(part), goal) << part_title(part);
    }
    const auto goal_of = [](Achievement id) {
        return std::ranges::find(achievements, id, &AchievementRule::id)->goal.count;
    };
    EXPECT_EQ(goal_of(Achievement::champion), campaign().size());
    EXPECT_EQ(goal_of(Achievement::connoisseur), all_twists.size());
    EXPECT_EQ(goal_of(Achievement::last_one_standing), max_snakes - 1);
}

class Earning : public AppFixture {
protected:
    void store_won_levels(std::size_t count) {
        for (const Level& level : campaign().first(count)) {
            const std::string name = level.maze.id + ".replay";
            home.write(home.folders().games() / name,
                       home.read(SERPIENTE_SOURCE "/tests/golden/samples/campaign/" + name));
        }
        restart();
    }

    void eat_ten_apples() {
        player->start({plan_game({.rules = "pure", .seed = 1}, find_maze("empty", {}))});
        player->eat(10);
    }
};

TEST_F(Earning, TheTitleShowsStarsTheDailyAndTheGameToContinue) {
    EXPECT_THAT(player->labels(),
                ElementsAre("Play", "Campaign", "Daily challenge", "Versus", "Custom game",
                            "Your snake", "Records", "Settings", "More", "Quit"));
    EXPECT_EQ(player->item("Campaign").detail, "Stars: 0 of 144");
    store_won_levels(2);
    EXPECT_EQ(player->item("Campaign").detail, "Stars: 6 of 144");

    player->utc = "2027-05-29T12:00:00Z";
    EXPECT_EQ(player->item("Daily challenge").detail, "Not played today");
    player->start({daily_challenge(day_of(player->utc))});
    player->eat(25);
    player->wait(1s);
    player->press("Escape");
    EXPECT_EQ(player->item("Daily challenge").medal, Medal::gold);
    player->utc = "2027-05-30T00:00:01Z";
    player->press("Down Up");
    EXPECT_EQ(player->item("Daily challenge").detail, "Not played today");
    EXPECT_EQ(player->item("Daily challenge").medal, Medal::none);

    player->start(lane_match());
    player->press("Right");
    player->wait(3 * step);
    player->press("P Escape");
    EXPECT_EQ(player->item("Continue").detail, "Pure · Score 1 after 0:00");
    EXPECT_EQ(player->selected(), "Play");
}

TEST_F(Earning, AnAchievementIsAnnouncedOnceAndNotOverTheBoard) {
    eat_ten_apples();
    player->press("R");
    EXPECT_THAT(player->read_notices(), IsEmpty());
    player->play_out("Up");
    const int apples =
        10 + player->game().snake(first_snake).foods_eaten;  // One may be in the way.
    player->wait(3s);
    EXPECT_THAT(player->read_notices(),
                ElementsAre("Achieved: First bites. New for your snake: Bands."));
    player->press("Escape");
    EXPECT_THAT(player->read_notices(), IsEmpty());
    restart();
    EXPECT_THAT(player->read_notices(), IsEmpty());

    player->click("Records");
    player->press("Right");
    EXPECT_TRUE(player->item("First bites").on);
    EXPECT_FALSE(player->item("Well fed").on);
    EXPECT_EQ(player->item("Well fed").value, std::to_string(apples) + " / 500");
}

TEST_F(Earning, AGameThatIsLeftAtOnceIsAnnouncedToo) {
    eat_ten_apples();
    player->press("P Escape");
    EXPECT_THAT(player->read_notices(), ElementsAre(testing::StartsWith("Achieved: First bites.")));
}

TEST_F(Earning, TheFirstGameOfARunWithNoTitleScreenIsAnnounced) {
    player.reset();
    App app(home.folders(), {.has_menu = false});
    TimePoint now(1h);
    const auto pass = [&](int tenths) {
        for (int i = 0; i < tenths; ++i) {
            app.context().storage.reader.finish();
            app.advance(now += 100ms);
        }
    };
    const GameChoice feast{.rules = "pure", .size = Point{30, 4}, .foods = 200, .seed = 1};
    app.open(play_screen(app.context(), {plan_game(feast, find_maze("empty", {}))}), now);
    pass(5);
    app.press({Key::right}, now);
    while (app.scene().game->running()) pass(1);
    pass(10);
    EXPECT_THAT(app.page().notice, testing::StartsWith("Achieved: First bites."));
}

TEST_F(Earning, ALockedStyleCanBeTriedOnButNotChosen) {
    store_won_levels(3);
    player->click("Your snake");
    player->click("Ivory");
    EXPECT_EQ(player->item("Ivory").note, "Earn 10 stars in the campaign.\n9 / 10");
    EXPECT_EQ(player->app.scene().style.color, SnakeColor::ivory);
    player->press("Escape");
    EXPECT_EQ(player->app.scene().style, SnakeStyle{});

    store_won_levels(4);
    player->click("Your snake");
    for (const char* part : {"Ivory", "Spots", "Cherries"}) player->click(part);
    restart();
    player->start(lane_match());
    EXPECT_EQ(player->app.scene().style,
              (SnakeStyle{SnakeColor::ivory, SnakePattern::spots, Fruit::cherries}));
}

TEST_F(Earning, AStyleInUseStaysWithoutItsGamesButIsNotWornByTheOriginals) {
    restart_with_settings("snake_color = 'Gold'\nfruit = 'prickly-pear'\nsnake_pattern = 'tartan'");
    EXPECT_EQ(player->app.scene().style,
              (SnakeStyle{.color = SnakeColor::gold, .fruit = Fruit::prickly_pear}));
    EXPECT_THAT(player->reports, ElementsAre(testing::HasSubstr("snake_pattern")));
    player->click_under_more("The originals");
    EXPECT_EQ(player->app.scene().style, SnakeStyle{});
    player->click("Start");
    EXPECT_EQ(player->app.scene().style, SnakeStyle{});
    EXPECT_TRUE(player->app.scene().as_published);
}

}  // namespace
}  // namespace serpiente
