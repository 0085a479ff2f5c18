// The module serpiente._native. It is private to the package, whose Python checks what users give
// and makes the arrays. python/serpiente/_native.pyi has its types.

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <stdexcept>

#include "formats/enum_names.hpp"
#include "formats/game_choice.hpp"
#include "formats/maze_file.hpp"
#include "formats/state_json.hpp"
#include "learn/action_mask.hpp"
#include "learn/batch.hpp"
#include "python/python_options.hpp"

namespace nb = nanobind;
using namespace nb::literals;

namespace serpiente {
namespace {

template <typename Number>
using Array = nb::ndarray<Number, nb::c_contig, nb::device::cpu>;

/// A place in `all_directions`, or nothing for straight on.
using Action = std::optional<std::size_t>;

template <typename Number>
std::span<Number> span_of(const Array<Number>& array, std::size_t size) {
    if (array.size() != size) throw std::invalid_argument("an array has the wrong size");
    return {array.data(), size};
}

std::pair<int, int> place_of(const Game& game, Cell cell) {
    const Point p = game.maze().point(cell);
    return {p.x, p.y};
}

const Snake& snake_of(const RecordedGame& recorded, std::size_t number) {
    const auto snakes = recorded.game().snakes();
    if (number >= snakes.size()) throw std::invalid_argument("there is no such snake");
    return snakes[number];
}

void bind_constants(nb::module_& module) {
    nb::list names;
    for (const RuleSet* set : rule_sets) names.append(set->name);
    module.attr("RULE_SETS") = names;
    module.attr("GOAL_OF_ALL") = goal_of_all;
    module.attr("MAX_FOODS") = max_foods;
    module.attr("MAX_GROWTH") = max_growth;
    module.attr("MAX_MAZE_BYTES") = max_maze_bytes;
    module.attr("MAX_SNAKES") = max_snakes;
    module.attr("MAX_SPEED") = max_speed;
    module.attr("MAX_STEPS") = max_recorded_steps;
}

void bind_header(nb::module_& module) {
    nb::class_<GameHeader>(module, "Header")
        .def_prop_ro("step_ms", [](const GameHeader& self) { return self.setup.rules.step_ms; })
        .def_prop_ro("needs_details",
                     [](const GameHeader& self) { return needs_details(self.setup); })
        .def_prop_ro("cells", [](const GameHeader& self) { return self.setup.maze->cell_count(); });

    module.def(
        "plan",
        [](std::string rules, std::string maze, const std::optional<nb::bytes>& maze_bytes,
           std::optional<std::string> size, bool wrap, std::optional<int> speed,
           std::optional<int> foods, std::optional<int> growth, int goal, std::string twists,
           int step_limit, int players, int rivals, std::string strength) {
            std::optional<std::string_view> bytes;
            if (maze_bytes) bytes.emplace(maze_bytes->c_str(), maze_bytes->size());
            return plan_from_options({std::move(rules), std::move(maze), bytes, std::move(size),
                                      wrap, speed, foods, growth, goal, std::move(twists),
                                      step_limit, players, rivals, std::move(strength)});
        },
        "rules"_a, "maze"_a, "maze_bytes"_a.none(), "size"_a.none(), "wrap"_a, "speed"_a.none(),
        "foods"_a.none(), "growth"_a.none(), "goal"_a, "twists"_a, "step_limit"_a, "players"_a,
        "rivals"_a, "strength"_a);
}

void step_game(RecordedGame& self, const std::vector<Action>& actions) {
    Commands commands{};
    for (std::size_t i = 0; i < actions.size(); ++i) {
        if (const Action action = actions[i]) commands.at(i) = all_directions.at(*action);
    }
    self.step(commands);
}

std::vector<Action> history_of(const RecordedGame& self) {
    std::vector<Action> actions;
    for (const Direction way : self.history())
        actions.push_back(way == Direction::none ? Action() : ordinal(way));
    return actions;
}

auto describe_snake(const RecordedGame& self, std::size_t number) {
    const Snake& snake = snake_of(self, number);
    const bool has_health = self.game().rules().has_health();
    return std::tuple(snake.alive(), snake.score, snake.length, snake.growth,
                      has_health ? std::optional(snake.condition.health) : std::nullopt,
                      place_of(self.game(), snake.head), ordinal(snake.heading));
}

auto places_of(const Game& game, const auto& things) {
    std::vector<std::pair<int, int>> places;
    places.reserve(things.size());
    for (const auto& thing : things) places.push_back(place_of(game, thing.cell));
    return places;
}

void bind_game(nb::module_& module) {
    using Self = const RecordedGame&;
    nb::class_<RecordedGame>(module, "Game")
        .def("__init__",
             [](RecordedGame* self, const GameHeader& header, std::uint64_t seed) {
                 Setup setup = header.setup;
                 setup.seed = seed;
                 std::construct_at(self, setup);
             })
        .def("copy", [](Self self) { return self; })
        .def("step", step_game)
        .def("reseed", &RecordedGame::reseed)
        .def("history", history_of)
        .def("seed", [](Self self) { return self.game().setup().seed; })
        .def("steps", [](Self self) { return self.game().steps(); })
        .def("status", [](Self self) { return status_name(self.game().status()); })
        .def("winner", [](Self self) { return std::optional<int>(self.game().winner()); })
        .def("players", [](Self self) { return self.game().setup().snakes; })
        .def("snake_count", [](Self self) { return self.game().snakes().size(); })
        .def("snake", describe_snake)
        .def("body",
             [](Self self, std::size_t number) {
                 return places_of(self.game(), self.game().body(snake_of(self, number)));
             })
        .def("food", [](Self self) { return places_of(self.game(), self.game().food()); })
        .def("action_mask",
             [](Self self, std::size_t number) {
                 return action_mask(self.game(), snake_of(self, number));
             })
        .def("state_json", [](Self self) { return state_json(self.game()); })
        .def("recording", [](Self self, GameHeader header, std::string date) {
            header.date = std::move(date);
            return self.recording(std::move(header));
        });
}

void bind_observer(nb::module_& module) {
    nb::class_<Observer>(module, "Observer")
        .def("__init__",
             [](Observer* self, const GameHeader& header, bool whole_grid, bool details) {
                 std::construct_at(self, *header.setup.maze, Sight{whole_grid, details});
             })
        .def_prop_ro("shape",
                     [](const Observer& self) {
                         return std::tuple(self.planes(), self.rows(), self.columns());
                     })
        .def("observe", [](const Observer& self, const RecordedGame& recorded, std::size_t number,
                           const Array<std::uint8_t>& out) {
            self.observe({recorded.game(), snake_of(recorded, number).id},
                         span_of(out, self.bytes()));
        });
}

using StateArrays =
    std::tuple<Array<std::uint8_t>, Array<std::int8_t>, Array<std::int64_t>, Array<std::int64_t>>;
using FeedbackArrays = std::tuple<Array<float>, Array<bool>, Array<bool>>;

BatchState state_spans(const Batch& batch, const StateArrays& arrays) {
    const auto& [observations, action_masks, scores, lengths] = arrays;
    const std::size_t size = batch.size();
    return {span_of(observations, size * batch.observer().bytes()),
            span_of(action_masks, size * all_directions.size()), span_of(scores, size),
            span_of(lengths, size)};
}

void step_batch(Batch& self, const Array<const std::int64_t>& actions, const StateArrays& state,
                const FeedbackArrays& feedback) {
    const auto& [rewards, terminated, truncated] = feedback;
    const std::size_t size = self.size();
    const nb::gil_scoped_release others_may_run;
    self.step(span_of(actions, size), state_spans(self, state),
              {span_of(rewards, size), span_of(terminated, size), span_of(truncated, size)});
}

void bind_batch(nb::module_& module) {
    nb::class_<Batch>(module, "Batch")
        .def("__init__",
             [](Batch* self, const GameHeader& header, std::size_t size, const Observer& like,
                int max_steps, int max_steps_without_food) {
                 std::construct_at(self, header, size, like.sight(),
                                   EpisodeLimits{max_steps, max_steps_without_food});
             })
        .def("step", step_batch)
        .def("observe",
             [](const Batch& self, const StateArrays& state) {
                 const nb::gil_scoped_release others_may_run;
                 self.observe(state_spans(self, state));
             })
        .def("replay",
             [](Batch& self, std::size_t index, std::uint64_t seed,
                const std::vector<std::int64_t>& actions) { self.replay(index, seed, actions); })
        .def("start_next", &Batch::start_next)
        .def("any_has_ended", &Batch::any_has_ended)
        .def("game", [](const Batch& self, std::size_t index) {
            return self.episode(index).recorded_game();
        });
}

void translate_error(const std::exception_ptr& exception, void* /*payload*/) {
    try {
        std::rethrow_exception(exception);
    } catch (const Error& error) {
        PyErr_SetString(PyExc_ValueError, error.what());
    }
}

}  // namespace
}  // namespace serpiente

NB_MODULE(_native, module) {
    nb::register_exception_translator(serpiente::translate_error);
    serpiente::bind_constants(module);
    serpiente::bind_header(module);
    serpiente::bind_game(module);
    serpiente::bind_observer(module);
    serpiente::bind_batch(module);
}
