#include "app/ui/hud.hpp"
#include "formats/game_summary.hpp"
#include "play/playback.hpp"
#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Versus : public AppFixture {
protected:
    Versus() { player->click("Versus"); }

    void pad(int number, Key button) { player->app.press({button, number}, player->now); }

    /// Two people, on the arrows and WASD, and no rivals.
    void seat_two_people() {
        player->press("Up W");
        player->click("Mamba", Target::Part::less);
        for (int i = 0; i < 4; ++i) player->click("Mamba", Target::Part::less);
        ASSERT_THAT(player->labels(), Not(Contains("Mamba")));
    }

    void wait_for_result() {
        while (player->game().running()) player->wait(step);
        player->wait(1s);
    }

    [[nodiscard]] std::vector<std::string> tally() const {
        std::vector<std::string> lines;
        for (const Fact& fact : player->page().as<ResultCard>()->facts)
            lines.push_back(fact.text + ' ' + fact.heading);
        return lines;
    }
};

TEST_F(Versus, PeopleJoinByPressingAKeyOrAButtonAndSteerOnlyTheirOwnSnakes) {
    player->press("I Down W");
    pad(1, Key::pad_a);
    EXPECT_EQ(player->item("ana").value, "I J K L");
    EXPECT_EQ(player->item("Player 2").value, "W A S D");
    EXPECT_EQ(player->item("Player 3").value, "Gamepad 2");

    player->press("Enter");
    const auto across = [&](int snake) {
        return offset(player->game().snake(snake_id(snake)).heading).y == 0;
    };
    ASSERT_TRUE(across(0) && across(1) && across(2));
    player->press("Up");
    EXPECT_EQ(player->page().text(), "Steer to start") << "the arrows did not join";
    player->press("I S");
    pad(1, Key::pad_up);
    pad(0, Key::pad_down);
    EXPECT_EQ(player->page().title, "3");
    player->wait(3s);
    EXPECT_EQ(player->game().snake(first_snake).heading, Direction::up);
    EXPECT_EQ(player->game().snake(snake_id(1)).heading, Direction::down);
    EXPECT_EQ(player->game().snake(snake_id(2)).heading, Direction::up);
}

TEST_F(Versus, EveryArenaSeatsSixSnakes) {
    player->click("Free seat");
    player->click("Free seat");
    std::set<std::string> arenas;
    while (arenas.insert(player->item("Arena").value).second) {
        ASSERT_NE(player->app.scene().game, nullptr) << player->item("Arena").value;
        EXPECT_EQ(player->app.scene().names.size(), 6U);
        player->click("Arena");
    }
    EXPECT_THAT(arenas,
                testing::IsSupersetOf({"Archipelago", "Bullring", "Citadel", "Hall of Mirrors"}));
}

TEST_F(Versus, RoundsAddUpToAMatchWhichContinueTakesUpAgain) {
    seat_two_people();
    player->click("Rounds to win", Target::Part::less);
    player->click("Start");
    player->press("Up");  // The nearest wall.
    wait_for_result();
    EXPECT_EQ(player->page().title, "Player 2 wins the round");
    EXPECT_THAT(tally(), ElementsAre("ana 0", "Player 2 1"));

    player->press("Enter Up");
    player->wait(3s);
    restart();
    player->click("Continue");
    player->press("Up");
    wait_for_result();
    EXPECT_EQ(player->page().title, "Player 2 wins the match!");
    EXPECT_THAT(tally(), ElementsAre("ana 0", "Player 2 2"));

    player->click("Rematch");
    player->press("W");
    wait_for_result();
    EXPECT_THAT(tally(), ElementsAre("ana 1", "Player 2 0"));
}

TEST_F(Versus, EveryRoundSteersAsTheSettingsSay) {
    restart_with_settings("turn_queue = false");
    player->click("Versus");
    seat_two_people();
    player->click("Start");
    player->press("Enter");
    for (int round = 1; round <= 2; ++round) {
        while (player->game().steps() == 0) player->wait(10ms);
        player->press("Up Down");
        const int before = player->game().steps();
        while (player->game().steps() < before + 2) player->wait(10ms);
        EXPECT_EQ(player->game().snake(first_snake).heading, Direction::down) << round;
        wait_for_result();
        player->press("Enter");
    }
}

TEST_F(Versus, LeavingBetweenRoundsKeepsTheMatch) {
    seat_two_people();
    player->click("Start");
    player->press("Up");
    wait_for_result();
    restart();
    player->click("Continue");
    EXPECT_EQ(hud_fields(player->app.scene()).at(1).name, "Player 2 •");
    player->press("Enter");
    EXPECT_EQ(player->page().title, "3");
    player->press("W");
    wait_for_result();
    EXPECT_THAT(tally(), ElementsAre("ana 1", "Player 2 1"));
}

TEST_F(Versus, ATimedRoundLastsTwoMinutesAtEverySpeed) {
    player->click("Winner");
    for (int i = 0; i < max_speed; ++i) {
        EXPECT_EQ(hud_fields(player->app.scene()).back().text, "2:00");
        player->click("Speed");
    }
}

TEST_F(Versus, FastForwardsOnceThePeopleAreOutAndReplaysWithoutItsRivals) {
    player->press("Enter Up");
    while (player->game().snake(first_snake).alive()) player->wait(10ms);
    const TimePoint out = player->now;
    const Duration lasted = player->game().steps() * step;
    wait_for_result();
    EXPECT_LT(player->now - out, 6s);
    EXPECT_THAT(player->page().title, Not(HasSubstr("ana")));

    player->settle();
    const Recording recording = load_recording(finished_file()).recording;
    EXPECT_THAT(recording.header.rivals,
                ElementsAre(Strength::easy, Strength::normal, Strength::normal));
    EXPECT_EQ(play_through(recording).checksum(), player->game().checksum());
    EXPECT_EQ(summarise(recording, player->game()).milliseconds * 1ms, lasted)
        << "the rivals' time is not hers";
    player->click("Watch");
    const auto names = player->app.scene().names;
    EXPECT_THAT(std::vector(names.begin(), names.end()),
                ElementsAre("ana", "Cobra", "Mamba", "Boa"));
}

}  // namespace
}  // namespace serpiente
