#include "app/modes/original.hpp"

#include "app/screens/play/solo_screen.hpp"

// Sources: Con Clase for the first key, and XSnake for `tecla` and Escape.

namespace serpiente {
namespace {

/// A tutorial's game as it was published: any key starts it, and any key replaces the last. Its
/// Round has no steering aids.
class OriginalScreen : public SoloScreen {
public:
    using SoloScreen::SoloScreen;

    [[nodiscard]] Page page() const override {
        Page page = SoloScreen::page();
        std::get<GameBody>(page.body).fills_window = has_fixed_window();
        if (escape_leaves()) page.hints.front() = leave_hint();  // In place of Pause.
        return page;
    }

    [[nodiscard]] Look look() const override {
        Look look{request.keeps_theme ? "" : original().theme};
        if (has_fixed_window())
            look.window = {game().maze().size(), original().largest_cell, original().panel_height};
        return look;
    }

    bool handle(Input input) override {
        const bool waiting = round->phase() == Phase::waiting;
        const bool running = round->phase() == Phase::running;
        if (input.repeat || (!waiting && !running)) return SoloScreen::handle(input);

        if (input.action == Action::back && escape_leaves()) {
            context.navigator.close();
            return true;
        }
        if (input.action == Action::xray && has_xray()) return SoloScreen::handle(input);

        // Any key takes the place of the last, and one that does not steer means straight on.
        change_round(
            [&] { round->live_game().steer(first_snake, input.direction(), context.now); });
        return waiting || input.direction() != Direction::none || SoloScreen::handle(input);
    }

private:
    [[nodiscard]] const Original& original() const { return original_of(request.header.rule_set); }

    /// Whether the back key leaves at once, and does not pause first.
    [[nodiscard]] bool escape_leaves() const {
        return round->phase() == Phase::waiting ||
               (round->phase() == Phase::running && original().escape_leaves);
    }

    /// The X-ray needs more room than the tutorials' windows have.
    [[nodiscard]] bool has_fixed_window() const {
        return context.platform.owns_window && !has_xray();
    }

    [[nodiscard]] Hint leave_hint() const { return context.keys.hint({Action::back}, tr("Leave")); }

    /// Until then, the restart key is one of "any key".
    [[nodiscard]] bool can_restart() const override {
        return round->phase() == Phase::paused || round->phase() == Phase::finished;
    }

    /// An original has its own theme and steering.
    [[nodiscard]] bool offers_settings() const override { return false; }

    void describe_prompt(PromptCard& card) const override {
        if (!context.keys.keyboard_in_use()) return;
        card.text =
            game().steps() == 0 ? tr("Press any key to start") : tr("Press any key to go on");
        card.keys.resize(1);
        card.keys.front().label = tr("Steer");
        if (has_fixed_window()) card.keys.push_back(leave_hint());
    }

    [[nodiscard]] bool offers_sharing() const override { return false; }
    [[nodiscard]] std::string close_label() const override { return tr("Leave"); }
};

}  // namespace

std::unique_ptr<Screen> original_screen(Context& context, PlayRequest request) {
    return std::make_unique<OriginalScreen>(context, std::move(request));
}

}  // namespace serpiente
