#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "core/field.hpp"
#include "formats/recording.hpp"
#include "support/picture.hpp"

namespace {
thread_local int allocations = 0;
thread_local std::size_t bytes_allocated = 0;
}  // namespace

// These replace the standard operators throughout the test program.

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocations;
    bytes_allocated += size;
    return std::malloc(size == 0 ? 1 : size);
}
void* operator new(std::size_t size) {
    if (void* block = operator new(size, std::nothrow)) return block;
    throw std::bad_alloc();
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t) noexcept { std::free(block); }

namespace serpiente {
namespace {

TEST(Step, AllocatesNothingWhileSnakesGrowWrapAndPassThroughPortals) {
    Game game = game_of({.growth = 3}, R"(
        oo>*....
        ........
        Aoo>..A#
        ........)");
    play(game, "..");

    const int before = allocations;
    for (int i = 0; i < 1000; ++i) game.step({});
    EXPECT_EQ(allocations, before);
    EXPECT_EQ(game.steps(), 1001);

    EXPECT_EQ(game.body(game.snake(first_snake)).size(), 6U);
    EXPECT_GT(allocations, before) << "allocations are not being counted";
}

TEST(Step, AllocatesNothingToEatOnABoardThatIsFullOfFood) {
    const auto maze = std::make_shared<Maze>(empty_field({64, 64}, 1, true));
    for (const int side : {1, 2}) {
        Game game({.rules = {.food_size = side, .foods = 64 * 64 - 10}, .maze = maze});
        const int before = allocations;
        for (int i = 0; i < 40; ++i) game.step({});
        EXPECT_EQ(allocations, before);
        EXPECT_GT(game.snake(first_snake).foods_eaten, 10);
    }
}

TEST(Restart, AllocatesNothing) {
    Game game(
        {.rules = xsnake_rules.usual(), .maze = std::make_shared<Maze>(empty_field({20, 9}))});
    const int before = allocations;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        game.step({});
        game.restart(seed);
    }
    EXPECT_EQ(allocations, before);
    EXPECT_EQ(game.steps(), 0);
}

TEST(Recording, IsReadWithoutACopyOfItOrOfItsWords) {
    std::string text = format_header({{.maze = std::make_shared<Maze>(empty_field({4, 4}))}});
    text += "check";
    for (int i = 0; i < 100'000; ++i) text += " 0";

    const std::size_t before = bytes_allocated;
    EXPECT_EQ(parse_recording(text, "words").steps, 0);
    EXPECT_LT(bytes_allocated - before, text.size() / 4);
}

}  // namespace
}  // namespace serpiente
