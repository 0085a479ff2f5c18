#pragma once

#include "core/game_state.hpp"

namespace serpiente {

/// A twist is a table of hooks, which `Game::step` calls in the order in which they stand here. It
/// fills in those that it needs. Whatever it must remember is in the GameState.
struct Twist {
    /// Once, when the snakes are in place and before the first apples are.
    void (*on_start)(GameState&) = nullptr;

    // These three change nothing in the game, since they also serve to predict the next step.

    /// Changes how long the step takes.
    void (*change_step_ms)(const GameState&, int& milliseconds) = nullptr;
    /// Takes a snake's steering away, by setting `forced` if no earlier twist has.
    void (*force_direction)(const GameState&, const Snake&, Direction& forced) = nullptr;
    /// Changes where a move ends, or makes it a crash.
    void (*judge)(const GameState&, const Snake&, Move&) = nullptr;

    /// Every snake has its move, and none has been made.
    void (*on_moves_judged)(GameState&) = nullptr;
    /// A snake has eaten an item. Heads are about to move, so nothing may be put on the board.
    void (*on_eaten)(GameState&, const Ate&) = nullptr;
    /// The living snakes have moved. Those that crashed are still on the board.
    void (*on_moved)(GameState&) = nullptr;

    /// An apple is due. A twist may put out something that leads to it instead, and set `done`.
    void (*hold_apple_back)(GameState&, bool& done) = nullptr;
    /// Clears `suits` if an apple had better not be put in this cell.
    void (*judge_apple_spot)(const GameState&, Cell, bool& suits) = nullptr;
    /// An apple has been put in this cell.
    void (*on_new_apple)(GameState&, Cell) = nullptr;

    /// Last of all, unless a crash has ended the game.
    void (*on_step_end)(GameState&) = nullptr;
};

// Each is defined in the file of its name.
extern const Twist zen_twist, walls_twist, warp_twist, poison_twist, mirror_twist, keys_twist,
    magnet_twist, statues_twist, wings_twist, mines_twist, crates_twist, flip_twist, shields_twist,
    dark_twist, arrows_twist, powers_twist, rot_twist, faster_twist;

const Twist& twist_of(TwistId id);

/// The twists in battlesnake/, in the order in which they act. No player picks them one by one:
/// `Rules::battlesnake` turns them on, and the rules' other values say how much each does.
extern const Twist coiled_starts_twist, hunger_twist, collisions_twist, feeding_twist, royale_twist,
    constrictor_twist;
inline constexpr std::array battlesnake_twists{&coiled_starts_twist, &hunger_twist,
                                               &collisions_twist,    &feeding_twist,
                                               &royale_twist,        &constrictor_twist};

/// Calls one hook of each of the game's twists that has it.
void call_hooks(auto Twist::* hook, auto& state, auto&&... arguments) {
    if (!state.setup.rules.is_twisted()) return;
    const auto call = [&](const Twist& twist) {
        if (const auto function = twist.*hook) function(state, arguments...);
    };
    for (const TwistId id : state.setup.rules.twists.members()) call(twist_of(id));
    if (!state.setup.rules.battlesnake) return;
    for (const Twist* twist : battlesnake_twists) call(*twist);
}

/// The move that a snake would make if it went this way.
Move judge_twisted_move(const GameState& state, const Snake& snake, Direction direction);

/// The move that `command` would give it, since a twist may have taken its steering away.
Move predict_twisted_move(const GameState& state, const Snake& snake, Direction command);

/// Gives each snake that takes commands its move.
void judge_twisted_moves(GameState& state, const Commands& commands);

/// These make the living snakes' moves. All the tails go first, since a head may follow any of
/// them.
void move_twisted_tails(GameState& state);
void move_twisted_heads(GameState& state);

/// The move of a snake that stays where it is.
inline Move standing_move(const Snake& snake) {
    return {.direction = snake.heading, .stands = true, .target = snake.head};
}

}  // namespace serpiente
