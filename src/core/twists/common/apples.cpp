#include "core/twists/common/apples.hpp"

#include "core/twists/common/placing.hpp"
#include "core/twists/twist.hpp"

namespace serpiente {
namespace {

/// The kinds of item that are an apple, or stand for one that is yet to come out.
constexpr std::array apple_kinds{ItemKind::food, ItemKind::lock, ItemKind::crate};

/// Twin apples count as one.
std::ptrdiff_t count_apples_out(const GameState& state) {
    const auto count = [&](ItemKind kind) { return std::ssize(state.board.items(kind)); };
    const auto apples = count(ItemKind::food);
    return (state.has(TwistId::warp) ? (apples + 1) / 2 : apples) + count(ItemKind::lock) +
           count(ItemKind::crate);
}

}  // namespace

void refill_apples(GameState& state) {
    if (state.setup.rules.battlesnake) return;  // battlesnake/feeding.cpp puts out its food.
    while (count_apples_out(state) < state.setup.rules.foods) {
        bool held_back = false;
        call_hooks(&Twist::hold_apple_back, state, held_back);
        if (held_back) {
            ++state.foods_placed;
        } else if (const auto spot = find_apple_spot(state)) {
            put_apple(state, *spot, unused_pair_number(state));
        } else {
            return;
        }
    }
}

std::optional<Cell> find_apple_spot(GameState& state) {
    const ItemRandom random = state.random(RandomPurpose::food_spot, state.foods_placed);
    const int side = state.setup.rules.food_size;
    if (side > 1) return state.board.pick_spot(side, random);

    const auto suits_twists = [&](Cell cell) {
        bool suits = true;
        call_hooks(&Twist::judge_apple_spot, std::as_const(state), cell, suits);
        return suits;
    };
    if (const auto spot = find_spot(state, random, suits_twists)) return spot;
    if (const auto spot = find_spot(state, random, [](Cell) { return true; })) return spot;
    const auto spot = state.board.pick_spot(1, random);
    return spot && !is_blocked(state, *spot) ? spot : std::nullopt;
}

void put_apple(GameState& state, Cell cell, std::uint8_t look) {
    const auto side = static_cast<std::uint8_t>(state.setup.rules.food_size);
    ++state.foods_placed;
    state.add_item({.kind = ItemKind::food, .side = side, .look = look, .cell = cell});
    call_hooks(&Twist::on_new_apple, state, cell);
}

std::uint8_t unused_pair_number(const GameState& state) {
    std::uint8_t look = 0;
    const auto has_it = [&](ItemKind kind) {
        return std::ranges::count(state.board.items(kind), look, &Item::look) > 0;
    };
    while (std::ranges::any_of(apple_kinds, has_it)) ++look;
    return look;
}

const Item* find_partner(const Board& board, const Item& item, ItemKind kind) {
    for (const Item& other : board.items(kind)) {
        if (other.look == item.look && (other.cell != item.cell || kind != item.kind))
            return &other;
    }
    return nullptr;
}

int count_apples_eaten(const GameState& state) {
    int apples = 0;
    for (const Snake& snake : state.snakes()) apples += snake.foods_eaten;
    return apples;
}

}  // namespace serpiente
