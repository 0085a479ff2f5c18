#include "app/ui/hud.hpp"
#include "app/ui/notes.hpp"
#include "app/ui/xray.hpp"
#include "support/app_fixture.hpp"
#include "support/battlesnake_play.hpp"

namespace serpiente {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class BattlesnakeScreens : public AppFixture {
protected:
    void choose_rules(const std::string& title) {
        for (std::size_t i = 0; i < rule_sets.size() && player->item("Rules").value != title; ++i)
            player->click("Rules", Target::Part::more);
    }

    [[nodiscard]] std::vector<HudField> panel() const { return hud_fields(player->app.scene()); }
};

TEST_F(BattlesnakeScreens, CustomGameSetsAsideWhatTheRulesCannotUseAndGivesItBack) {
    player->click("Custom game");
    player->click("Goal", Target::Part::more);
    player->click("Twists");
    player->click("Walls");
    player->click("Done");
    choose_rules("Constrictor");
    for (const char* row : {"Twists", "Apples", "Goal"})
        EXPECT_THAT(player->labels(), Not(Contains(row)));
    EXPECT_EQ(player->page().text(), "");

    player->press("Escape");
    player->click("Play");
    EXPECT_EQ(player->game().rules(), constrictor_rules.usual());
    EXPECT_THAT(player->read_notices(), IsEmpty());
    EXPECT_THAT(player->page().as<PromptCard>()->details, HasSubstr("grow on every step"));

    restart();
    player->click("Custom game");
    choose_rules("Classic");
    EXPECT_EQ(player->item("Twists").value, "Walls");
    EXPECT_EQ(player->item("Goal").value, "25");
}

TEST_F(BattlesnakeScreens, AMatchHasTheRulesOwnFieldAndKeepsThemWhenItIsContinued) {
    player->app.context().lobby.lobby.twists = {TwistId::zen};
    player->click("Versus");
    const std::string usual_arena = player->item("Arena").value;
    choose_rules("Royale");
    EXPECT_THAT(player->labels(), Not(Contains("Twists")));
    EXPECT_EQ(player->item("Winner").value, "Last alive");
    choose_rules("Classic");
    EXPECT_EQ(player->item("Arena").value, usual_arena);

    choose_rules("Royale");
    player->click("Start");
    EXPECT_EQ(player->game().maze().floor_size(), (Point{11, 11}));
    EXPECT_THAT(player->page().as<PromptCard>()->details, HasSubstr("the longer snake wins"));
    player->press("Enter");
    player->wait(3100ms);
    restart();
    player->click("Continue");
    EXPECT_EQ(player->game().rules(), royale_rules.usual());
}

TEST_F(BattlesnakeScreens, ThePanelOfAMatchHasEachSnakesFullLengthAndHealth) {
    player->start({quick_royale(1, 1)});
    EXPECT_EQ(panel().at(1).text, "3");
    EXPECT_EQ(panel().at(1).health, (Health{12, 12, false}));
}

TEST_F(BattlesnakeScreens, ASnakeThatStarvesIsWarnedAndThenToldWhy) {
    PlayRequest request{quick_royale(1)};
    request.header.setup.rules.health = 4;
    request.header.setup.rules.shrink_steps = 0;
    player->start(request);
    player->press("Up");
    EXPECT_EQ(panel().at(1).health, (Health{3, 4, false}));
    EXPECT_THAT(xray_of(player->game()).neck.note, HasSubstr("no neck yet"));
    player->wait(330ms);
    EXPECT_EQ(panel().at(1).health, (Health{1, 4, true}));
    player->wait(1s);
    EXPECT_EQ(player->page().text(), "You starved.");
}

TEST_F(BattlesnakeScreens, ALoneBotIsNamedInShortAndItsNotesAreShown) {
    player->start(lone_bot_game("python3 bots/python/snake.py"));
    EXPECT_EQ(panel().front().name, "python3 …snake.py");
    player->wait(2s);
    EXPECT_EQ(player->page().text(), "The bot python3 …snake.py made 6 steps.\nHit a wall.");
    EXPECT_THAT(player->labels(), Contains("Watch"));
    EXPECT_EQ(player->app.scene().notes[first_snake], "I saw 5");
}

TEST_F(BattlesnakeScreens, TheViewerShowsWhatWasSaidOfThePositionAndAtTheEndTheLastNote) {
    player->start(lone_bot_game("Kaa"));
    player->wait(2s);
    player->press("Escape");
    player->settle();
    player->drop(finished_file());
    const auto note_after = [&](std::string_view keys) {
        player->press(keys);
        return shown_notes(player->app.scene()).at(0).text;
    };
    EXPECT_EQ(note_after("Left"), "I saw 0");
    EXPECT_EQ(note_after("Right"), "");
    EXPECT_EQ(note_after("Right"), "I saw 2");
    EXPECT_THAT(player->page().text(), testing::EndsWith("\nKaa: I saw 2"));
    EXPECT_EQ(note_after("End"), "Hit a wall · I saw 5");
}

/// Goes straight on without a word, whenever it is ready.
class SilentBot : public Bot {
public:
    using Bot::Bot;
    void begin_game(const GameHeader&, const Bots&, SnakeId) override {}
    [[nodiscard]] bool is_ready() const override { return ready; }

