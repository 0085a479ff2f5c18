#include "play/pacer.hpp"

#include <gmock/gmock.h>

namespace serpiente {
namespace {

/// When the next step is due, after one that was due at 1 s is taken `late`.
Duration next_due(Duration late, Duration period) {
    Pacer pacer;
    pacer.start(TimePoint(1s));
    pacer.count_step(TimePoint(1s + late), period);
    return pacer.due() - TimePoint(1s);
}

TEST(Pacer, SmallDelaysNeverAddUp) {
    Pacer pacer;
    pacer.start(TimePoint());
    for (int i = 0; i < 1000; ++i) pacer.count_step(pacer.due() + 7ms, 100ms);
    EXPECT_EQ(pacer.due(), TimePoint(100s));
}

TEST(Pacer, AVeryLateStepIsFollowedByAWholePeriod) {
    EXPECT_EQ(next_due(40ms, 100ms), 100ms);
    EXPECT_EQ(next_due(41ms, 100ms), 141ms);
}

TEST(Pacer, AtTheHighestSpeedTwoStepsNeverComeTogether) {
    EXPECT_EQ(next_due(35ms, 40ms), 40ms);
    EXPECT_EQ(next_due(36ms, 40ms), 76ms);
}

TEST(Pacer, BatchesGrowWithinAFrameAndStartSmallInTheNext) {
    Pacer pacer;
    std::vector<int> sizes;
    for (const auto now : {16ms, 16ms, 16ms, 16ms, 16ms, 16ms, 32ms, 32ms})
        sizes.push_back(pacer.begin_batch(TimePoint(now)));
    EXPECT_THAT(sizes, testing::ElementsAre(1, 2, 3, 4, 6, 8, 1, 2));
}

TEST(Pacer, StepsThatOneFrameHadNoTimeForAreDropped) {
    Pacer pacer;
    pacer.begin_batch(TimePoint(16ms));
    pacer.schedule(TimePoint(1ms));
    EXPECT_TRUE(pacer.is_behind());
    pacer.begin_batch(TimePoint(32ms));
    EXPECT_EQ(pacer.due(), TimePoint(16ms));
}

TEST(Pacer, AStallIsNotMadeUpFor) {
    Pacer pacer;
    pacer.begin_batch(TimePoint(5s));
    EXPECT_EQ(pacer.due(), TimePoint(5s));
}

TEST(Pacer, VeryQuickStepsWaitToBeTakenTogether) {
    Pacer pacer;
    pacer.start(TimePoint(1s));
    pacer.schedule(TimePoint(1001ms));
    EXPECT_FALSE(pacer.is_behind());
    EXPECT_EQ(pacer.next_batch(), TimePoint(1008ms));
    pacer.schedule(TimePoint(1020ms));
    EXPECT_EQ(pacer.next_batch(), TimePoint(1020ms));
}

}  // namespace
}  // namespace serpiente
