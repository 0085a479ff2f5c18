#include "play/lobby.hpp"

#include <gtest/gtest.h>

namespace serpiente {
namespace {

TEST(Lobby, HoldsFromTwoToSixSnakesOfWhichFourMayBePeople) {
    Lobby lobby;
    for (int control = 0; control < 6; ++control) lobby.join(control);
    EXPECT_EQ(lobby.people(), 4);
    EXPECT_EQ(lobby.snakes(), 6);

    for (int i = 0; i < 4; ++i) lobby.leave(0);
    for (int i = 0; i < 20; ++i) lobby.change_rival(1, 1);
    EXPECT_EQ(lobby.people(), 1);
    EXPECT_EQ(lobby.snakes(), 2);
}

}  // namespace
}  // namespace serpiente
