#include "learn/sparse_observer.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>

namespace serpiente {
namespace {

constexpr std::size_t view_side = Observer::view_side;
constexpr std::size_t view_centre = view_side * view_side / 2;

/// Copying 16 bytes is one instruction. The next row overwrites the excess, and the last has none.
constexpr std::size_t copied_row = 16;

/// With more cells of food and of its own snake than this, reading every cell in sight is quicker.
constexpr std::ptrdiff_t most_cells_drawn = 150;

/// Calls `draw` with each cell of a living snake or an item, and its code. Of a large food it gives
/// only the top left cell.
[[gnu::always_inline]] inline void for_each_content(const Game& game, const auto& draw) {
    const Board& board = game.board();
    for (const Snake& snake : game.snakes()) {
        if (!snake.alive()) continue;
        const auto [head, body, tail] = snake_codes(snake.id == first_snake);
        draw(snake.head, head);
        draw(game.maze().next(snake.head, !snake.heading), body);  // True with no portals.
        draw(snake.tail, tail);
        Cell cell = snake.tail;
        for (int left = snake.length - 3; left > 0; --left)
            draw(cell = board.next_in_body(cell), body);
    }
    // Neither the foods nor the link after the last are read, since each would be a cache miss.
    auto food = game.food().begin();
    for (std::size_t left = game.food().size(); left > 0; --left) {
        draw(food.cell(), ContentCode::food);
        if (left > 1) ++food;
    }
    if (const auto extras = board.items(ItemKind::extra); !extras.empty()) [[unlikely]]
        draw(extras.front().cell, ContentCode::extra);
}

/// The same, with all the cells of each food.
[[gnu::noinline]] void for_each_covered_cell(const Game& game, const auto& draw) {
    for_each_content(game, draw);
    if (game.rules().food_size == 1) return;
    for (const Item& food : game.food())
        game.board().for_each_cell(food, [&](Cell cell) { draw(cell, ContentCode::food); });
}

/// For the centre of a dead snake's view, where another snake or a food may now be.
[[gnu::noinline]] ContentCode content_at(const Game& game, Cell cell) {
    const PlayerView view(game, first_snake);
    CellCodes codes;
    if (game.board().content(cell) == Content::snake) add_snake(view, cell, codes);
    if (game.board().has_item(cell)) add_item(view, cell, codes);
    return codes.content;
}

/// For each code: 1 if a head may enter it, 0 if not, and 2 for its own tail, which only the rules
/// can judge.
constexpr auto is_open = [] {
    using enum ContentCode;
    std::array<std::int8_t, 256> table{};
    for (const ContentCode code : {empty, food, extra})
        table.at(static_cast<std::size_t>(code)) = 1;
    table.at(static_cast<std::size_t>(tail)) = 2;
    return table;
}();

/// The first snake must be alive. The ways are in the order of `all_directions`.
[[gnu::always_inline]] inline ActionMask mask_from_view(const Game& game,
                                                        const std::uint8_t* view) {
    const ActionMask mask{is_open[view[view_centre - view_side]], is_open[view[view_centre + 1]],
                          is_open[view[view_centre + view_side]], is_open[view[view_centre - 1]]};
    // That is the mask if some way is open, and none leads to the tail.
    const bool is_plain = (mask[0] | mask[1] | mask[2] | mask[3]) == 1;
    return is_plain ? mask : action_mask(game, game.snake(first_snake));
}

}  // namespace

SparseObserver::SparseObserver(const Observer& observer)
    : observer_(&observer), places_(view_side * observer.padded().width() + 1, view_centre) {
    assert(!observer.sight().details);
    for (const CellCodes& codes : observer.bare_maze()) bare_maze_.push_back(codes.content);
    for (std::size_t place = 0; place < view_side * view_side; ++place)
        places_[place / view_side * observer.padded().width() + place % view_side] =
            static_cast<std::uint8_t>(place);
}

ActionMask SparseObserver::observe(const Game& game, std::span<std::uint8_t> out) const {
    assert(out.size() == observer_->bytes() && !needs_details(game.setup()));
    const Snake& self = game.snake(first_snake);
    if (observer_->sight().whole_grid) {
        draw_grid(game, out);
    } else if (std::ssize(game.food()) + self.length > most_cells_drawn) {
        observer_->observe({game, first_snake}, out);
    } else {
        draw_view(game, out.data());
        out[view_centre] = static_cast<std::uint8_t>(self.alive() ? ContentCode::head
                                                                  : content_at(game, self.head));
        if (self.alive()) return mask_from_view(game, out.data());
    }
    return action_mask(game, self);
}

[[gnu::noinline]] void SparseObserver::draw_grid(const Game& game,
                                                 std::span<std::uint8_t> grid) const {
    const PaddedMaze& padded = observer_->padded();
    const std::size_t width = observer_->columns();
    for (std::size_t y = 0; y < observer_->rows(); ++y)
        std::memcpy(&grid[y * width], &bare_maze_[padded.slot_of(0) + y * padded.width()], width);
    for_each_covered_cell(game, [grid](Cell cell, ContentCode code) {
        grid[cell] = static_cast<std::uint8_t>(code);
    });
}

/// It leaves the centre to be drawn.
[[gnu::always_inline]] inline void SparseObserver::draw_view(const Game& game,
                                                             std::uint8_t* __restrict view) const {
    const PaddedMaze& padded = observer_->padded();
    const PaddedMaze::Slot corner = padded.view_corner(game.snake(first_snake).head);
    const std::size_t width = padded.width();
    const ContentCode* from = &bare_maze_[corner];
    constexpr std::size_t last = view_side - 1;
#pragma GCC unroll 10
    for (std::size_t y = 0; y < last; ++y)
        std::memcpy(view + y * view_side, from + y * width, copied_row);
    std::memcpy(view + last * view_side, from + last * width, view_side);

    const auto draw_slot = [view, corner, places = std::span(places_)](PaddedMaze::Slot slot,
                                                                       ContentCode code) {
        // For a slot before the corner, the unsigned difference is huge.
        view[places[std::min<std::size_t>(slot - corner, places.size() - 1)]] =
            static_cast<std::uint8_t>(code);
    };
    if (!padded.has_repeats() && game.rules().food_size == 1) [[likely]]
        return for_each_content(
            game, [&](Cell cell, ContentCode code) { draw_slot(padded.slot_of(cell), code); });
    for_each_covered_cell(game, [&padded, draw_slot](Cell cell, ContentCode code) {
        draw_slot(padded.slot_of(cell), code);
        if (!padded.has_repeats()) return;
        for (const PaddedMaze::Slot slot : padded.repeats_of(cell)) draw_slot(slot, code);
    });
}

}  // namespace serpiente