    bool ready = true;

private:
    BotAnswer answer(const PlayerView&) override { return {}; }
};

TEST_F(BattlesnakeScreens, ASilentBotHasNoBoxAndTheViewersCaptionSaysWhyItDied) {
    PlayRequest request = lone_bot_game("Kaa");
    request.bots = {std::make_shared<SilentBot>("Kaa")};
    player->start(request);
    EXPECT_THAT(shown_notes(player->app.scene()), IsEmpty());
    player->wait(2s);
    player->click("Watch");
    player->settle();
    EXPECT_THAT(player->page().text(), Not(HasSubstr("wall")));
    player->press("End");
    EXPECT_EQ(player->page().text(), "Kaa: Hit a wall");
}

TEST_F(BattlesnakeScreens, ABotThatHoldsUpTheGameIsNamedAndTheClockHasTheTimePlayed) {
    const auto bot = std::make_shared<SilentBot>("Kaa");
    bot->ready = false;
    PlayRequest request = lone_bot_game("Kaa");
    request.bots = {bot};
    request.header.setup.rules.step_limit = 10'000;
    player->start(request);
    player->wait(900ms);
    EXPECT_EQ(player->page().notice, "");
    player->wait(200ms);
    EXPECT_EQ(player->page().notice, "Waiting for Kaa…");
    bot->ready = true;
    player->wait(10ms);
    EXPECT_EQ(player->page().notice, "");
    EXPECT_EQ(panel().back().text, "0:00");
}

TEST_F(BattlesnakeScreens, ACoiledSnakeFacesTheChosenWayDuringTheCountdown) {
    player->start({quick_royale(1, 1)});
    player->press("Up");
    EXPECT_EQ(player->app.scene().facing(player->game().snake(first_snake)), Direction::up);
    player->press("Down");
    EXPECT_EQ(player->app.scene().facing(player->game().snake(first_snake)), Direction::down);
}

TEST(RecordedNotes, ADeadSnakeKeepsItsLastNoteAndASilentOneHasNone) {
    Recording recording{.notes = {{1, first_snake, "first"}, {2, first_snake, "last"}}, .steps = 9};
    Game game(quick_royale(3).setup);
    game.step({});
    game.step({!game.snake(first_snake).heading});
    ASSERT_FALSE(game.snake(first_snake).alive());
    const auto notes = RecordedNotes(recording).at(game);
    EXPECT_EQ(notes[0], "last");
    EXPECT_EQ(notes[1], std::nullopt);
}

}  // namespace
}  // namespace serpiente
