#include <algorithm>
#include <cmath>

#include "app/messages.hpp"
#include "app/screens/screens.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

// Speeds are powers of two: -2 is a quarter of the game's own, and 6 is 64 times it.
constexpr int slowest = -2;
constexpr int fastest = 6;
constexpr Time shortest_wait = 16ms;

class ReplayScreen : public Screen {
public:
    ReplayScreen(Context& shared, std::shared_ptr<VerifiedGame> recorded)
        : Screen(shared),
          recorded_(std::move(recorded)),
          game_(recorded_->last),
          names_(snake_names(recording().header)) {
        jump(0);
    }

    void appear() override {
        if (game_.steps() == 0) due_ = context.now + 500ms;
    }

    Page page() override {
        const GameHeader& header = recording().header;
        Page page{.layout = Page::Layout::replay};
        page.text = game_title(header.rule_set, header.maze_name, header.setup.rules.speed);
        if (!header.players.empty()) page.text = header.players.front() + " · " + page.text;
        if (!header.date.empty()) page.text += " · " + local_date(header.date);
        if (recording().result.empty() && !recording().stopped)
            page.text += " · " + tr("unfinished");

        std::string speed = speed_ == slowest ? "¼" : "½";
        if (speed_ >= 0) speed = std::to_string(1 << speed_);
        page.hints = {context.hint({Action::confirm}, due_ ? tr("Pause") : tr("Watch")),
                      context.hint({Action::left, Action::right}, tr("Step")),
                      context.hint({Action::down, Action::up}, tr("Speed {}×", speed))};
        if (context.gamepad_in_use) {
            page.hints.push_back(context.hint({Action::earlier, Action::later}, tr("Skip")));
        }
        if (can_race()) page.hints.push_back(context.hint({Action::other}, tr("Race its ghost")));
        page.hints.push_back(context.hint({Action::back}, tr("Back")));
        return page;
    }

    [[nodiscard]] Scene scene() const override {
        Scene scene{.game = &game_,
                    .moving = due_.has_value(),
                    .total_steps = recording().steps,
                    .names = names_};
        if (due_ && gliding_) {
            scene.progress =
                std::clamp(1 - seconds(*due_ - context.now) / seconds(period()), 0.F, 1.F);
        }
        return scene;
    }

    bool handle(Input input) override {
        const int leap = std::max(10, recording().steps / 10);
        switch (input.action) {
            case Action::confirm:
            case Action::pause:
                if (!input.repeat) toggle_pause();
                break;
            case Action::left:
            case Action::right:
                due_.reset();
                jump(game_.steps() + offset(input.direction()).x);
                break;
            case Action::up:
            case Action::down:
                speed_ = std::clamp(speed_ - offset(input.direction()).y, slowest, fastest);
                if (due_) due_ = std::min(*due_, context.now + period());
                break;
            case Action::earlier:
            case Action::later:
                jump(game_.steps() + (input.action == Action::later ? leap : -leap));
                break;
            case Action::first:
            case Action::last:
                jump(input.action == Action::last ? recording().steps : 0);
                break;
            case Action::other:
                if (!can_race()) break;
                due_.reset();
                context.open(play_screen(context, race_against(recorded_)));
                break;
            default:
                return false;
        }
        return true;
    }

    void seek(float position) override {
        jump(static_cast<int>(std::lround(static_cast<double>(position) * recording().steps)));
    }

    void interrupt() override { due_.reset(); }

    bool advance() override {
        if (!due_) return false;
        Time due = context.now - *due_ > 1s ? context.now : *due_;  // A stall is not made up for.
        for (; due <= context.now; due += period()) {
            if (game_.steps() == recording().steps) {
                due_.reset();
                return true;
            }
            recorded_->timeline.advance(game_);
            gliding_ = true;
            for (const Cue cue : cues_.after_step(game_)) {
                if (speed_ <= 1) context.play(cue);
            }
        }
        due_ = due;
        return false;
    }

    [[nodiscard]] std::optional<Time> deadline() const override {
        if (!due_ || period() >= shortest_wait) return due_;
        return std::max(*due_, context.now + shortest_wait);
    }

private:
    [[nodiscard]] const Recording& recording() const { return recorded_->replay.recording; }
    [[nodiscard]] bool can_race() const { return game_.snakes().size() == 1; }

    [[nodiscard]] Time period() const {
        return Time(game_.rules().step_ms * 4ms) / (1 << (speed_ - slowest));
    }

    void toggle_pause() {
        if (due_) return due_.reset();
        if (game_.steps() == recording().steps) jump(0);
        gliding_ = false;
        due_ = context.now;
    }

    void jump(int step) {
        game_ = recorded_->timeline.at(step);
        gliding_ = false;
        cues_ = CueFinder(recording().header.people());
        cues_.after_step(game_);
    }

    std::shared_ptr<VerifiedGame> recorded_;
    Game game_;
    std::vector<std::string> names_;
    CueFinder cues_;
    std::optional<Time> due_;  // When the next step is shown; never, while paused.
    bool gliding_ = false;     // Whether the game got here by a step and not by a jump.
    int speed_ = 0;
};

}  // namespace

std::unique_ptr<Screen> replay_screen(Context& context, std::shared_ptr<VerifiedGame> game) {
    return std::make_unique<ReplayScreen>(context, std::move(game));
}

}  // namespace serpiente
