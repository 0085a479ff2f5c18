#include "core/game.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/error.hpp"

namespace serpiente {
namespace {

std::span<const Start> starts_in_use(const Setup& setup) {
    const auto starts = setup.maze->starts();
    if (setup.snakes < 1 || std::cmp_greater(setup.snakes, starts.size())) {
        throw Error("a game of " + std::to_string(setup.snakes) +
                    " snakes needs a start for each, and this maze has " +
                    std::to_string(starts.size()));
    }
    return starts.first(static_cast<std::size_t>(setup.snakes));
}

bool is_item(Content content) { return content == Content::food || content == Content::extra; }

}  // namespace

Game::Game(Setup setup)
    : setup_(std::move(setup)),
      board_(setup_.maze, food_cells(*setup_.maze, starts_in_use(setup_))),
      food_(setup_.maze->cell_count()) {
    for (std::uint8_t owner = 0; const Start& start : starts_in_use(setup_)) {
        place_snake(start, owner++);
    }
    refill();
    if (food_.empty()) {
        const std::string side = std::to_string(rules().food_size);
        throw Error("there is no room for the first food, which needs " + side + "x" + side +
                    " free floor that a snake can reach and that is not a dead end");
    }
    draw_extra_wait();
}

// Flattened, so that the small stages below cost no calls; the rare ones opt out with `noinline`.
[[gnu::flatten]] void Game::step(const Commands& commands) {
    if (!running()) return;
    ++steps_;

    // Every move is judged on the board as it stands, before anything changes.
    for (std::size_t i = 0; Snake & snake : in_play()) {
        if (snake.alive()) snake.move = foresee(snake, commands[i]);
        ++i;
    }
    const bool alone = setup_.snakes == 1;
    if (!alone) crash_head_on();

    int survivors = 0;
    for (int i = 0; Snake & snake : in_play()) {
        if (snake.alive()) {
            if (is_item(snake.move.met)) eat(snake);
            advance(snake, i);
            ++survivors;
        }
        ++i;
    }
    if (survivors < setup_.snakes) {
        clear_the_dead();
        if (survivors <= 1) {
            status_ = alone ? Status::lost : Status::over;
            return;
        }
    }

    if (hungry_) refill();
    if (rules().extras) age_extra();

    if (board_.is_full()) {
        status_ = alone ? Status::won : Status::over;
    } else if (rules().goal != 0 && alone && snakes_.front().foods_eaten >= rules().goal) {
        status_ = Status::won;
    } else if (steps_ == rules().step_limit) {
        status_ = Status::over;
    }
}

Move Game::foresee(const Snake& snake, Direction command) const {
    Move move;
    move.direction = snake.heading;
    if (command != snake.heading && is_turn(snake.heading, command)) [[unlikely]] {
        move.direction = command;
    }
    move.target = maze().next(snake.head, move.direction);
    move.met = board_.content(move.target);

    if (move.met < Content::snake) [[likely]]
        return move;
    if (move.met == Content::wall) {
        move.crash = Crash::wall;
    } else {
        const bool own = board_.track(move.target).owner == board_.track(snake.head).owner;
        const bool leaving = move.target == snake.tail && snake.growth == 0;
        if (!leaving || !rules().tail_is_free) move.crash = own ? Crash::self : Crash::other_snake;
    }
    return move;
}

std::optional<int> Game::winner() const {
    if (status_ != Status::over) return std::nullopt;
    std::optional<int> best;
    std::int64_t best_score = -1;
    for (int i = 0; i < setup_.snakes; ++i) {
        if (!snake(i).alive() || snake(i).score < best_score) continue;
        best = snake(i).score > best_score ? std::optional(i) : std::nullopt;
        best_score = snake(i).score;
    }
    return best;
}

Segment Game::segment(Cell cell) const {
    const Track& track = board_.track(cell);
    const Snake& owner = snake(track.owner);
    Section shape = Section::body(track.in, track.out);
    if (cell == owner.head) shape = Section::head(track.in);
    if (cell == owner.tail) shape = Section::tail(track.out);
    return {cell, track, shape.with_bulge(track.ate)};
}

std::vector<Segment> Game::body(const Snake& snake) const {
    if (!snake.remains.empty()) return snake.remains;

    std::vector<Segment> segments{segment(snake.tail)};
    while (segments.back().cell != snake.head) {
        segments.push_back(segment(maze().next(segments.back().cell, segments.back().track.out)));
    }
    std::ranges::reverse(segments);
    return segments;
}

std::uint32_t Game::checksum() const {
    const Rules& r = rules();
    Hash hash;
    hash.add_all(r.food_size, r.foods, r.growth, r.points, r.extras, r.tail_is_free, r.speed,
                 r.step_ms, r.goal, r.step_limit);
    hash.add_all(maze().fingerprint(), setup_.seed, setup_.snakes, steps_, status_);
    for (const Snake& snake : snakes()) {
        hash.add_all(snake.alive(), snake.score, snake.growth, snake.length);
        for (const Segment& part : body(snake)) hash.add_all(part.cell, part.section.code());
    }
    hash.add_all(food_.size());
    for (const Cell cell : food_) hash.add_all(cell);
    if (extra_) hash.add_all(extra_->cell, extra_->life, extra_->kind);
    return static_cast<std::uint32_t>(hash.value());
}

void Game::place_snake(const Start& start, std::uint8_t owner) {
    for (int entered = 0; const Cell cell : start.body) {
        board_.enter(cell, {.entered = entered--, .in = start.facing, .owner = owner});
        if (cell != start.body.front()) board_.move_on(cell, start.facing);
    }

    Snake& snake = snakes_.at(owner);
    snake.head = start.body.front();
    snake.tail = snake.old_tail = start.body.back();
    snake.heading = start.facing;
}

[[gnu::noinline]] void Game::crash_head_on() {
    const auto moving = [](const Snake& snake) { return snake.remains.empty(); };
    for (Snake& snake : in_play()) {
        for (const Snake& other : snakes()) {
            if (&other != &snake && snake.alive() && moving(other) &&
                other.move.target == snake.move.target) {
                snake.move.crash = Crash::head_on;
            }
        }
    }
}

[[gnu::noinline]] void Game::eat(Snake& snake) {
    crowded_ = false;
    if (snake.move.met == Content::extra && extra_) {
        snake.score += extra_->points(rules().points);
        snake.growth += extra_->growth();
        retire_extra(extra_->cell);
        return;
    }

    snake.score += rules().points;
    snake.growth += rules().growth;
    ++snake.foods_eaten;
    hungry_ = true;

    // The food is not found if another snake bit a different corner of it on this step.
    const auto bitten = food_over(snake.move.target);
    if (!bitten) return;
    board_.take_item(*bitten, rules().food_size);
    food_.erase(*bitten);
}

/// The top left cell of the food that covers this cell, if any does.
std::optional<Cell> Game::food_over(Cell cell) const {
    const Point p = maze().point(cell);
    for (int y = 0; y < rules().food_size; ++y) {
        for (int x = 0; x < rules().food_size; ++x) {
            const Point corner = p - Point{x, y};
            if (maze().contains(corner) && food_.contains(maze().cell(corner)))
                return maze().cell(corner);
        }
    }
    return std::nullopt;
}

void Game::advance(Snake& snake, int index) {
    const Move& move = snake.move;

    // The tail goes first, because the head may be about to take its cell.
    snake.old_tail = snake.tail;
    if (snake.growth > 0) [[unlikely]] {
        --snake.growth;
        ++snake.length;
    } else {
        snake.tail = maze().next(snake.old_tail, board_.track(snake.old_tail).out);
        board_.vacate(snake.old_tail);
    }

    board_.move_on(snake.head, move.direction);
    snake.head = move.target;
    snake.heading = move.direction;
    board_.enter(snake.head, {.entered = steps_,
                              .in = snake.heading,
                              .owner = static_cast<std::uint8_t>(index),
                              .ate = is_item(move.met)});
}

[[gnu::noinline]] void Game::clear_the_dead() {
    for (Snake& snake : in_play()) {
        if (snake.alive() || !snake.remains.empty()) continue;
        snake.remains = body(snake);
        for (const Segment& part : snake.remains) board_.vacate(part.cell);
        crowded_ = false;
    }
}

/// Spares a crowded board a search on every step: any new spot includes a cell that a tail left.
bool Game::room_may_have_opened() const {
    return !crowded_ || std::ranges::any_of(snakes(), [&](const Snake& snake) {
        return board_.has_spot_over(snake.old_tail, rules().food_size);
    });
}

[[gnu::noinline]] void Game::refill() {
    if (!room_may_have_opened()) return;
    while (std::cmp_less(food_.size(), rules().foods)) {
        const Chance chance(setup_.seed, Purpose::food_spot, static_cast<unsigned>(foods_placed_));
        const auto spot = board_.pick_spot(rules().food_size, chance);
        crowded_ = !spot;
        if (!spot) return;
        board_.put_item(*spot, rules().food_size, Content::food);
        food_.push_back(*spot);
        ++foods_placed_;
    }
    hungry_ = false;
}

[[gnu::noinline]] void Game::age_extra() {
    if (extra_) {
        if (--extra_->life == 0) retire_extra(extra_->cell);
    } else if (steps_ >= extra_due_) {
        const auto number = static_cast<unsigned>(extras_gone_);
        const auto spot = board_.pick_spot(1, Chance(setup_.seed, Purpose::extra_spot, number));
        if (!spot) return;
        const auto kind = Chance(setup_.seed, Purpose::extra_kind, number).below(Extra::kinds);
        extra_ = Extra{.cell = *spot, .kind = static_cast<int>(kind)};
        board_.put_item(*spot, 1, Content::extra);
    }
}

void Game::retire_extra(Cell cell) {
    board_.take_item(cell, 1);
    extra_.reset();
    crowded_ = false;
    ++extras_gone_;
    draw_extra_wait();
}

void Game::draw_extra_wait() {
    const Chance chance(setup_.seed, Purpose::extra_wait, static_cast<unsigned>(extras_gone_));
    const auto spread = chance.below(Extra::max_wait - Extra::min_wait + 1);
    extra_due_ = steps_ + Extra::min_wait + static_cast<int>(spread);
}

}  // namespace serpiente
