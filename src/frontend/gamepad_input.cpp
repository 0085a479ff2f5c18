#include "frontend/gamepad_input.hpp"

#include <tuple>
#include <utility>

namespace serpiente {
namespace {

constexpr Duration repeat_delay = 400ms;
constexpr Duration repeat_interval = 90ms;

// A stick must go further to choose a direction than to keep it, so a tremor is not a press.
constexpr double push_threshold = 0.5;
constexpr double hold_threshold = 0.3;

Key stick_direction(double x, double y, Key held) {
    Key best = Key::none;
    double furthest = 0;
    for (const Direction direction : all_directions) {
        const auto key = static_cast<Key>(static_cast<unsigned>(Key::pad_up) + ordinal(direction));
        const double push = x * offset(direction).x + y * offset(direction).y -
                            (key == held ? hold_threshold : push_threshold);
        if (push > furthest) std::tie(best, furthest) = std::pair(key, push);
    }
    return best;
}

}  // namespace

void GamepadInput::use_button(Press press, bool down, TimePoint now) {
    if (press.key == Key::none) return;
    if (down) {
        held_ = press;
        repeat_at_ = now + repeat_delay;
        app_->context().keys.finger_in_use = false;
        app_->press(press, now);
    } else {
        if (press.key == held_.key && press.pad == held_.pad) held_ = {};
        app_->release(press, now);
    }
}

void GamepadInput::move_stick(int pad, double x, double y, TimePoint now) {
    Key& held = stick_keys_.try_emplace(pad, Key::none).first->second;
    const Key key = stick_direction(x, y, held);
    if (key == held) return;
    use_button({std::exchange(held, key), pad}, false, now);
    use_button({key, pad}, true, now);
}

void GamepadInput::advance(TimePoint now) {
    if (held_.key == Key::none || now < repeat_at_) return;
    repeat_at_ = now + repeat_interval;
    app_->press({held_.key, held_.pad, true}, now);
}

std::optional<TimePoint> GamepadInput::deadline() const {
    return held_.key == Key::none ? std::nullopt : std::optional(repeat_at_);
}

}  // namespace serpiente
