#include "window/frame_pacer.hpp"

#include <gtest/gtest.h>

namespace serpiente {
namespace {

constexpr Time display_frame = 16ms;

TEST(FramePacer, AllowsNoMorePicturesThanTheDisplayHasFramesHoweverManyAreUrgent) {
    for (const int urgent_every : {1, 7, 40, 130}) {
        FramePacer pacer;
        int pictures = 0;
        for (int ms = 0; ms < 1600; ++ms) {
            const Time now = 1h + ms * 1ms;
            if (now < pacer.next_picture(ms % urgent_every == 0)) continue;
            pacer.count_picture(now, display_frame);
            ++pictures;
        }
        EXPECT_NEAR(pictures, 1600ms / display_frame, 1) << urgent_every;
    }
}

TEST(FramePacer, AKeyJustAfterAPictureIsShownAtOnceInPlaceOfTheNext) {
    FramePacer pacer;
    pacer.count_picture(1h, display_frame);
    EXPECT_LE(pacer.next_picture(true), 1h);
    pacer.count_picture(1h + 1ms, display_frame);
    EXPECT_EQ(pacer.next_picture(true), 1h + display_frame);
    EXPECT_EQ(pacer.next_picture(false), 1h + 2 * display_frame);
}

TEST(FramePacer, ALatePictureKeepsTheBeatAndARestSavesNothingUp) {
    FramePacer pacer;
    pacer.count_picture(1h, display_frame);
    pacer.count_picture(1h + display_frame + 3ms, display_frame);
    EXPECT_EQ(pacer.next_picture(false), 1h + 2 * display_frame);
    pacer.count_picture(2h, display_frame);
    EXPECT_EQ(pacer.next_picture(false), 2h + display_frame);
}

}  // namespace
}  // namespace serpiente
