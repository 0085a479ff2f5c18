#include "frontend/swipe_reader.hpp"

#include <gmock/gmock.h>

#include <random>

#include "formats/enum_names.hpp"

namespace serpiente {
namespace {

/// A finger's path, built as a turtle draws. Angles are in degrees, clockwise from the right.
class FingerPath {
public:
    explicit FingerPath(float degrees) : angle_(degrees * pi / 180) {}

    FingerPath& line(float length) { return curve(length, 0); }
    FingerPath& arc(float radius, float degrees) {
        return curve(radius * std::abs(degrees) * pi / 180, degrees);
    }
    FingerPath& corner(float degrees) {
        angle_ += degrees * pi / 180;
        return *this;
    }

    /// The turns, such as "UL", when the screen reports every `pitch` points with some jitter.
    [[nodiscard]] std::string turns(std::size_t pitch) const {
        std::mt19937 random(7);
        const auto jitter = [&] { return real(random() % 100) / 100 - 0.5F; };
        SwipeReader reader({}, 15, {});
        std::string letters;
        for (std::size_t i = 0; i < points_.size() + pitch; i += pitch) {
            const Vec place = points_[std::min(i, points_.size() - 1)] + Vec{jitter(), jitter()};
            for (const Direction turn : reader.move_to(place, {})) letters += command_letter(turn);
        }
        if (reader.lift() != Direction::none) letters += command_letter(reader.lift());
        return letters;
    }

private:
    FingerPath& curve(float length, float degrees) {
        for (int i = 0; i < rounded(length); ++i)
            points_.push_back(corner(degrees / length).points_.back() + Vec::at_angle(angle_));
        return *this;
    }

    float angle_;
    std::vector<Vec> points_{{}};
};

constexpr float upwards = -90;

void expect_turns(const FingerPath& path, const std::string& turns) {
    for (const std::size_t pitch : {1, 5, 12}) EXPECT_EQ(path.turns(pitch), turns) << pitch;
}

TEST(Swipes, AStraightOneIsOneTurnHoweverLongAndASlipIsNone) {
    expect_turns(FingerPath(upwards).line(13), "");
    expect_turns(FingerPath(upwards).line(18), "U");
    expect_turns(FingerPath(180).line(400), "L");
    expect_turns(FingerPath(38).line(20), "R");
    expect_turns(FingerPath(38).line(300), "R");
}

TEST(Swipes, AThumbsArcIsOneTurn) {
    for (const float radius : {75.F, 120.F, 200.F}) {
        for (const float bend : {-100.F, -60.F, 45.F, 70.F, 90.F}) {
            SCOPED_TRACE(std::to_string(radius) + " " + std::to_string(bend));
            expect_turns(FingerPath(upwards).arc(radius, bend), "U");
            expect_turns(FingerPath(10).line(30).arc(radius, bend), "R");
        }
    }
}

TEST(Swipes, ASmallHookAtTheEndIsNoTurn) {
    for (const float length : {25.F, 60.F, 150.F}) {
        for (const float bend : {-135.F, -90.F, 70.F, 90.F, 180.F}) {
            SCOPED_TRACE(std::to_string(length) + " " + std::to_string(bend));
            expect_turns(FingerPath(upwards).line(length).corner(bend).line(22), "U");
            expect_turns(FingerPath(upwards).line(length).arc(8, bend), "U");
        }
    }
}

TEST(Swipes, AnLIsTwoTurnsAndAUIsThreeLegs) {
    for (const float radius : {2.F, 15.F, 35.F}) {
        SCOPED_TRACE(radius);
        expect_turns(FingerPath(upwards).line(22).arc(radius, -90).line(36), "UL");
        expect_turns(FingerPath(upwards + 15).line(120).arc(radius, 85).line(100), "UR");
        expect_turns(FingerPath(0).line(60).arc(radius, 90).line(34).arc(radius, 90).line(60),
                     "RDL");
    }
    expect_turns(FingerPath(0).line(60).arc(28, 180).line(60), "RDL");
}

TEST(Swipes, AFingerThatRestsNeedsNoCornerAndNoLongLeg) {
    SwipeReader reader({}, 15, {});
    EXPECT_THAT(reader.move_to({40, 0}, TimePoint(50ms)), testing::ElementsAre(Direction::right));
    EXPECT_THAT(reader.move_to({40, 18}, TimePoint(400ms)), testing::ElementsAre(Direction::down));
}

}  // namespace
}  // namespace serpiente
