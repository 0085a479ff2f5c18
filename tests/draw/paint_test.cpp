#include <gtest/gtest.h>

#include "draw/paint/damage.hpp"
#include "draw/paint/packed_image.hpp"
#include "draw/paint/pen.hpp"
#include "draw/smooth/tube.hpp"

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

TEST(Canvas, LaysAnImageOnceOverEachPixelOfARowOfAnyWidth) {
    const Color veil = white.faded(0.5F);
    for (int width = 1; width <= 26; ++width) {
        for (const float opacity : {1.F, 0.5F}) {
            Image strip(width, 2);
            strip.canvas().fill(strip.bounds(), veil);
            Image expected = black_image(30);
            Image actual = black_image(30);
            expected.canvas().fill({2, 1, width, 2}, veil.faded(opacity));
            actual.canvas().draw(strip, {2, 1}, opacity);
            EXPECT_TRUE(actual == expected) << width;
        }
    }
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

TEST(Pen, APolygonHasItsAreaWhicheverWayItGoesRound) {
    // An L of 7 square units, which is concave.
    std::vector<Vec> corners{{-2, -2}, {2, -2}, {2, -1}, {-1, -1}, {-1, 2}, {-2, 2}};
    for (const float angle : {0.F, 0.01F, 0.7F, pi / 2, 4.F}) {
        std::ranges::reverse(corners);
        Image image = black_image(40);
        Pen(image.canvas(), {19.3F, 20}, 5, angle).polygon(corners, white);
        float area = 0;
        for (const Color pixel : image.pixels()) area += pixel.brightness();
        EXPECT_NEAR(area, 7 * 5 * 5, 0.5) << angle;
    }
}

TEST(Pen, APolygonThatIsPaintedInPiecesHasNoSeams) {
    const auto paint = [](Canvas canvas) {
        Pen(canvas, {9.4F, 8}, 15).star({}, 5, 1, 0.4F, white);
    };
    Image whole = black_image(20);
    paint(whole.canvas());
    Image pieces = black_image(20);
    for_each_point({0, 0, 7, 7},
                   [&](Point p) { paint(pieces.canvas().within({3 * p.x, 3 * p.y, 3, 3})); });
    EXPECT_TRUE(pieces == whole);
}

TEST(Damage, CoversAllThatWasAdded) {
    const Rect picture{0, 0, 300, 300};
    Damage damage(picture);
    Image added = black_image(300);
    for (int i = 0; i < 40; ++i) {
        const Rect area{i * 70 % 290, i * 110 % 270, i % 2 == 0 ? 20 : 90, i % 3 == 0 ? 90 : 10};
        damage.add(area);
        added.canvas().fill(area, white);
        Image left = added;
        for (const Rect part : damage.parts()) left.canvas().fill(part, black);
        ASSERT_TRUE(left == black_image(300)) << i;
    }
}

TEST(Damage, HasTheCornerOfAnLOnlyOnce) {
    Damage damage({0, 0, 300, 300});
    damage.add({0, 0, 200, 40});
    damage.add({0, 0, 40, 200});
    ASSERT_EQ(damage.parts().size(), 2);
    EXPECT_FALSE(damage.parts()[0].touches(damage.parts()[1]));
}

TEST(Tube, LooksTheSameWhetherOrNotItsCapsulesAreInOrder) {
    // It winds ever more tightly, and swells and narrows.
    const auto circle = [](int i) {
        const float t = real(i) / 10;
        return Circle{Vec{60, 60} + Vec::at_angle(t * t / 4) * (40 - 6 * t),
                      11 + 4 * std::sin(5 * t)};
    };
    std::vector<Capsule> capsules(60);
    for (int i = 0; Capsule & capsule : capsules) {
        capsule = {circle(i), circle(i + 1)};
        ++i;
    }
    const auto painted = [&] {
        Image image = black_image(120);
        paint_tube(image.canvas(), capsules, {.skin = garden_style.skins[0], .unit = 32});
        return image;
    };
    const Image in_order = painted();
    std::ranges::reverse(capsules);
    EXPECT_TRUE(painted() == in_order);
}

}  // namespace
}  // namespace serpiente
