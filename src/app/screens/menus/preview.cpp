#include "app/screens/menus/preview.hpp"

#include "app/text/translation.hpp"
#include "app/text/twist_phrases.hpp"
#include "core/error.hpp"
#include "store/saved_games.hpp"
#include "store/verifier.hpp"

namespace serpiente {
namespace {

using Progress = Task<Game>::Progress;

/// The seed is fixed, so that the food stays where it is while the player chooses.
Progress opening_of(Setup setup) {
    setup.seed = 1;
    return {std::make_shared<Game>(std::move(setup)), true};
}

}  // namespace

bool Preview::show_last_position(Context& context, const GameSummary& stored) {
    // Unlike `start_verifying`, this keeps no snapshots of the game.
    const Path path = context.storage.folders.games() / stored.file;
    return show(stored, context.storage.reader, 20ms,
                [path, verifier = std::shared_ptr<Verifier>()]() mutable -> Progress {
                    if (!verifier) verifier = std::make_shared<Verifier>(load_recording(path));
                    if (!verifier->advance()) return {};
                    return {std::make_shared<Game>(verifier->game()), true};
                });
}

bool Preview::show_opening(Context& context, GameChoice choice, const MazeSummary& maze) {
    choice.maze = maze.id;
    return show(choice, context.storage.maze_worker, screen_max_wait,
                [=] { return opening_of(plan_game(choice, load_maze(maze)).setup); });
}

bool Preview::show_opening(Context& context, const Lobby& lobby, const MazeSummary& arena) {
    return show(std::pair(lobby, arena.id), context.storage.maze_worker, screen_max_wait,
                [=] { return opening_of(lobby.plan(load_maze(arena)).setup); });
}

bool Preview::show_opening(Context& context, const net::RoomChoices& room, int people) {
    return show(std::pair(room, people), context.storage.maze_worker, screen_max_wait,
                [=] { return opening_of(room.plan(people).setup); });
}

std::string Preview::problem() const {
    if (game_ || waiting_) return "";
    return refusal_ ? refusal_note(*refusal_) : tr("This game cannot be played in this maze.");
}

bool Preview::show(const Subject& subject, Worker& worker, std::chrono::milliseconds max_wait,
                   Task<Game>::Slice work) {
    if (subject != subject_) {
        subject_ = subject;
        refusal_.reset();
        // While the worker is behind, waiting for it would delay every key.
        task_ = {worker, waiting_ ? 0ms : max_wait, std::move(work)};
    }
    try {
        const auto [result, done] = task_.poll();
        waiting_ = !done;
        // Keeping a game that looks the same saves drawing its maze again.
        if (result && (!game_ || game_->checksum() != result->checksum())) game_ = *result;
    } catch (const TwistError& error) {
        refusal_ = error.refusal();
        waiting_ = false;
        game_.reset();
    } catch (const Error&) {
        waiting_ = false;
        game_.reset();
    }
    if (!waiting_) task_ = {};
    return waiting_;
}

}  // namespace serpiente
