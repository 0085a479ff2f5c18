#include "window/frame_route.hpp"

#include <gtest/gtest.h>

namespace serpiente {
namespace {

TEST(FrameRoute, UnderAnX11CompositorNoGraphicsLibraryIsLoaded) {
    for (const bool gpu : {false, true}) {
        EXPECT_EQ(lightest_route({.x11 = true, .compositor = true, .gpu = gpu}),
                  FrameRoute::shared_memory);
    }
}

TEST(FrameRoute, WithNoCompositorAGpuKeepsThePictureFromTearing) {
    EXPECT_EQ(lightest_route({.x11 = true, .gpu = true}), FrameRoute::vsync);
    EXPECT_EQ(lightest_route({.x11 = true}), FrameRoute::shared_memory);
}

TEST(FrameRoute, SharedMemoryIsNotAskedOfWaylandWhereSdlHasNone) {
    EXPECT_EQ(lightest_route({.gpu = true}), FrameRoute::vsync);
    EXPECT_EQ(lightest_route({}), FrameRoute::unsynced);
}

}  // namespace
}  // namespace serpiente
