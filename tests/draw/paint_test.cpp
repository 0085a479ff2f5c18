#include <gtest/gtest.h>

#include "draw/paint/packed_image.hpp"
#include "draw/paint/pen.hpp"

namespace serpiente {
namespace {

Image black_image(int side) {
    Image image(side, side);
    image.canvas().fill(image.bounds(), black);
    return image;
}

TEST(PackedImage, GivesBackTheVeryPixelsUnderAnyClip) {
    Image picture = black_image(20);
    Pen(picture.canvas(), {9, 12}, 6).circle({}, 1, white);
    const PackedImage packed(picture);
    for (const Point corner : {Point{0, 0}, Point{-7, 3}, Point{15, -11}, Point{30, 30}}) {
        for (const Rect clip : {Rect{0, 0, 30, 30}, Rect{5, 9, 1, 4}, Rect{8, 2, 13, 20}}) {
            Image expected(30, 30);
            Image actual(30, 30);
            expected.canvas().within(clip).copy(picture, corner);
            packed.copy_to(actual.canvas().within(clip), corner);
            EXPECT_TRUE(actual == expected);
        }
    }
}

TEST(PackedImage, KeepsAFlatPictureInAFewRuns) {
    Image picture = black_image(100);
    picture.canvas().fill({0, 50, 30, 50}, white);
    EXPECT_EQ(PackedImage(picture).run_count(), 3);
}

TEST(Pen, ADiscHasTheAreaOfItsCircleWhereverItFalls) {
    for (const float radius : {1.F, 1.5F, 4.3F, 15.F}) {
        for (const Vec centre : {Vec{20, 20}, Vec{20.5F, 20.5F}, Vec{19.3F, 20.8F}}) {
            Image image = black_image(40);
            Pen(image.canvas(), centre, 1).circle({}, radius, white);
            float area = 0;
            for (const Color pixel : image.pixels()) area += pixel.brightness();
            EXPECT_NEAR(area, pi * radius * radius, 1) << radius;
        }
    }
}

}  // namespace
}  // namespace serpiente
