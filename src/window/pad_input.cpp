#include "window/pad_input.hpp"

#include <tuple>
#include <utility>

namespace serpiente {
namespace {

constexpr Time repeat_delay = 400ms;
constexpr Time repeat_interval = 90ms;

// A stick must go further to choose a direction than to keep it, so that it never chatters.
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

void PadInput::use_button(Press press, bool down, App& app, Time now) {
    if (press.key == Key::none) return;
    if (down) {
        held_ = press;
        repeat_at_ = now + repeat_delay;
        app.context().finger_in_use = false;
        app.press(press, now);
    } else {
        if (press.key == held_.key && press.pad == held_.pad) held_ = {};
        app.release(press, now);
    }
}

void PadInput::move_stick(int pad, double x, double y, App& app, Time now) {
    Key& held = stick_keys_.try_emplace(pad, Key::none).first->second;
    const Key key = stick_direction(x, y, held);
    if (key == held) return;
    use_button({std::exchange(held, key), pad}, false, app, now);
    use_button({key, pad}, true, app, now);
}

void PadInput::advance(App& app, Time now) {
    if (held_.key == Key::none || now < repeat_at_) return;
    repeat_at_ = now + repeat_interval;
    app.press({held_.key, held_.pad, true}, now);
}

std::optional<Time> PadInput::deadline() const {
    return held_.key == Key::none ? std::nullopt : std::optional(repeat_at_);
}

}  // namespace serpiente
