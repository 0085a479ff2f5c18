#include "core/section.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/picture.hpp"

namespace serpiente {
namespace {

using enum Direction;
using Codes = std::vector<int>;

TEST(Direction, TheOppositeIsARotationByTwoBits) {
    EXPECT_EQ(!up, down);
    EXPECT_EQ(!right, left);
    EXPECT_EQ(!down, up);
    EXPECT_EQ(!left, right);
    EXPECT_EQ(!none, none);
}

TEST(Section, TheFourteenShapesHaveCodesOfTheirOwn) {
    std::set<int> heads;
    std::set<int> bodies;
    std::set<int> tails;
    for (const Direction out : all_directions) {
        heads.insert(Section::head(out).code());
        tails.insert(Section::tail(out).code());
        for (const Direction in : all_directions) {
            if (in != !out) bodies.insert(Section::body(in, out).code());
        }
    }
    EXPECT_EQ(heads, (std::set{1, 2, 4, 8}));
    EXPECT_EQ(bodies, (std::set{3, 5, 6, 9, 10, 12}));
    EXPECT_EQ(tails, (std::set{7, 11, 13, 14}));
}

TEST(Section, ABendPassesFromHeadToTail) {
    Game game = game_of({}, R"(
        ...^
        ...o
        ...o
        *...)");
    EXPECT_EQ(sections_of(game), (Codes{1, 5, 11}));
    play(game, "L");
    EXPECT_EQ(sections_of(game), (Codes{8, 12, 11}));
    play(game, "L");
    EXPECT_EQ(sections_of(game), (Codes{8, 10, 13}));
}

TEST(Section, ABulgeStaysOnItsCellUntilTheTailLeaves) {
    Game game = game_of({}, R"(
        .........
        oo>.*....
        .........
        .........
        .........)");
    play(game, "R");
    EXPECT_EQ(sections_of(game), (Codes{2, 10, 7}));
    play(game, "R");
    EXPECT_EQ(sections_of(game), (Codes{18, 10, 10, 7}));
    play(game, "R");
    EXPECT_EQ(sections_of(game), (Codes{2, 26, 10, 7}));
    play(game, "R");
    EXPECT_EQ(sections_of(game), (Codes{2, 10, 26, 7}));
    play(game, "R");
    EXPECT_EQ(sections_of(game), (Codes{2, 10, 10, 23}));
    play(game, "R");
    EXPECT_EQ(sections_of(game), (Codes{2, 10, 10, 7}));
}

}  // namespace
}  // namespace serpiente
