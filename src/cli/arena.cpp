#include "bots/arena/arena.hpp"

#include <fmt/format.h>

#include <functional>

#include "bots/arena/report.hpp"
#include "bots/arena/schedule.hpp"
#include "cli/chosen_game.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/game_counter.hpp"
#include "cli/interruption.hpp"
#include "core/error.hpp"

namespace serpiente {
namespace {

Arena plan_arena(const Arguments& arguments) {
    Arena arena{.first = chosen_game(arguments, StartPlaces::fair),
                .bots = arguments.bots,
                .options = {.compact = arguments.compact},
                .games = arguments.games.value_or(Arena::usual_games),
                .duels = arguments.duels,
                .jobs = arguments.jobs,
                .record_folder = arguments.record_folder};
    if (arguments.timeout_ms) arena.options.timeout = *arguments.timeout_ms * 1ms;
    int& step_limit = arena.first.setup.rules.step_limit;
    if (step_limit == 0) step_limit = Arena::usual_step_limit;

    const int games = Schedule(arena.bots.size(), arena.games, arena.duels).games();
    if (games > Arena::max_games)
        throw Error(fmt::format("that is {} duels, and an arena plays at most {} games", games,
                                Arena::max_games));
    return arena;
}

}  // namespace

Exit run_arena(const Arguments& arguments) {
    const Arena arena = plan_arena(arguments);
    Standings standings(arena.bots.size());
    GameCounter counter;
    const auto warn = [&](const std::string& fault) {
        counter.end_line();
        print_error(fault);
    };
    const auto print_report = [&] {
        counter.end_line();
        if (standings.games > 0)
            print((arguments.json ? report_json : report_text)(arena, standings));
    };

    Interruption::watch();
    try {
        play_arena(arena, standings,
                   {[&](int done, int games) { counter.show(done, games); }, warn,
                    Interruption::received});
    } catch (const Error&) {
        print_report();
        throw;
    }
    print_report();
    return Exit::success;
}

}  // namespace serpiente
