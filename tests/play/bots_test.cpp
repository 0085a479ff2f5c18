#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/field.hpp"
#include "formats/recorder.hpp"
#include "play/live_game.hpp"
#include "play/playback.hpp"

namespace serpiente {
namespace {

/// It is ready when the test says so.
class PuppetBot final : public Bot {
public:
    PuppetBot() : Bot("puppet") {}

    void begin_game(const GameHeader&, const Bots&, SnakeId) override {}
    void show(const Game&) override { ready = false; }
    [[nodiscard]] bool is_ready() const override { return ready; }

    bool ready = false;

private:
    BotAnswer answer(const PlayerView&) override {
        EXPECT_TRUE(ready) << "the game would have blocked here";
        return {};
    }
};

GameHeader header_with_bot(int snakes, const RuleSet& rules = pure_rules) {
    return {
        .setup = {rules.usual(), std::make_shared<Maze>(empty_field({30, 30}, snakes)), 1, snakes},
        .mode = Mode::bots,
        .bots = {"puppet"},
        .has_notes = true};
}

TEST(LiveBots, AStepWaitsForABotWithoutBlockingPausingOrHurryingTheNext) {
    for (const int snakes : {1, 2}) {
        const GameHeader header = header_with_bot(snakes);
        const auto bot = std::make_shared<PuppetBot>();
        LiveGame live(Game(header.setup), {});
        live.set_seats(Seats(header, {bot}));
        TimePoint now;
        const auto run_for = [&](Duration time) {
            for (const TimePoint end = now + time; now < end; now += 1ms) live.advance(now);
        };
        live.go(now);
        run_for(5s);
        EXPECT_EQ(live.phase(), LiveGame::Phase::running);
        for (int step = 0; step < 3; ++step) {
            EXPECT_EQ(live.game().steps(), step);
            bot->ready = true;
            run_for(5ms);
            bot->ready = true;
            run_for(100ms);
            EXPECT_EQ(live.game().steps(), step + 1);
            bot->ready = false;
            run_for(600ms);
        }
    }
}

TEST(LiveBots, APersonWhoIsCoiledMaySetOffAnyWayButNeverReversesAfterwards) {
    for (const Direction way : all_directions) {
        LiveGame live(Game(header_with_bot(1, battlesnake_rules).setup), {.crash_grace = false});
        live.steer(first_snake, way, {});
        EXPECT_EQ(live.game().snake(first_snake).heading, way);
        live.steer(first_snake, !way, {});
        live.advance(live.deadline().value());
        EXPECT_NE(live.game().snake(first_snake).move.crash, Crash::self);
    }
}

TEST(Notes, AreReadBackWithTheirStepsWhereverTheFileIsCut) {
    const GameHeader header = header_with_bot(1);
    Game game(header.setup);
    Recorder recorder(game);
    while (game.running()) {
        game.step({});
        if (game.steps() % 3 == 0)
            recorder.record_note(first_snake, fmt::format("for {}\nend", game.steps()));
        recorder.record_step(game);
    }
    const std::string start = format_header(header);
    const std::string text = start + recorder.take();
    for (std::size_t size = start.size(); size <= text.size(); ++size) {
        const Recording recording = parse_recording(text.substr(0, size), "r");
        play_through(recording);
        for (const auto& note : recording.notes)
            EXPECT_EQ(note.text, fmt::format("for {}?end", note.step));
        if (size == text.size()) {
            EXPECT_EQ(std::ssize(recording.notes), game.steps() / 3);
        }
    }
}

}  // namespace
}  // namespace serpiente
