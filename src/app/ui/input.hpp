#pragma once

#include <cstdint>

#include "core/direction.hpp"
#include "formats/settings.hpp"

namespace serpiente {

/// What a key or button means, whichever device it is on.
enum class Action : std::uint8_t {
    none,
    up,
    right,
    down,
    left,
    confirm,
    back,
    secondary,  ///< A screen's second choice, after `confirm`.
    pause,
    earlier,
    later,
    first,
    last,
    mute,
    fullscreen,
    xray,
    restart,
};

/// A key or gamepad button going down or up.
struct Press {
    Key key = Key::none;
    int pad = 0;            ///< Which gamepad, counted in the order that they were plugged in.
    bool repeat = false;    ///< Whether it comes of the key being held.
    char32_t shortcut = 0;  ///< With Ctrl held, the letter on the key; a capital with Shift too.
};

/// The mouse over a grid that can be drawn on. The cell may lie outside it.
struct Pointer {
    enum class Phase : std::uint8_t { down, move, up };

    Phase phase = Phase::move;
    Point cell;
    bool secondary = false;
};

struct Input {
    Action action = Action::none;
    int player = 0;  ///< Whose set of keys, or gamepad, it was.
    bool repeat = false;
    bool by_pointer = false;  ///< Whether it is a click on the selected item.
    bool gamepad = false;

    /// Numbers the sets of keys from 0, and the gamepads after them.
    [[nodiscard]] constexpr int control() const { return gamepad ? key_sets + player : player; }

    /// A gamepad's right shoulder restarts a game, where it has no other use.
    [[nodiscard]] constexpr bool restarts() const {
        return action == Action::restart || (gamepad && action == Action::later);
    }

    /// `none` unless the action is a direction.
    [[nodiscard]] constexpr Direction direction() const {
        const auto place = static_cast<std::size_t>(action) - static_cast<std::size_t>(Action::up);
        return place < all_directions.size() ? all_directions.at(place) : Direction::none;
    }
};

constexpr Action action_of(Direction direction) {
    return static_cast<Action>(static_cast<unsigned>(Action::up) + ordinal(direction));
}

Input interpret(Press press, const Bindings& bindings);

/// The same in a menu, where an arrow is an arrow whatever it has been bound to.
Input interpret_in_menu(Press press, const Bindings& bindings);

/// The key, or gamepad button, to show for an action.
Key key_for(Action action, const Bindings& bindings, bool gamepad);

}  // namespace serpiente
