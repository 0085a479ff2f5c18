#include "draw/gif.hpp"

#include <gmock/gmock.h>

#include "draw/gif_colors.hpp"
#include "draw/gif_frames.hpp"
#include "draw/gif_writer.hpp"
#include "formats/recorder.hpp"
#include "pilot/pilot.hpp"
#include "play/new_game.hpp"
#include "store/maze_library.hpp"
#include "store/saved_games.hpp"
#include "store/themes.hpp"
#include "store/verifier.hpp"
#include "support/errors.hpp"
#include "support/gif_decoder.hpp"

namespace serpiente {
namespace {

class Gif : public testing::Test {
protected:
    [[nodiscard]] std::string make(StepRange steps, std::string_view theme = "garden",
                                   SnakeStyle style = {}) const {
        GifMaker maker(game, steps, load_built_in_theme(theme), style);
        while (!maker.advance()) {
        }
        return maker.take();
    }

    /// The largest difference in any channel of any pixel.
    static int worst_difference(const Image& a, const Image& b) {
        int worst = 0;
        for (std::size_t i = 0; i < a.pixels().size(); ++i) {
            const std::uint32_t x = a.pixels()[i].argb;
            const std::uint32_t y = b.pixels()[i].argb;
            for (unsigned shift = 0; x != y && shift < 32; shift += 8) {
                worst = std::max(worst, std::abs(static_cast<int>(x >> shift & 255U) -
                                                 static_cast<int>(y >> shift & 255U)));
            }
        }
        return worst;
    }

