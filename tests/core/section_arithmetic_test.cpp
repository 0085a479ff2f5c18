// The four worked examples of the Con Clase tutorial, and the same in a game. properties_test.cpp
// holds the arithmetic to the engine in random games.

#include "core/section_arithmetic.hpp"

#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace serpiente {
namespace {

void expect_tail(unsigned old_tail, unsigned next, unsigned shared, unsigned opposite,
                 int complement, int tail) {
    const TailArithmetic step = work_out_tail(Section(old_tail), Section(next));
    EXPECT_EQ(bits(step.shared), shared);
    EXPECT_EQ(bits(step.opposite), opposite);
    EXPECT_EQ(step.complement.code(), complement);
    EXPECT_EQ(step.tail.code(), tail);
}

StepArithmetic last_step_of(const Game& game) {
    return work_out_last_step(game, game.snake(first_snake)).value_or(StepArithmetic{});
}

TEST(ConClase, Example1ATailMovesOntoAStraightSection) {
    expect_tail(0b0111, 0b1010, 0b0010, 0b1000, 0b0111, 0b0111);
}

TEST(ConClase, Example2ATailMovesOntoABend) {
    expect_tail(0b1011, 0b1100, 0b1000, 0b0010, 0b1101, 0b1101);
}

TEST(ConClase, Example3ANeckInheritsTheFifthBit) {
    EXPECT_EQ(Section::head(Direction::right).with_bulge().code(), 0b10010);
    const NeckArithmetic step = work_out_neck(Section(0b10010), Direction::right);
    EXPECT_EQ(bits(step.old_direction), 0b00010U);
    EXPECT_EQ(bits(step.came_from), 0b01000U);
    EXPECT_EQ(step.sum.code(), 0b01010);
    EXPECT_EQ(step.neck.code(), 0b11010);
}

TEST(ConClase, Example4ATailInheritsTheFifthBit) {
    expect_tail(0b00111, 0b11010, 0b00010, 0b01000, 0b00111, 0b10111);
}

TEST(ConClase, ASnakeThatCameFromBelowAndTurnsLeftMakesSeccion1) {
    EXPECT_EQ(work_out_neck(Section::head(Direction::up), Direction::left).neck.code(), 12);
}

TEST(ConClase, TheOldTailsFifthBitPlaysNoPart) {
    expect_tail(0b10111, 0b01010, 0b0010, 0b1000, 0b0111, 0b00111);
    expect_tail(0b10111, 0b11010, 0b0010, 0b1000, 0b0111, 0b10111);
}

TEST(ConClase, AStepHasNoTailArithmeticIfTheSnakeGrewAndNoneAtAllIfItCrashed) {
    Game game = game_of(conclase_rules.usual(), R"(
        #########
        #.......#
        #oo>*...#
        #.......#
        #.......#
        #########)");
    EXPECT_FALSE(work_out_last_step(game, game.snake(first_snake)));
    play(game, "R");
    EXPECT_EQ(last_step_of(game).neck.neck.code(), 10);
    EXPECT_FALSE(last_step_of(game).tail);
    play(game, "U");
    EXPECT_EQ(last_step_of(game).neck.neck.code(), 16 + 9);
    EXPECT_TRUE(last_step_of(game).tail);
    play(game, "U");
    EXPECT_FALSE(work_out_last_step(game, game.snake(first_snake)));
}

TEST(ConClase, TheOldTailKeepsItsFifthBitThoughTheHeadHasTakenItsCell) {
    Game game = game_of(classic_rules.usual(), R"(
        ......
        oo>*..
        ......
        ......)");
    play(game, "R D L U R");
    EXPECT_EQ(last_step_of(game).tail.value_or(TailArithmetic{}).old_tail.code(), 16 + 14);
}

TEST(ConClase, ItsRulesAreClassicButThatFollowingTheTailKills) {
    Rules rules = conclase_rules.at_speed(classic_rules.rules.speed);
    rules.tail_is_free = true;
    EXPECT_EQ(rules, classic_rules.usual());
    EXPECT_EQ(conclase_rules.usual().step_ms, 200);

    for (const RuleSet* set : {&classic_rules, &conclase_rules}) {
        Game game = game_of(set->usual(), R"(
            ......
            oo>*..
            ......
            ......)");
        play(game, "R D L U");
        EXPECT_EQ(game.running(), set == &classic_rules);
    }
}

}  // namespace
}  // namespace serpiente
