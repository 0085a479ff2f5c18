#include "play/lobby.hpp"

#include <gtest/gtest.h>

namespace serpiente {
namespace {

TEST(Lobby, HoldsUpToSixSnakesOfWhichFourMayBePeople) {
    Lobby lobby;
    for (int control = 0; control < 6; ++control) lobby.join(control);
    EXPECT_EQ(lobby.people(), 4);
    EXPECT_EQ(lobby.snakes(), 6);

    for (int i = 0; i < 4; ++i) lobby.leave(0);
    EXPECT_EQ(lobby.people(), 1);
}

TEST(Lobby, ARivalLeavesPastItsLastStrengthOnlyIfItMay) {
    MatchOptions match{.rivals = {Strength::hard}};
    match.change_strength(0, 1, false);
    EXPECT_EQ(match.rivals, std::vector{Strength::easy});
    match.change_strength(0, -1, true);
    EXPECT_TRUE(match.rivals.empty());
}

}  // namespace
}  // namespace serpiente