    // The default field, at 130 ms a step. The snake crashes at step 880.
    std::shared_ptr<VerifiedGame> game =
        verify(load_recording(SERPIENTE_SOURCE "/tests/golden/samples/classic.replay"));
};

TEST_F(Gif, TenSecondsOfTheDefaultFieldTakeUnderAMegabyteInEveryTheme) {
    for (const std::string_view theme : built_in_themes)
        EXPECT_LT(make({803, 880}, theme).size(), 1'000'000U) << theme;
    for (const int from : {50, 500})  // A short snake, and one whose markings slide in a window.
        EXPECT_LT(make({from, from + 77}).size(), 1'000'000U) << from;
}

TEST_F(Gif, AFastGameInTheDarkIsMadeSmallerUntilItIsUnderAMegabyte) {
    const GameHeader header =
        plan_game({.speed = 9, .twists = {TwistId::dark}, .seed = 2}, find_maze("empty", {}));
    Game played(header.setup);
    Recorder recorder(played);
    for (const auto pilot = make_explorer(); played.running() && played.steps() < 300;) {
        played.step({pilot->steer({played, first_snake})});
        recorder.record_step(played);
    }
    const std::string text = format_header(header) + recorder.take();
    game = verify({text, parse_recording(text, "dark")});
    const StepRange steps = choose_steps(*game, 0, std::nullopt, 10s);
    ASSERT_GT(playing_time(*game, steps), 9900ms);
    EXPECT_LT(make(steps).size(), 1'000'000U);
}

TEST_F(Gif, EveryFrameShowsWhatWasPaintedAtItsTime) {
    for (const std::string_view theme : {"garden", "pixel"}) {
        const std::vector<GifFrame> frames = decode_gif(make({877, 880}, theme));
        ASSERT_GE(frames.size(), 4U) << theme;

        GifFrames painted(game, {877, 880}, load_built_in_theme(theme), {});
        while (!painted.at_end()) painted.paint_next();  // The GIF is the second pass.
        painted.rewind();
        for (const GifFrame& frame : frames) {
            for (auto left = frame.milliseconds * 1ms; left > 0ms; left -= painted.frame_time())
                painted.paint_next();
            ASSERT_EQ(frame.picture.bounds(), painted.picture().bounds());
            ASSERT_LT(worst_difference(frame.picture, painted.picture()), 80) << theme;
        }
        EXPECT_TRUE(painted.at_end()) << theme;
    }
}

TEST_F(Gif, ItKeepsTheGamesSpeedWithDelaysThatBrowsersHonour) {
    const std::vector<GifFrame> frames = decode_gif(make({100, 106}));
    ASSERT_GE(frames.size(), 6U * 4);  // The snake glides through each step.
    int total = 0;
    for (const GifFrame& frame : frames) {
        EXPECT_GE(frame.milliseconds, 20);
        total += frame.milliseconds;
    }
    EXPECT_EQ(total, 300 + 6 * 130 + 1500);
    EXPECT_GE(frames.back().milliseconds, 500);
}

TEST_F(Gif, ACrashDoesNotShakeTheBoard) {
    const std::vector<GifFrame> frames = decode_gif(make({879, 880}));
    ASSERT_FALSE(frames.empty());
    const Rect far_wall{frames.front().picture.width() - 40, 100, 40, 100};
    for (const GifFrame& frame : frames)
        ASSERT_TRUE(frame.picture.part(far_wall) == frames.front().picture.part(far_wall));
}

TEST_F(Gif, ASingleStepIsOneFrame) { EXPECT_EQ(decode_gif(make({0, 0}, "lcd")).size(), 1U); }

TEST_F(Gif, TheSnakeHasThePlayersStyle) {
    EXPECT_NE(make({5, 5}, "garden", {.color = SnakeColor{1}}), make({5, 5}));
}

TEST_F(Gif, ProgressRisesInSmallStepsToOne) {
    GifMaker maker(game, {0, 20}, load_built_in_theme("lcd"));
    float before = maker.progress();
    EXPECT_EQ(before, 0);
    for (bool done = false; !done; before = maker.progress()) {
        done = maker.advance();
        ASSERT_GE(maker.progress(), before);
        ASSERT_LT(maker.progress(), before + (done ? 0.15F : 0.01F));  // It keeps some for a retry.
    }
    EXPECT_EQ(before, 1);
}

TEST_F(Gif, AnEndThatIsNotGivenIsAsFarAsFits) {
    EXPECT_EQ(choose_steps(*game, {}, {}), (StepRange{880 - 461, 880}));
    EXPECT_EQ(choose_steps(*game, 10, {}, 1300ms), (StepRange{10, 20}));
    EXPECT_EQ(choose_steps(*game, {}, 30, 1299ms), (StepRange{21, 30}));
    EXPECT_EQ(choose_steps(*game, {}, 30), (StepRange{0, 30}));
    EXPECT_EQ(choose_steps(*game, 880, {}), (StepRange{880, 880}));
}

TEST_F(Gif, MoreThanAMinuteIsRefused) {
    EXPECT_EQ(error_from([&] { return make({0, 462}); }), "that is too long for a GIF");
}

TEST(GifColors, AFlatAreaKeepsItsVeryColourAmongMany) {
    GifColors colors;
    for (std::uint32_t i = 0; i < 4096; ++i) colors.count(rgb(i * 4093));
    for (int i = 0; i < 100'000; ++i) colors.count(rgb(0xAAD751));
    while (!colors.is_complete()) colors.choose_next();
    EXPECT_EQ(colors.chosen().size(), GifColors::most);
    EXPECT_EQ(colors.chosen()[colors.index_of(rgb(0xAAD751))], rgb(0xAAD751));
}

TEST(GifColors, AColourThatWasNeverCountedGetsTheNearest) {
    GifColors colors;
    for (const Color color : {black, white}) colors.count(color);
    while (!colors.is_complete()) colors.choose_next();
    EXPECT_EQ(colors.chosen()[colors.index_of(rgb(0xC0C0C0))], white);
    EXPECT_EQ(colors.chosen()[colors.index_of(rgb(0x404040))], black);
}

TEST(GifWriter, AFrameThatChangesNothingLengthensTheOneBefore) {
    GifWriter writer({2, 1}, std::array{black, white});
    writer.set({0, 0}, 0);
    writer.set({1, 0}, 0);
    writer.add_frame(30ms);
    writer.add_frame(30ms);
    writer.set({1, 0}, 1);
    writer.add_frame(30ms);

    const std::string bytes = writer.finish();
    EXPECT_THAT(bytes, testing::HasSubstr("NETSCAPE2.0"));
    const std::vector<GifFrame> frames = decode_gif(bytes);
    ASSERT_EQ(frames.size(), 2U);
    EXPECT_EQ(frames[0].milliseconds, 60);
    EXPECT_THAT(frames[0].picture.pixels(), testing::ElementsAre(black, black));
    EXPECT_EQ(frames[1].milliseconds, 30);
    EXPECT_THAT(frames[1].picture.pixels(), testing::ElementsAre(black, white));
}

}  // namespace
}  // namespace serpiente
