#include "play/playback.hpp"

#include <gmock/gmock.h>

#include "support/sample_recording.hpp"

namespace serpiente {
namespace {

using sample_recording::outcome_with;
using sample_recording::result;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Playback, NamesWhatDiffersAndTheStep) {
    EXPECT_THAT(outcome_with("seed = 1", "seed = 2"),
                StartsWith("r:26: the checksum differs at step 0: the file has 0362c4d3"));
    EXPECT_THAT(outcome_with("UR", "DR"), StartsWith("r:28: the checksum differs at step 4"));
    EXPECT_THAT(outcome_with("score=1", "score=9"),
                StartsWith("r:28: the result differs at step 4"));
    EXPECT_EQ(outcome_with("UR", "UU"),
              "r:28: the checksum differs at step 4: playing it ends the game at step 2");
}

TEST(Playback, UsesTheStoredValuesAndNotTheRuleSetsName) {
    EXPECT_EQ(outcome_with("rules = pure", "rules = xsnake"), result);
    EXPECT_THAT(outcome_with("points = 1", "points = 2"), HasSubstr("differs at step 0"));
}

}  // namespace
}  // namespace serpiente
