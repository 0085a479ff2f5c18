#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "support/picture.hpp"

namespace {
thread_local int allocations = 0;
}  // namespace

// These replace the standard operators throughout the test program.

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocations;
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

    EXPECT_EQ(game.body(game.snake(0)).size(), 6U);
    EXPECT_GT(allocations, before) << "allocations are not being counted";
}

}  // namespace
}  // namespace serpiente
