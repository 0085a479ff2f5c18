#include <gtest/gtest.h>

#include "app/ui/xray.hpp"
#include "support/twisted_game.hpp"

namespace serpiente {
namespace {

TEST(XrayWithTwists, ALockIsWallAndAKeyIsAnExtraAndBothKeepTheirPictures) {
    const Game game = TwistedGame({TwistId::keys}).game;
    const Xray xray = xray_of(game);
    const XrayCell lock = xray.cells[game.board().items(ItemKind::lock).front().cell];
    const XrayCell key = xray.cells[game.board().items(ItemKind::key).front().cell];
    EXPECT_EQ(lock.contents, pantalla::wall);
    EXPECT_EQ(key.contents, pantalla::extra);
    EXPECT_TRUE(lock.has_picture && key.has_picture);
}

TEST(XrayWithTwists, TheCardsSayWhyAFlipHasNoArithmetic) {
    TwistedGame played({TwistId::flip});
    while (played.game.running() && !played.game.snake(first_snake).move.reshaped) played.step();
    EXPECT_EQ(xray_of(played.game).neck.note, "A twist turned the snake round or cut it short.");
    played.step();
    const Xray standing = xray_of(played.game);
    EXPECT_EQ(standing.tail.note, "The snake stood still, so no code changed.");
    EXPECT_TRUE(standing.neck.rows.empty());
}

}  // namespace
}  // namespace serpiente
