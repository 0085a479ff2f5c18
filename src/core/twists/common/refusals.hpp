#pragma once

#include <optional>
#include <string>

#include "core/game_state.hpp"

// Which twists cannot be played together, or in which games.

namespace serpiente {

/// The most apples that may be out at once in a game with twists.
inline constexpr int max_twisted_foods = 50;

/// These need apples of one cell.
inline constexpr TwistSet small_apple_twists{TwistId::warp,    TwistId::mirror, TwistId::keys,
                                             TwistId::magnet,  TwistId::wings,  TwistId::crates,
                                             TwistId::shields, TwistId::rot};

/// Why a twist cannot be played.
struct Refusal {
    enum class Reason : std::uint8_t {
        // With the `other` twist.
        both_move_apples,
        both_hold_apples_back,
        both_move_the_head,
        nothing_kills,
        breaks_the_mirror,
        shield_would_come_near,
        // With the rest of the game.
        several_snakes,
        lopsided_maze,
        start_in_the_middle,
        too_many_apples,
        large_apples,
        battlesnake,
    };

    Reason reason{};
    TwistId twist{};
    std::optional<TwistId> other;

    /// In English, for an Error.
    [[nodiscard]] std::string message() const;
};

/// The first pair among these twists that makes no sense, if there is one.
std::optional<Refusal> find_clash(TwistSet twists);

/// The same, or else the first of a game's twists that its maze, snakes or apples do not suit.
std::optional<Refusal> find_refusal(const Setup& setup);

}  // namespace serpiente
