#pragma once

#include <optional>

#include "core/game_state.hpp"

// How apples come and go in a game with twists.

namespace serpiente {

/// Puts out apples, or what leads to them, until there are as many as the rules ask for.
void refill_apples(GameState& state);

/// Where the next apple goes: a spot that suits every twist if one turns up, or else any.
std::optional<Cell> find_apple_spot(GameState& state);

/// Puts an apple in a free spot, for the twists to add to.
void put_apple(GameState& state, Cell cell, std::uint8_t look);

/// The lowest number that no apple, lock or crate has as its `look`, to tell a new pair by.
std::uint8_t unused_pair_number(const GameState& state);

/// The item of this kind that shares a `look` with another item, or null.
const Item* find_partner(const Board& board, const Item& item, ItemKind kind);

/// How many apples all the snakes have eaten.
int count_apples_eaten(const GameState& state);

/// Calls `visit` with each apple that was eaten on this step, and its number in the game, from 1.
void for_each_apple_eaten(const GameState& state, auto visit) {
    int number = count_apples_eaten(state);
    state.events.each<Ate>([&](const Ate& ate) {
        if (ate.item.kind == ItemKind::food) visit(ate, number--);
    });
}

}  // namespace serpiente
