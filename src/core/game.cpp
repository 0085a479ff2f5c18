#include "core/game.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "core/food.hpp"
#include "core/moves.hpp"
#include "core/twists/common/apples.hpp"
#include "core/twists/common/refusals.hpp"
#include "core/twists/mirror.hpp"
#include "core/twists/twist.hpp"

namespace serpiente {

void Game::step(const Commands& commands) {
    if (!running()) return;
    ++state_.steps;
    state_.events.clear();
    if (rules().is_twisted()) [[unlikely]]
        return step_with_twists(commands);

    // Every move is judged on the board as it stands, before anything changes.
    judge_moves(commands);
    if (!is_solo()) judge_head_on_crashes();

    const int survivors = eat_and_move();
    if (survivors < setup().snakes && remove_crashed_snakes()) return;

    if (is_food_missing(state_)) refill_food(state_);
    extras_.on_step_end(state_);
    state_.status = status_after_step();
}

void Game::step_holding(const Commands& commands, const PerSnake<bool>& held) {
    if (!running()) return;
    ++state_.steps;
    state_.events.clear();
    for (Snake& snake : state_.snakes()) {
        if (held[snake.id]) snake.condition.standing = std::max(snake.condition.standing, 1);
    }
    step_with_twists(commands);
}

/// The same phases, with the twists' hooks between them.
void Game::step_with_twists(const Commands& commands) {
    state_.clock_shift += step_ms() - rules().step_ms;
    judge_twisted_moves(state_, commands);
    if (!is_solo() && !rules().battlesnake) judge_head_on_crashes();
    call_hooks(&Twist::on_moves_judged, state_);

    // In Battlesnake a meal holds the tail back on the next step, and not on this one.
    if (rules().battlesnake) move_twisted_tails(state_);
    for (Snake& snake : state_.snakes()) {
        if (snake.alive() && snake.move.met == Content::item) eat(snake);
    }
    if (!rules().battlesnake) move_twisted_tails(state_);
    move_twisted_heads(state_);
    call_hooks(&Twist::on_moved, state_);
    if (remove_crashed_snakes()) return;

    refill_apples(state_);
    extras_.on_step_end(state_);
    call_hooks(&Twist::on_step_end, state_);
    state_.status =
        has(TwistId::mirror) && mirror::is_full(board()) ? Status::won : status_after_step();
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
                !snake.move.stands && !other.move.stands &&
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
    Meal meal = meal_of(item, rules());
    if (snake.condition.doubled > 0) meal.points *= 2;
    snake.score += meal.points;
    snake.growth += meal.growth;
    if (item.kind == ItemKind::food) ++snake.foods_eaten;

    // A large food has gone already if another snake bit a different corner of it on this step.
    if (board().content(snake.move.target) == Content::item) state_.remove_item(item);
    const Ate ate{snake.id, item, meal.points};
    state_.events.add(ate);
    extras_.on_eaten(state_, ate);
    call_hooks(&Twist::on_eaten, state_, ate);
}

/// Returns whether the game has ended for want of snakes.
bool Game::remove_crashed_snakes() {
    for (Snake& snake : state_.snakes()) {
        if (!snake.alive() && snake.is_on_board()) state_.remove_snake(snake);
    }
    if (has_too_few_snakes()) state_.status = is_solo() ? Status::lost : Status::over;
    return !running();
}

bool Game::has_too_few_snakes() const {
    const bool can_win_alone = is_solo() || rules().race;
    return std::ranges::count_if(steered_snakes(), &Snake::alive) < (can_win_alone ? 1 : 2);
}

inline bool Game::is_full_or_at_goal() const {
    if (board().is_full() && (is_solo() || !rules().battlesnake)) return true;
    const auto is_there = [&](const Snake& snake) { return snake.foods_eaten >= rules().goal; };
    return rules().goal != 0 && (is_solo() || rules().race) &&
           std::ranges::any_of(snakes(), is_there);
}

inline Status Game::status_after_step() const {
    if (is_full_or_at_goal()) return is_solo() ? Status::won : Status::over;
    return steps() == rules().step_limit ? Status::over : Status::running;
}

bool Game::ended_at_step_limit() const {
    return status() == Status::over && !has_too_few_snakes() && !is_full_or_at_goal();
}

namespace {

std::span<const Start> starts_in_use(const Setup& setup) {
    assert(setup.maze != nullptr);
    const auto starts = setup.maze->starts();
    if (setup.snakes < 1 || std::cmp_greater(setup.snakes, starts.size())) {
        throw Error(translatable("a game of {} snakes needs a start for each, and this maze has {}",
                                 setup.snakes, starts.size()));
    }
    return starts.first(static_cast<std::size_t>(setup.snakes));
}

Board make_board(const Setup& setup) {
    const auto starts = starts_in_use(setup);
    if (const auto refusal = find_refusal(setup)) throw Error(refusal->message());
    return {setup.maze,
            setup.rules.twists.has(TwistId::mirror) ? mirror::food_cells(*setup.maze)
                                                    : food_cells(*setup.maze, starts),
            setup.rules.is_twisted()};
}

}  // namespace

Game::Game(const Setup& setup) : state_{setup, make_board(setup)} { start(); }

void Game::restart(std::uint64_t seed) {
    state_.clear();
    extras_ = {};
    reseed(seed);
    start();
}

/// Lays the snakes and the first food on an empty board.
void Game::start() {
    for (const Start& start : starts_in_use(setup())) state_.add_snake(start);
    call_hooks(&Twist::on_start, state_);
    rules().is_twisted() ? refill_apples(state_) : refill_food(state_);
    if (state_.foods_placed == 0 && !rules().battlesnake) {
        const int side = rules().food_size;
        throw Error(
            translatable("there is no room for the first food, which needs {}x{} free floor that a "
                         "snake can reach and that is not a dead end",
                         side, side));
    }
    extras_.on_start(state_);
    state_.events.clear();
}

Move Game::predict_move(const Snake& snake, Direction command) const {
    return predict_twisted_move(state_, snake, command);
}

int Game::step_ms() const {
    int milliseconds = rules().step_ms;
    call_hooks(&Twist::change_step_ms, state_, milliseconds);
    return milliseconds;
}

std::optional<SnakeId> Game::winner() const {
    for (const Snake& snake : steered_snakes()) {
        const auto is_behind = [&](const Snake& other) {
            return other.id == snake.id || !other.alive() || result_of(other) < result_of(snake);
        };
        if (status() == Status::over && snake.alive() &&
            std::ranges::all_of(steered_snakes(), is_behind))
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
    return extras_.countdown(steps());
}

}  // namespace serpiente
