#include "core/game.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "core/food.hpp"
#include "core/moves.hpp"

namespace serpiente {

void Game::step(const Commands& commands) {
    if (!running()) return;
    ++state_.steps;
    state_.events.clear();

    // Every move is judged on the board as it stands, before anything changes.
    judge_moves(commands);
    if (!is_solo()) judge_head_on_crashes();

    const int survivors = eat_and_move();
    if (survivors < setup().snakes) {
        remove_crashed_snakes();
        if (survivors <= 1) {
            state_.status = is_solo() ? Status::lost : Status::over;
            return;
        }
    }

    if (is_food_missing(state_)) refill_food(state_);
    twists_.for_each([&](auto& twist) { twist.on_step_end(state_); });
    state_.status = status_after_step();
}

inline void Game::judge_moves(const Commands& commands) {
    for (Snake& snake : state_.snakes()) {
        if (!snake.alive()) continue;
        const Direction command = commands[snake.id];
        judge_move(state_, snake, command, snake.move);
        if (snake.move.direction != snake.heading) [[unlikely]]
            state_.events.add(Turned{snake.id, command});
    }
}

void Game::judge_head_on_crashes() {
    for (Snake& snake : state_.snakes()) {
        for (const Snake& other : snakes()) {
            if (other.id != snake.id && snake.alive() && other.is_on_board() &&
                other.move.target == snake.move.target) {
                snake.move.crash = Crash::head_on;
            }
        }
    }
}

/// Returns how many snakes moved.
inline int Game::eat_and_move() {
    int survivors = 0;
    for (Snake& snake : state_.snakes()) {
        if (!snake.alive()) continue;
        if (snake.move.met == Content::item) eat(snake);
        make_move(state_, snake);
        ++survivors;
    }
    return survivors;
}

void Game::eat(Snake& snake) {
    const Item item = board().item_at(snake.move.target);
    const Meal meal = meal_of(item, rules());
    snake.score += meal.points;
    snake.growth += meal.growth;
    if (item.kind == ItemKind::food) ++snake.foods_eaten;

    // A large food has gone already if another snake bit a different corner of it on this step.
    if (board().content(snake.move.target) == Content::item) state_.remove_item(item);
    const Ate ate{snake.id, item, meal.points};
    state_.events.add(ate);
    twists_.for_each([&](auto& twist) { twist.on_eaten(state_, ate); });
}

void Game::remove_crashed_snakes() {
    for (Snake& snake : state_.snakes()) {
        if (snake.alive() || !snake.is_on_board()) continue;
        snake.remains = body(snake);
        for (const Segment& part : snake.remains) state_.board.vacate(part.cell);
        state_.no_free_spot = false;
        state_.events.add(Crashed{snake.id, snake.move.crash});
    }
}

inline Status Game::status_after_step() const {
    if (board().is_full()) return is_solo() ? Status::won : Status::over;
    if (rules().goal != 0 && is_solo() && snake(first_snake).foods_eaten >= rules().goal)
        return Status::won;
    return steps() == rules().step_limit ? Status::over : Status::running;
}

namespace {

std::span<const Start> starts_in_use(const Setup& setup) {
    assert(setup.maze != nullptr);
    const auto starts = setup.maze->starts();
    if (setup.snakes < 1 || std::cmp_greater(setup.snakes, starts.size())) {
        throw Error("a game of " + std::to_string(setup.snakes) +
                    " snakes needs a start for each, and this maze has " +
                    std::to_string(starts.size()));
    }
    return starts.first(static_cast<std::size_t>(setup.snakes));
}

}  // namespace

Game::Game(const Setup& setup)
    : state_{setup, Board(setup.maze, food_cells(*setup.maze, starts_in_use(setup)))} {
    for (int number = 0; const Start& start : starts_in_use(setup)) {
        place_snake(snake_id(number++), start);
    }
    refill_food(state_);
    if (food().empty()) {
        const std::string side = std::to_string(rules().food_size);
        throw Error("there is no room for the first food, which needs " + side + "x" + side +
                    " free floor that a snake can reach and that is not a dead end");
    }
    twists_.for_each([&](auto& twist) { twist.on_start(state_); });
    state_.events.clear();
}

void Game::place_snake(SnakeId id, const Start& start) {
    for (int entered = 0; const Cell cell : start.body) {
        state_.board.enter(cell, {.entered = entered--, .in = start.facing, .owner = id});
        if (cell != start.body.front()) state_.board.set_way_out(cell, start.facing);
    }
    state_.all_snakes[id] = {.id = id,
                             .heading = start.facing,
                             .head = start.body.front(),
                             .tail = start.body.back(),
                             .old_tail = start.body.back()};
}

Move Game::predict_move(const Snake& snake, Direction command) const {
    Move move;
    judge_move(state_, snake, command, move);
    return move;
}

std::optional<SnakeId> Game::winner() const {
    for (const Snake& snake : snakes()) {
        const auto is_behind = [&](const Snake& other) {
            return other.id == snake.id || !other.alive() || other.score < snake.score;
        };
        if (status() == Status::over && snake.alive() && std::ranges::all_of(snakes(), is_behind))
            return snake.id;
    }
    return std::nullopt;
}

std::optional<Item> Game::extra() const {
    const auto extras = board().items(ItemKind::extra);
    return extras.empty() ? std::nullopt : std::optional(extras.front());
}

std::optional<int> Game::extra_countdown() const {
    if (!rules().extras || extra()) return std::nullopt;
    return std::get<Extras>(twists_.all).countdown(steps());
}

Segment Game::segment(Cell cell) const {
    assert(board().content(cell) == Content::snake);
    const Track& track = board().track(cell);
    const Snake& owner = snake(track.owner);
    Section shape = Section::body(track.in, track.out);
    if (cell == owner.head) shape = Section::head(track.in);
    if (cell == owner.tail) shape = Section::tail(track.out);
    return {cell, track, shape.with_bulge(track.ate)};
}

std::vector<Segment> Game::body(const Snake& snake) const {
    if (!snake.is_on_board()) return snake.remains;

    std::vector<Segment> segments{segment(snake.tail)};
    while (segments.back().cell != snake.head) {
        segments.push_back(segment(maze().next(segments.back().cell, segments.back().track.out)));
    }
    std::ranges::reverse(segments);
    return segments;
}

std::uint32_t Game::checksum() const {
    Hash hash = hash_of(rules());
    hash.add_all(maze().fingerprint(), setup().seed, setup().snakes, steps(), status());
    for (const Snake& snake : snakes()) {
        hash.add_all(snake.alive(), snake.score, snake.growth, snake.length);
        for (const Segment& part : body(snake)) hash.add_all(part.cell, part.section.code());
    }
    hash.add_all(food().size());
    for (const ItemKind kind : item_kinds) {
        for (const Item& item : board().items(kind)) {
            hash.add_all(item.cell);
            if (kind != ItemKind::food) hash.add_all(item.life, item.look);
        }
    }
    return static_cast<std::uint32_t>(hash.value());
}

}  // namespace serpiente
