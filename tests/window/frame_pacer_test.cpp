#include "window/frame_pacer.hpp"

#include <gtest/gtest.h>

namespace serpiente {
namespace {

constexpr Duration display_frame = 16ms;
constexpr TimePoint start{1h};

TEST(FramePacer, AllowsNoMorePicturesThanTheDisplayHasFramesHoweverManyAreUrgent) {
    for (const int urgent_every : {1, 7, 40, 130}) {
        FramePacer pacer;
        int pictures = 0;
        for (int ms = 0; ms < 1600; ++ms) {
            const TimePoint now{start + ms * 1ms};
            if (now < pacer.next_picture(ms % urgent_every == 0)) continue;
            pacer.count_picture(now, display_frame);
            ++pictures;
        }
        EXPECT_NEAR(pictures, 1600ms / display_frame, 1) << urgent_every;
    }
}

TEST(FramePacer, AKeyJustAfterAPictureIsShownAtOnceInPlaceOfTheNext) {
    FramePacer pacer;
    pacer.count_picture(start, display_frame);
    EXPECT_LE(pacer.next_picture(true), start);
    pacer.count_picture(start + 1ms, display_frame);
    EXPECT_EQ(pacer.next_picture(true), start + display_frame);
    EXPECT_EQ(pacer.next_picture(false), start + 2 * display_frame);
}

TEST(FramePacer, ALatePictureKeepsTheBeatAndARestSavesNothingUp) {
    FramePacer pacer;
    pacer.count_picture(start, display_frame);
    pacer.count_picture(start + display_frame + 3ms, display_frame);
    EXPECT_EQ(pacer.next_picture(false), start + 2 * display_frame);
    pacer.count_picture(start + 1h, display_frame);
    EXPECT_EQ(pacer.next_picture(false), start + 1h + display_frame);
}

}  // namespace
}  // namespace serpiente
