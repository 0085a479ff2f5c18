#include "app/online/lineup.hpp"
#include "app/screens/sharing/sharing.hpp"
#include "support/app_fixture.hpp"
#include "support/simulated_hosting.hpp"

namespace serpiente {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

class Online : public AppFixture {
protected:
    Online() { start_program(); }
    ~Online() override { player.reset(); }

    void start_program() { restart({.login = "ana", .network = online.network()}); }
    void wait(Duration length) { online.wait(*player, length); }
    void click(std::string_view label) { online.click(*player, label); }

    SimulatedPlayer& host_for_ben() {
        click("Versus");
        click("Host");
        return online.add_guest(*player, "Ben");
    }

    void follow_link() {
        open_link(player->app.context(), std::string(SimulatedHosting::site) + "/#room");
        player->app.refresh(player->now);
        player->settle();
        wait(300ms);
    }

    void start_with(SimulatedPlayer& other) {
        wait(500ms);
        other.client->ask(net::Ready{});
        click("I am ready");
        wait(3200ms);
    }

    SimulatedHosting online;
};

TEST_F(Online, NothingListensUntilThePlayerAsksAndThenTheScreenSaysSo) {
    click("Versus");
    EXPECT_TRUE(online.listening.expired());
    click("Host");
    EXPECT_FALSE(online.listening.expired());
    const FormBody& form = *player->page().as<FormBody>();
    EXPECT_EQ(form.caption, "Open to your network");
    EXPECT_EQ(form.link, "http://192.168.100.200:7373/#" + online.room_name);
    player->press("Escape");
    player->settle();
    EXPECT_TRUE(online.listening.expired());
}

TEST_F(Online, TheHostIsAskedBeforeARoomWithGuestsCloses) {
    host_for_ben();
    player->press("Escape");
    click("Stay");
    EXPECT_FALSE(online.listening.expired());
    player->press("Escape");
    click("Close it");
    EXPECT_EQ(player->page().title, "Versus");
    EXPECT_TRUE(online.listening.expired());
}

TEST_F(Online, AMatchIsPlayedStoredAndListedButNotRanked) {
    auto& ben = host_for_ben();
    ben.pilot = Strength::normal;
    for (int i = 0; i < 2; ++i) player->click("Rounds to win", Target::Part::less);
    start_with(ben);
    EXPECT_THAT(player->app.scene().names, ElementsAre("You", "Ben"));
    player->press("Up");
    online.wait_until(*player, [&] { return player->page().is<ResultCard>(); });
    EXPECT_EQ(player->page().title, "Ben wins the match!");
    player->settle();
    EXPECT_EQ(read_file(finished_file(), 1 << 20), ben.recordings.at(1).at(0));

    ben.client->ask(net::Ready{});
    wait(1s);
    EXPECT_EQ(player->page().notice, "Ready for a rematch: Ben");
    ben.client->ask(net::Ready{false});
    click("Rematch");
    EXPECT_TRUE(player->item("I am ready").on);

    restart();
    player->click("Records");
    player->settle();
    EXPECT_EQ(player->page().items.size(), 2U) << "It has no table of its own.";
    player->click("All games");
    player->settle();
    EXPECT_THAT(player->page().items.at(0).note, testing::HasSubstr("Played online"));
}

TEST_F(Online, TheGameGoesOnUnderItsMenuAndWithoutTheFocus) {
    start_with(host_for_ben());
    const int before = player->game().steps();
    player->app.interrupt(player->now);
    player->press("Escape");
    EXPECT_THAT(player->labels(), ElementsAre("Resume", "End the match", "Leave"));
    wait(400ms);
    EXPECT_GE(player->game().steps(), before + 3);
}

TEST_F(Online, ARoundBeginsEvenUnderAnotherScreen) {
    auto& ben = online.add_guest(*player, "Ben");
    follow_link();
    EXPECT_TRUE(player->item("Speed").greyed);
    click("Your snake");
    wait(10s);
    ben.client->ask(net::StartNow{});
    wait(300ms);
    EXPECT_TRUE(player->page().is<CountdownCard>());
    EXPECT_EQ(player->app.scene().own, SnakeSet(0b10));
}

TEST_F(Online, TheSeatIsThereAfterTheProgramIsStartedAgain) {
    auto& ben = online.add_guest(*player, "Ben");
    follow_link();
    start_with(ben);
    start_program();
    click("Versus");
    click("Join");
    click("Your last room");
    EXPECT_THAT(player->app.scene().names, ElementsAre("Ben", "You"));
}

TEST_F(Online, TheOwnerRemovesAGuestWhoIsToldWhy) {
    auto& ben = host_for_ben();
    click("Ben");
    click("Remove");
    EXPECT_EQ(ben.end_reason(), net::CloseReason::removed);
    EXPECT_THAT(player->labels(), Not(Contains("Ben")));
}

TEST_F(Online, AGuestIsToldWhenTheHostGoesAndKeepsTheRoundSoFar) {
    auto& ben = online.add_guest(*player, "Ben");
    follow_link();
    start_with(ben);
    wait(500ms);
    online.room.server.on_stop();
    wait(100ms);
    EXPECT_EQ(player->page().text(), "The host has closed the room.");
    player->press("Escape");
    player->settle();
    EXPECT_GT(load_recording(finished_file()).recording.steps, 3);
}

TEST_F(Online, InARaceThePlayerSeesTheirOwnBoardAndTheOthersAsGhosts) {
    online.room.choices.separate_boards = true;
    auto& ben = online.add_guest(*player, "Ben");
    follow_link();
    start_with(ben);
    player->press("Up");
    wait(600ms);
    const Scene scene = player->app.scene();
    EXPECT_THAT(scene.names, ElementsAre("You", "Ben"));
    EXPECT_EQ(scene.game->snake(first_snake).heading, Direction::up);
    EXPECT_EQ(scene.ghosts[0]->snake(first_snake).heading, Direction::right);
}

TEST_F(Online, ARacerWhoHasCrashedWatchesTheOthersAndKeepsOnlyTheBoardsThatMatter) {
    online.room.choices.separate_boards = true;
    online.room.choices.wrap = false;
    online.room.choices.goal = 10;
    online.room.choices.match.rivals = {Strength::easy};
    auto& ben = online.add_guest(*player, "Ben");
    ben.pilot = Strength::normal;
    follow_link();
    start_with(ben);
    wait(4s);
    EXPECT_EQ(player->app.scene().names[0], "Ben");
    online.wait_until(*player, [&] { return player->page().is<ResultCard>(); });
    player->settle();
    const bool has_ben_won = ben.confirmed().winner() == first_snake;
    EXPECT_EQ(recordings_in(home.folders().games()).size(), has_ben_won ? 2U : 1U);
}

TEST_F(Online, TheOwnerEndsAMatchAndEverybodyKeepsTheRoundSoFar) {
    auto& ben = host_for_ben();
    start_with(ben);
    player->press("Escape");
    click("End the match");
    EXPECT_FALSE(player->item("I am ready").on);
    player->settle();
    EXPECT_EQ(read_file(finished_file(), 1 << 20), ben.client->round()->recordings().at(0));
    start_with(ben);
    EXPECT_TRUE(player->page().is_steered());
}

TEST_F(Online, WhoeverFindsARoomLockedCanTryAgain) {
    auto& ben = online.add_guest(*player, "Ben");
    ben.client->ask(net::Lock{});
    follow_link();
    EXPECT_EQ(player->page().text(), "The room is locked.");
    ben.client->ask(net::Lock{false});
    player->press("Enter");
    wait(1500ms);
    EXPECT_THAT(player->labels(), Contains("Ben"));
}

TEST_F(Online, AReplayHasTheLooksThatThePlayersChose) {
    online.room.choices.step_limit = 5;
    auto& ben = online.add_guest(*player, "Ben");
    ben.client->set_profile({"Ben", {SnakeColor::pink, SnakePattern::stars}});
    follow_link();
    start_with(ben);
    const std::vector<SnakeStyle> looks{{SnakeColor::pink, SnakePattern::stars}, {}};
    wait(1500ms);
    ben.client->ask(net::EndMatch{});
    click("Watch");
    EXPECT_THAT(player->app.scene().looks, testing::ElementsAreArray(looks));
    EXPECT_TRUE(player->page().is<ReplayBody>());
}

TEST(Lineup, NoTwoSeatsAreAlikeAndTheEarlierKeepsItsChoice) {
    const SnakeStyle gold{SnakeColor::gold, SnakePattern::stars};
    const std::vector<net::Entrant> entrants{{1, "Ana", gold}, {2, "Ana", gold}, {3, ""}, {}};
    const Lineup lineup(entrants);
    EXPECT_THAT(lineup.names, ElementsAre("Ana", "Ana 2", "Player 3", "Boa"));
    EXPECT_THAT(lineup.looks,
                ElementsAre(gold, SnakeStyle{SnakeColor::orange, SnakePattern::stripe},
                            SnakeStyle{}, SnakeStyle{SnakeColor::sky, SnakePattern::spots}));
}

}  // namespace
}  // namespace serpiente
