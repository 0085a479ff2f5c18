#include "app/screens/play/solo_screen.hpp"

namespace serpiente {
namespace {

/// A game that can be rewound, and handed to the autopilot and back.
class PracticeScreen : public SoloScreen {
public:
    using SoloScreen::SoloScreen;

    bool handle(Input input) override {
        if (input.action == Action::earlier) {
            if (!input.repeat) round->start_rewind();
        } else if (input.action == Action::secondary && can_hand_over()) {
            if (!input.repeat) round->set_autopilot(!on_autopilot());
        } else {
            return SoloScreen::handle(input);
        }
        return true;
    }

private:
    [[nodiscard]] bool has_xray() const override { return true; }
    [[nodiscard]] bool on_autopilot() const {
        return !round->live_game().seats().is_person(first_snake);
    }
    [[nodiscard]] bool can_hand_over() const {
        return round->phase() != Phase::finished && round->phase() != Phase::paused;
    }

    void add_hints(std::vector<Hint>& hints) const override {
        if (round->ended_early()) return;
        hints.push_back(context.keys.hint({Action::earlier}, tr("Hold to rewind")));
        if (!can_hand_over()) return;
        hints.push_back(context.keys.hint({Action::secondary},
                                          on_autopilot() ? tr("Take over") : tr("Autopilot")));
    }
};

}  // namespace

std::unique_ptr<Screen> practice_screen(Context& context, PlayRequest request) {
    return std::make_unique<PracticeScreen>(context, std::move(request));
}

}  // namespace serpiente
