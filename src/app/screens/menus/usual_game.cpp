#include "app/screens/menus/usual_game.hpp"

#include <utility>

#include "app/text/translation.hpp"
#include "core/error.hpp"
#include "play/new_game.hpp"

namespace serpiente {
namespace {

UsualGame plan_usual_game(const GameChoice& choice, const Folders& folders) {
    try {
        return {plan_with_suitable_twists(choice, find_maze(choice.maze, folders))};
    } catch (const Error& error) {
        return {plan_with_suitable_twists(choice, built_in_mazes().front()), error.what()};
    }
}

}  // namespace

std::function<UsualGame()> usual_game_planner(const Context& context) {
    return std::bind_front(plan_usual_game, context.chosen_game(), context.storage.folders);
}

void mention_problem(Context& context, const UsualGame& usual) {
    if (usual.problem.empty()) return;
    context.notices.show_once(tr("Your last maze cannot be played, so this is the empty field."),
                              usual.problem);
}

void play_usual_game(Context& context, Mode mode) {
    const auto play = [&context, mode](UsualGame usual) {
        mention_problem(context, usual);
        mention_dropped_twists(context, usual.header);
        usual.header.mode = mode;
        context.navigator.open(play_screen(context, {std::move(usual.header)}));
    };
    // A built-in maze need not wait for the disk.
    if (find_built_in_maze(context.settings().game.maze) != nullptr)
        return play(usual_game_planner(context)());
    load(context, context.storage.maze_worker, usual_game_planner(context), play);
}

}  // namespace serpiente
