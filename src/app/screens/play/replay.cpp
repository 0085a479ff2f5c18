#include <algorithm>
#include <cmath>

#include "app/online/lineup.hpp"
#include "app/screens/play/xray_key.hpp"
#include "app/screens/screens.hpp"
#include "app/screens/sharing/sharing.hpp"
#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"
#include "app/ui/notes.hpp"
#include "store/sprints.hpp"

namespace serpiente {
namespace {

// Speeds are powers of two: -2 is a quarter of the game's own, and 6 is 64 times it.
constexpr int slowest = -2;
constexpr int fastest = 6;
constexpr Duration shortest_wait = 16ms;

/// Shows a recording, at any speed and from any step.
class ReplayScreen : public Screen {
public:
    ReplayScreen(Context& shared, std::shared_ptr<VerifiedGame> recorded, std::optional<int> step,
                 Look look)
        : Screen(shared),
          recorded_(std::move(recorded)),
          game_(recorded_->last),
          names_(snake_names(recording().header)),
          looks_(distinct_looks(recording().header.looks)),
          notes_(recording()),
          look_(look),
          plays_at_once_(!step) {
        jump(step.value_or(0));
    }

    void appear() override {
        if (plays_at_once_ && game_.steps() == 0) due_ = context.now + 500ms;
    }

    [[nodiscard]] Page page() const override {
        const GameHeader& header = recording().header;
        std::string caption = game_title(header);
        if (!header.players.empty() && !header.players.front().empty())
            caption = header.players.front() + " · " + caption;
        if (!header.date.empty()) caption += " · " + local_date(header.date);
        if (recording().result.empty() && !recording().stopped) caption += " · " + tr("unfinished");
        if (std::string deaths = last_deaths_without_notes(scene()); !deaths.empty())
            caption = std::move(deaths);
        Page page{.body = ReplayBody{caption, due_ ? "" : notes_in_words()}};

        std::string speed = speed_ == slowest ? "¼" : "½";
        if (speed_ >= 0) speed = std::to_string(1 << speed_);
        page.hints = {context.keys.hint({Action::confirm}, due_ ? tr("Pause") : tr("Watch")),
                      context.keys.hint({Action::left, Action::right}, tr("Step")),
                      context.keys.hint({Action::down, Action::up}, tr("Speed {}×", speed))};
        if (context.keys.gamepad_in_use) {
            page.hints.push_back(context.keys.hint({Action::earlier, Action::later}, tr("Skip")));
        }
        if (can_race())
            page.hints.push_back(context.keys.hint({Action::secondary}, tr("Race its ghost")));
        // A small window has no room for both this and the X-ray.
        if (!context.xray) page.hints.push_back(context.keys.hint({share_action()}, tr("Share")));
        page.hints.push_back(xray_hint(context));
        page.hints.push_back(context.keys.hint({Action::back}, tr("Back")));
        return page;
    }

    [[nodiscard]] Scene scene() const override {
        Scene scene{.game = &game_,
                    .moving = due_.has_value(),
                    .total_steps = recording().steps,
                    .names = names_,
                    .bots = bot_snakes(recording().header),
                    .notes = notes_.at(game_),
                    .xray = context.xray,
                    .queued_turns = {recorded_->timeline.next_command(game_, first_snake)},
                    .as_published = recording().header.mode == Mode::original,
                    .sprint = sprint_clock(game_),
                    .looks = looks_};
        if (!recording().header.is_all_computer() && looks_.empty())
            scene.own = first_snakes(recording().header.people());
        if (due_ && gliding_) {
            scene.progress =
                std::clamp(1 - seconds(*due_ - context.now) / seconds(period()), 0.F, 1.F);
        }
        return scene;
    }

    /// The X-ray needs more room than a fixed window has.
    [[nodiscard]] Look look() const override { return context.xray ? Look{look_.theme} : look_; }

    bool handle(Input input) override {
        if (handle_xray_key(context, input)) return true;
        if (input.action == share_action()) {
            due_.reset();
            if (!input.repeat) context.navigator.open(share_menu_screen(context, recorded_, game_));
            return true;
        }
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
            case Action::secondary:
                if (!can_race()) break;
                due_.reset();
                context.navigator.open(play_screen(context, race_against(recorded_)));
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
        TimePoint due =
            context.now - *due_ > 1s ? context.now : *due_;  // A stall is not made up for.
        for (; due <= context.now; due += period()) {
            if (game_.steps() == recording().steps) {
                due_.reset();
                return true;
            }
            recorded_->timeline.advance(game_);
            gliding_ = true;
            for (const Sound& sound :
                 sounds_of_step(game_, first_snakes(recording().header.people()))) {
                if (speed_ <= 1) context.play(sound);
            }
        }
        due_ = due;
        return false;
    }

    [[nodiscard]] std::optional<TimePoint> deadline() const override {
        if (!due_ || period() >= shortest_wait) return due_;
        return std::max(*due_, context.now + shortest_wait);
    }

private:
    [[nodiscard]] const Recording& recording() const { return recorded_->loaded.recording; }
    [[nodiscard]] bool can_race() const { return game_.is_solo(); }

    [[nodiscard]] std::string notes_in_words() const {
        std::string words;
        for (const ShownNote& note : shown_notes(scene())) {
            if (!note.text.empty()) words += fmt::format("\n{}: {}", note.name, note.text);
        }
        return words;
    }

    /// A replay has no use for the key that restarts, but a gamepad skips with that button.
    [[nodiscard]] Action share_action() const {
        return context.keys.gamepad_in_use ? Action::pause : Action::restart;
    }

    [[nodiscard]] Duration period() const {
        return Duration(game_.step_ms() * 4ms) / (1 << (speed_ - slowest));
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
    }

    std::shared_ptr<VerifiedGame> recorded_;
    Game game_;
    std::vector<std::string> names_;
    std::vector<SnakeStyle> looks_;
    RecordedNotes notes_;
    Look look_;
    bool plays_at_once_;
    std::optional<TimePoint> due_;  // When the next step is shown; never, while paused.
    bool gliding_ = false;          // Whether the game got here by a step and not by a jump.
    int speed_ = 0;
};

}  // namespace

std::unique_ptr<Screen> replay_screen(Context& context, std::shared_ptr<VerifiedGame> game,
                                      std::optional<int> step, Look look) {
    return std::make_unique<ReplayScreen>(context, std::move(game), step, look);
}

}  // namespace serpiente
