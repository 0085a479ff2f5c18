#include "core/events.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/field.hpp"
#include "formats/enum_names.hpp"
#include "support/picture.hpp"

namespace serpiente {
namespace {

std::string kind_name(const Item& item) { return std::string(kind_name(item.kind)); }

std::string in_words(const Turned& event) {
    return fmt::format("{} turned {}", int{event.snake}, command_letter(event.command));
}
std::string in_words(const Crashed& event) {
    constexpr std::array causes{"nothing", "a wall", "itself", "another", "a head"};
    return fmt::format("{} hit {}", int{event.snake}, causes.at(static_cast<int>(event.cause)));
}
std::string in_words(const Ate& event) {
    return fmt::format("{} ate {} for {}", int{event.snake}, kind_name(event.item), event.points);
}
std::string in_words(const Appeared& event) { return kind_name(event.item) + " appeared"; }
std::string in_words(const Expired& event) { return kind_name(event.item) + " expired"; }
std::string in_words(const Moved& event) { return kind_name(event.item) + " moved"; }
std::string in_words(const Triggered& event) {
    return std::string(name_of(event.twist)) + " acted";
}

/// Plays the moves, and describes the events of the last.
std::string events_after(Game& game, std::string_view moves) {
    play(game, moves);
    std::string text;
    for (const Event& event : game.events().all())
        text += std::visit([](const auto& one) { return in_words(one); }, event) + ". ";
    return text;
}

TEST(Events, OnlyACommandThatChangesTheCourseIsATurn) {
    Game game = game_of({}, R"(
        .....
        .....
        oo>..
        *....)");
    EXPECT_EQ(events_after(game, ""), "");
    EXPECT_EQ(events_after(game, "U"), "0 turned U. ");
    for (const auto* straight_on : {".", "U", "D"}) EXPECT_EQ(events_after(game, straight_on), "");
}

TEST(Events, ComeInTheOrderOfThePhasesAndNameTheItems) {
    Game game = game_of({.points = 7}, R"(
        ..*.
        oo>.
        ....
        ....)");
    const Item eaten = game.food().front();
    EXPECT_EQ(events_after(game, "U"), "0 turned U. 0 ate food for 7. food appeared. ");
    EXPECT_EQ(std::get<Ate>(game.events().all()[1]).item, eaten);
    EXPECT_EQ(std::get<Appeared>(game.events().all()[2]).item, game.food().front());
}

TEST(Events, AFatalTurnIsReportedWithItsCrash) {
    Game game = game_of({}, R"(
        ..#.
        oo>.
        ....
        *...)");
    EXPECT_EQ(events_after(game, "U"), "0 turned U. 0 hit a wall. ");
}

TEST(Events, EachCrashIsReportedOnceWithItsCause) {
    Game game = game_of({}, R"(
        oo>.<oo
        oo>....
        oo>....
        oo>....
        *......)");
    EXPECT_EQ(events_after(game, "...U."),
              "3 turned U. 0 hit a head. 1 hit a head. 3 hit another. ");
    EXPECT_EQ(events_after(game, "UU.U."), "");
}

TEST(Events, SnakesThatShareALargeFoodBothEatIt) {
    Game game = game_of({.food_size = 2}, R"(
        oo>**.
        oo>**.
        ......
        ......)");
    const Item shared = game.food().front();
    EXPECT_EQ(events_after(game, ".."), "0 ate food for 1. 1 ate food for 1. food appeared. ");
    game.events().each<Ate>([&](const Ate& ate) { EXPECT_EQ(ate.item, shared); });
}

TEST(Events, AnExtraAppearsAndExpires) {
    const auto maze = std::make_shared<Maze>(empty_field({60, 60}, 1, /*wraps=*/true));
    Game game({.rules = {.extras = true}, .maze = maze, .seed = 1});
    std::string all;
    while (game.steps() < Extras::max_wait + Extras::full_life) all += events_after(game, ".");
    EXPECT_EQ(all, "extra appeared. extra expired. ");
}

TEST(Events, OfManyNewFoodsOnlyTheFirstAreReported) {
    // The board is full of food, and the first snake leaves much room when it dies.
    const auto maze = std::make_shared<Maze>(empty_field({60, 9}, 3));
    Game game({.rules = {.foods = max_foods}, .maze = maze, .snakes = 3});
    while (game.steps() < 30) game.step({});
    play(game, "U..");
    const std::size_t foods = game.food().size();
    play(game, "...");
    ASSERT_FALSE(game.snake(first_snake).alive());
    EXPECT_GT(game.food().size(), foods + 30);

    int reported = 0;
    game.events().each<Appeared>([&](const Appeared&) { ++reported; });
    EXPECT_EQ(reported, StepEvents::max_new_foods);
}

}  // namespace
}  // namespace serpiente
