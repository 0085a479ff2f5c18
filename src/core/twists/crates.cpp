// Push a crate on to its mark to make the apple. A crate never kills: one that is jammed, or that
// can no longer get to its mark, breaks and comes back elsewhere.

#include "core/twists/crates.hpp"

#include <algorithm>

#include "core/twists/common/apples.hpp"
#include "core/twists/common/flood.hpp"
#include "core/twists/common/placing.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::crates {
namespace {

constexpr std::size_t cells_searched = 250;  // A crate that is farther from its mark is lost.
constexpr std::size_t nearest_places = 40;   // A new crate is in one of these: about four pushes.

bool is_open(const Board& board, Cell cell) {
    return board.is_food_cell(cell) && board.content(cell) != Content::obstacle;
}

/// The cells from which a crate can be pushed to a mark, with how many pushes that takes. They are
/// found by pulling it away from the mark.
std::vector<Reached> places_that_lead_to(const Board& board, Cell mark, std::size_t limit) {
    const Maze& maze = board.maze();
    return flood_from(maze, mark, limit, [&](Reached to, Direction back) {
        const Cell crate = maze.next(to.cell, back);
        const Cell head = maze.next(crate, back);
        return is_open(board, crate) && is_open(board, head) &&
               maze.next(crate, !back) == to.cell && maze.next(head, !back) == crate;
    });
}

/// Where there is no room to push a crate, the apple comes without one.
void put_crate(GameState& state, bool& done) {
    const auto mark = find_spot(state, state.random(RandomPurpose::mark_spot, state.foods_placed),
                                [&](Cell cell) { return count_open_sides(state, cell) >= 3; });
    if (!mark) return;
    std::vector<Reached> places = places_that_lead_to(state.board, *mark, nearest_places);
    std::erase_if(places,
                  [&](Reached place) { return place.steps == 0 || !is_vacant(state, place.cell); });
    if (places.empty()) return;

    const auto choice = state.random(RandomPurpose::food_spot, state.foods_placed)
                            .below(static_cast<std::uint32_t>(places.size()));
    const std::uint8_t look = unused_pair_number(state);
    state.add_item({.kind = ItemKind::mark, .look = look, .cell = *mark});
    state.add_item({.kind = ItemKind::crate, .look = look, .cell = places[choice].cell});
    done = true;
}

void remove_with_mark(GameState& state, const Item& crate) {
    state.expire_item(*find_partner(state.board, crate, ItemKind::mark));
    state.expire_item(crate);
}

bool is_on_its_mark(const Board& board, const Item& crate) {
    return find_partner(board, crate, ItemKind::mark)->cell == crate.cell;
}

void push(GameState& state, Item crate, Direction direction) {
    const Cell to = state.maze().next(crate.cell, direction);
    const auto is_heading_there = [&](const Snake& snake) {
        return snake.alive() && snake.move.target == to;
    };
    if (!state.board.is_free(to) || std::ranges::any_of(state.snakes(), is_heading_there))
        return remove_with_mark(state, crate);

    state.move_item(crate, to);
    crate.cell = to;
    if (!is_on_its_mark(state.board, crate) && useful_pushes(state.board, crate) == 0)
        remove_with_mark(state, crate);
}

void push_crates(GameState& state) {
    for (Snake& snake : state.snakes()) {
        if (!snake.alive() || snake.move.met != Content::item) continue;
        const Item item = state.board.item_at(snake.move.target);
        if (item.kind != ItemKind::crate) continue;
        snake.move.met = Content::empty;
        push(state, item, snake.move.direction);
    }
}

void open_crates(GameState& state) {
    for (const Item& crate : state.copy_items(ItemKind::crate)) {
        if (!is_on_its_mark(state.board, crate)) continue;
        remove_with_mark(state, crate);
        state.events.add(Triggered{TwistId::crates, crate.cell});
        put_apple(state, crate.cell, crate.look);
    }
}

}  // namespace

unsigned useful_pushes(const Board& board, const Item& crate) {
    const Maze& maze = board.maze();
    const auto places = places_that_lead_to(board, find_partner(board, crate, ItemKind::mark)->cell,
                                            cells_searched);
    const auto place_of = [&](Cell cell) {
        return std::ranges::find(places, cell, &Reached::cell);
    };
    const auto here = place_of(crate.cell);
    unsigned pushes = 0;
    for (const Direction direction : all_directions) {
        const auto there = place_of(maze.next(crate.cell, direction));
        if (here != places.end() && there != places.end() && there->steps < here->steps &&
            is_open(board, maze.next(crate.cell, !direction)))
            pushes |= bits(direction);
    }
    return pushes;
}

}  // namespace serpiente::crates

namespace serpiente {

const Twist crates_twist{.on_moves_judged = crates::push_crates,
                         .hold_apple_back = crates::put_crate,
                         .on_step_end = crates::open_crates};

}  // namespace serpiente
