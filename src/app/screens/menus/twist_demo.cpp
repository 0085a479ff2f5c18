#include "app/screens/menus/twist_demo.hpp"

#include <algorithm>
#include <limits>

#include "core/field.hpp"
#include "core/twists/common/distances.hpp"
#include "pilot/pilot.hpp"

namespace serpiente {
namespace {

constexpr Point demo_floor{12, 9};  // It fits beside the list in a terminal of 80 columns.
constexpr int demo_speed = 3;
constexpr int steps_to_grow = 24;
constexpr int latest_action = 140;
constexpr int steps_before_action = 7;
constexpr int steps_after_action = 56;

/// The safe step that ends nearest to `target`.
Direction step_towards(const Game& game, Point target) {
    return std::ranges::min(all_directions, {}, [&](Direction direction) {
        const Move move = game.predict_move(game.snake(first_snake), direction);
        if (move.crash != Crash::none) return std::numeric_limits<int>::max();
        return steps_along(game.maze().point(move.target) - target);
    });
}

/// Some twists only show when the snake makes a mistake that a pilot never would.
std::optional<Direction> deliberate_mistake(const Game& game) {
    if (game.steps() < steps_to_grow) return std::nullopt;
    const auto toadstools = game.board().items(ItemKind::toadstool);
    if (!toadstools.empty()) return step_towards(game, game.maze().point(toadstools.front().cell));

    const TwistSet twists = game.rules().twists;
    if (twists == TwistSet{TwistId::zen} && game.steps() / 14 % 2 == 0) return Direction::none;
    if (twists == TwistSet{TwistId::rot} && game.board().items(ItemKind::rotten).empty()) {
        constexpr std::array<Point, 4> lap{{{4, 3}, {9, 3}, {9, 8}, {4, 8}}};
        return step_towards(game, lap.at(static_cast<std::size_t>(game.steps() / 5) % lap.size()));
    }
    return std::nullopt;
}

TwistDemo::Script play_in_advance(const Setup& setup) {
    TwistDemo::Script script{setup};
    Game game(setup);
    std::unique_ptr<Pilot> pilot;
    while (game.steps() < script.first_action.value_or(latest_action) + steps_after_action) {
        const auto mistake = deliberate_mistake(game);
        if (mistake || !pilot) pilot = make_explorer();  // A mistake spoils any plan that it had.
        const Commands commands{mistake ? *mistake : pilot->steer({game, first_snake})};
        game.step(commands);
        if (!game.running()) return {setup, std::move(script.commands)};
        script.commands.push_back(commands);
        if (script.first_action || game.steps() < steps_to_grow + steps_before_action) continue;
        game.events().each<Triggered>(
            [&](const Triggered&) { script.first_action = game.steps(); });
    }
    return script;
}

/// The first of a few seeds on which a twist acts and the snake lives.
TwistDemo::Script find_script(TwistSet twists) {
    constexpr std::uint64_t last_seed = 6;
    Setup setup{
        pure_rules.at_speed(demo_speed),
        std::make_shared<Maze>(empty_field(demo_floor, twists.has(TwistId::mirror) ? 2 : 1))};
    setup.rules.twists = twists;
    for (setup.seed = 1;; ++setup.seed) {
        TwistDemo::Script script = play_in_advance(setup);
        if (script.first_action || twists.empty() || setup.seed == last_seed) return script;
    }
}

}  // namespace

TwistDemo::TwistDemo(TwistSet twists, TimePoint now, bool still)
    : script_(find_script(twists)), game_(script_.setup) {
    const int action = script_.first_action.value_or(steps_to_grow + steps_before_action);
    const int last =
        std::min(action + steps_after_action, static_cast<int>(script_.commands.size()));
    script_.commands.resize(static_cast<std::size_t>(last));
    while (game_.steps() < std::min(still ? action : action - steps_before_action, last)) step();
    if (!still) next_step_ = now + period();
}

void TwistDemo::advance(TimePoint now) {
    if (!next_step_ || now < *next_step_) return;
    if (game_.steps() == std::ssize(script_.commands)) return next_step_.reset();
    const TimePoint due = *next_step_;
    step();
    next_step_ = std::max(due, now - period() / 2) + period();
}

Scene TwistDemo::scene(TimePoint now) const {
    if (!next_step_) return {.game = &game_};
    const float progress = 1 - seconds(*next_step_ - now) / seconds(period());
    return {.game = &game_, .progress = std::clamp(progress, 0.F, 1.F), .moving = true};
}

void TwistDemo::step() { game_.step(script_.commands.at(static_cast<std::size_t>(game_.steps()))); }

}  // namespace serpiente
