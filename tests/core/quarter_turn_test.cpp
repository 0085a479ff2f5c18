#include "core/quarter_turn.hpp"

#include <gmock/gmock.h>

#include "support/picture.hpp"
#include "support/twisted_game.hpp"

namespace serpiente {
namespace {

Game turned_once(const Game& game) { return game.turned(QuarterTurn(game.setup().maze)); }

TEST(QuarterTurn, TakesTheRightSideToTheTop) {
    const Game game({.maze = maze_of("oo>..#\n......\n.A..A.\n#....."), .seed = 1});
    EXPECT_THAT(turned_once(game).maze().rows(),
                testing::ElementsAre("#...", "..A.", "....", "^...", "..A.", "...#"));
    EXPECT_EQ(turned_once(game).snake(first_snake).heading, Direction::up);
}

void expect_the_same_picture(const Game& game) {
    const QuarterTurn turn(game.setup().maze);
    const Game turned = game.turned(turn);
    for (Cell cell = 0; cell < game.maze().cell_count(); ++cell)
        ASSERT_EQ(turned.board().content(turn.of(cell)), game.board().content(cell));
    ASSERT_EQ(turned.events().all().size(), game.events().all().size());

    for (const Snake& snake : game.snakes()) {
        const auto body = game.body(snake);
        const auto turned_body = turned.body(turned.snake(snake.id));
        ASSERT_EQ(turned_body.size(), body.size());
        for (std::size_t i = 0; i < body.size(); ++i) {
            ASSERT_EQ(turned_body[i].cell, turn.of(body[i].cell));
            ASSERT_EQ(turned_body[i].section.shape(),
                      QuarterTurn::of_bits(body[i].section.shape()));
        }
        // Shields and arrows must face the way that the player will find them to.
        for (const Direction way : all_directions) {
            if (!snake.alive()) break;
            const Move move = game.predict_move(snake, way);
            const Move seen = turned.predict_move(turned.snake(snake.id), QuarterTurn::of(way));
            ASSERT_EQ(seen.target, turn.of(move.target));
            ASSERT_EQ(seen.crash, move.crash);
        }
    }
    ASSERT_EQ(turned_once(turned_once(turned_once(turned))).checksum(), game.checksum());
}

TEST(QuarterTurn, AGameWithAnyTwistIsTheSameGameAndFourTurnsGiveItBack) {
    for (const TwistId twist : all_twists) {
        SCOPED_TRACE(name_of(twist));
        TwistedGame played({twist});
        for (int step = 0; step < 150; ++step, played.step()) {
            if (step % 3 != 0) continue;
            ASSERT_NO_FATAL_FAILURE(expect_the_same_picture(played.game));
        }
    }
}

TEST(QuarterTurn, KeepsLargeFoodAndACrashedSnakeInTheirPlaces) {
    Rules rules;
    rules.food_size = max_food_size;
    Game game({.rules = rules, .maze = std::make_shared<Maze>(empty_field({20, 9})), .seed = 2});
    for (; game.running(); game.step({})) ASSERT_NO_FATAL_FAILURE(expect_the_same_picture(game));
    expect_the_same_picture(game);
}

}  // namespace
}  // namespace serpiente
