#pragma once

#include "app/screen.hpp"
#include "play/timeline.hpp"

namespace serpiente {

/// A menu whose scene is the end of a recorded demo game. `play_demo` shows its last two seconds,
/// after which it rests, so that a menu left alone costs nothing.
class DemoScreen : public Screen {
public:
    using Screen::Screen;

    [[nodiscard]] Scene scene() const override;
    bool advance() override;
    [[nodiscard]] std::optional<TimePoint> deadline() const override { return next_step_; }

protected:
    /// Does nothing if the player has asked for reduced motion.
    void play_demo();

private:
    struct Demo {
        Timeline timeline;
        Game game;
    };
    static Demo load_demo(int steps_from_end);

    std::optional<Demo> played_;
    std::optional<TimePoint> next_step_;
};

}  // namespace serpiente
