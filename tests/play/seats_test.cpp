#include "play/seats.hpp"

#include <gmock/gmock.h>

#include "core/field.hpp"
#include "formats/enum_names.hpp"
#include "play/live_game.hpp"

namespace serpiente {
namespace {

using enum Direction;

constexpr SnakeId second_snake = snake_id(1);

/// The first snake goes right, the second left, and so on, far apart.
Setup setup_for(int snakes, bool wraps = true) {
    return {.maze = std::make_shared<Maze>(empty_field({30, 30}, snakes, wraps)), .snakes = snakes};
}

/// Takes some steps, and gives their commands as a word for each.
std::string take_steps(Game& game, Seats& seats, int count) {
    std::string words;
    for (int i = 0; i < count; ++i) {
        const Commands commands = seats.next_commands(game);
        game.step(commands);
        if (i > 0) words += ' ';
        for (const Snake& snake : game.snakes()) words += command_letter(commands[snake.id]);
    }
    return words;
}

TEST(Seats, AHeaderPutsPeopleFirstAndRivalsLast) {
    GameHeader header{.setup = setup_for(3), .rivals = {Strength::easy}};
    const auto people = [&] {
        const Seats seats(header);
        return std::vector{seats.is_person(first_snake), seats.is_person(second_snake),
                           seats.is_person(snake_id(2))};
    };
    EXPECT_THAT(people(), testing::ElementsAre(true, true, false));
    header.autopilot = true;
    EXPECT_THAT(people(), testing::ElementsAre(false, true, false));
}

TEST(Seats, ARecordingPlaysBesideAPersonAndSteersOnlyItsOwnSnake) {
    const std::deque<Recording::Turn> turns{{1, {down, up}}, {3, {left, right}}};
    Game game(setup_for(2));
    Seats seats;
    seats.assign(second_snake, std::make_unique<RecordingSeat>(turns, 0));
    seats[first_snake].turn_queue()->push(up, right);
    seats[first_snake].turn_queue()->push(right, right);
    EXPECT_EQ(take_steps(game, seats, 4), "UU R. .R ..");
}

TEST(Seats, ARecordingCanTakeOverInTheMiddleOfAGame) {
    const std::deque<Recording::Turn> turns{{1, {down}}, {2, {left}}, {3, {up}}};
    Game game(setup_for(1));
    Seats seats;
    EXPECT_EQ(take_steps(game, seats, 2), ". .");
    seats.assign(first_snake, std::make_unique<RecordingSeat>(turns, game.steps()));
    EXPECT_EQ(take_steps(game, seats, 2), "U .");
}

TEST(Seats, AProgramsAnswerIsUsedOnceAndItsSilenceMeansStraightOn) {
    Commands answers{};
    Game game(setup_for(2));
    Seats seats;
    seats.assign(second_snake, std::make_unique<ProgramSeat>(answers));
    EXPECT_EQ(take_steps(game, seats, 1), "..");
    answers = {up, down};
    EXPECT_EQ(take_steps(game, seats, 2), ".D ..");
}

TEST(Seats, ADeadSnakesSeatIsNotAskedAndItsPersonDoesNotCount) {
    Commands answers{};
    Game game(setup_for(3, /*wraps=*/false));
    Seats seats;
    for (const int number : {1, 2})
        seats.assign(snake_id(number), std::make_unique<ProgramSeat>(answers));
    EXPECT_TRUE(seats.has_living_person(game));

    TurnQueue& turns = *seats[first_snake].turn_queue();
    turns.push(up, right);
    take_steps(game, seats, 6);
    ASSERT_FALSE(game.snake(first_snake).alive());
    EXPECT_FALSE(seats.has_living_person(game));

    turns.push(left, up);
    EXPECT_EQ(take_steps(game, seats, 1), "...");
    EXPECT_EQ(turns.front(), left);
    seats.clear_turns();
    EXPECT_EQ(turns.front(), none);
}

TEST(Seats, InALiveGameKeysReachOnlyThePerson) {
    const std::deque<Recording::Turn> turns{{1, {none, up}}};
    Seats seats;
    seats.assign(second_snake, std::make_unique<RecordingSeat>(turns, 0));
    LiveGame live_game(Game(setup_for(2)), {});
    live_game.set_seats(std::move(seats));

    live_game.steer(first_snake, down, TimePoint());
    live_game.steer(second_snake, down, TimePoint());
    while (live_game.game().steps() == 0) live_game.advance(live_game.deadline().value());
    EXPECT_EQ(live_game.game().snake(first_snake).heading, down);
    EXPECT_EQ(live_game.game().snake(second_snake).heading, up);
}

}  // namespace
}  // namespace serpiente
