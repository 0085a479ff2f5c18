// Each apple brings a toadstool. A snake that eats one reels for a while and cannot be steered,
// but it never reels into a crash that it could avoid. It stands for a moment afterwards.

#include <algorithm>
#include <tuple>

#include "core/twists/common/apples.hpp"
#include "core/twists/common/bodies.hpp"
#include "core/twists/common/flood.hpp"
#include "core/twists/common/placing.hpp"
#include "core/twists/mines.hpp"
#include "core/twists/twist.hpp"

namespace serpiente::poison {
namespace {

constexpr int reeling_steps = 8;
constexpr Cell cells_per_toadstool = 30;  // When there are more, the oldest withers.
constexpr std::size_t most_toadstools = 60;
constexpr int plenty_of_room = 100;

/// It is placed as if it were deadly, so that no apple lies behind one.
void add_toadstool(GameState& state, Cell) {
    const auto spot =
        find_obstacle_spot(state, state.random(RandomPurpose::toadstool_spot, state.foods_placed));
    if (!spot) return;
    state.add_item({.kind = ItemKind::toadstool, .cell = *spot});
    const auto toadstools = state.board.items(ItemKind::toadstool);
    const std::size_t most = 1 + state.maze().cell_count() / cells_per_toadstool;
    if (toadstools.size() > std::min(most, most_toadstools)) state.expire_item(toadstools.front());
}

void count_down_reeling(GameState& state) {
    for (Snake& snake : state.snakes()) {
        Condition& condition = snake.condition;
        if (condition.reeling == 1) condition.standing = steps_to_find_head;
        condition.reeling = std::max(condition.reeling - 1, 0);
    }
}

void start_reeling(GameState& state, const Ate& ate) {
    if (ate.item.kind != ItemKind::toadstool) return;
    for (Snake& snake : with_image(state, ate.snake)) snake.condition.reeling = reeling_steps;
    state.events.add(Triggered{TwistId::poison, ate.item.cell});
}

/// How many cells a snake can get to from `start`, counting those that its tail leaves in time.
/// It stops counting at as many as the snake could need.
std::size_t room_from(const GameState& state, const Snake& snake, Cell start) {
    const Board& board = state.board;
    const auto can_go = [&](Reached from, Direction direction) {
        const Cell cell = state.maze().next(from.cell, direction);
        if (board.content(cell) != Content::snake) return !is_blocked(state, cell);
        const Track& track = board.track(cell);
        return track.owner == snake.id &&
               track.entered - board.track(snake.tail).entered + snake.growth <= from.steps;
    };
    const auto enough =
        static_cast<std::size_t>(std::min(snake.length + 2 * reeling_steps, plenty_of_room));
    return std::min(flood_from(state.maze(), start, enough, can_go).size(), enough);
}

/// Goes the safest way, and chooses at random between ways that are equally safe.
void reel(const GameState& state, const Snake& snake, Direction& forced) {
    if (snake.condition.reeling == 0) return;
    const int moves_made = state.board.track(snake.head).entered;
    const ItemRandom random = state.random(RandomPurpose::reel, moves_made * max_snakes + snake.id);
    const auto safety = [&](Direction direction) {
        const Move move = judge_twisted_move(state, snake, direction);
        const bool survives = direction != !snake.heading && move.crash == Crash::none;
        const bool sickens = move.met == Content::item &&
                             state.board.item_at(move.target).kind == ItemKind::toadstool;
        const bool is_risky =
            is_contested(state.steered_snakes(), state.maze(), snake.id, move.target) ||
            mines::fuse_at(state.board, move.target) > 0;
        const bool ends_at_a_wall =
            snake.condition.reeling == 1 &&
            is_solid(state.board.content(state.maze().next(move.target, direction)));
        return std::tuple(survives, survives ? room_from(state, snake, move.target) : 0, !is_risky,
                          !ends_at_a_wall, !sickens, random.below(100, ordinal(direction)));
    };
    forced = std::ranges::max(all_directions, {}, safety);
}

}  // namespace
}  // namespace serpiente::poison

namespace serpiente {

const Twist poison_twist{.force_direction = poison::reel,
                         .on_moves_judged = poison::count_down_reeling,
                         .on_eaten = poison::start_reeling,
                         .on_new_apple = poison::add_toadstool};

}  // namespace serpiente
