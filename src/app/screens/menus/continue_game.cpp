#include "app/screens/menus/continue_game.hpp"

#include <algorithm>
#include <utility>

#include "app/modes/autosave.hpp"
#include "app/screens/loading.hpp"
#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

/// Takes over the game's file, and verifies it in the background.
void load_saved_game(Context& context, const Path& path,
                     const std::function<void(PlayRequest)>& then) {
    const auto file = std::make_shared<std::optional<GameFile>>();
    const auto read = [file, folders = context.storage.folders, path] {
        auto [resumed, replay] = GameFile::resume(folders, path);
        *file = std::move(resumed);
        return std::move(replay);
    };
    const auto use = [file, then](const std::shared_ptr<VerifiedGame>& game) {
        PlayRequest request{.header = game->loaded.recording.header};
        request.saved = std::make_shared<SavedGame>(
            SavedGame{std::exchange(*file, std::nullopt).value(), std::move(*game)});
        then(std::move(request));
    };
    load_verified(context, read, use,
                  notice_on_error(context, tr("That game cannot be continued.")));
}

/// A race whose ghost is lost or damaged goes on without it.
void continue_race(Context& context, const Path& ghost_file, const PlayRequest& request) {
    const auto play = [&context, request](const std::shared_ptr<VerifiedGame>& ghost) {
        PlayRequest race = request;
        if (ghost && ghost->last.setup().score_table_id() == race.header.setup.score_table_id()) {
            race.ghost = ghost;
            race.keeps_seed = true;
        }
        context.navigator.open(play_screen(context, std::move(race)));
    };
    const auto read = [ghost_file] { return load_recording(ghost_file); };
    load_verified(context, read, play, [play](const Error&) { play(nullptr); });
}

}  // namespace

void continue_game(Context& context, const GameSummary& game) {
    const Path path = context.storage.folders.games() / game.file;
    load_saved_game(context, path, [&context, path](PlayRequest request) {
        if (request.header.mode == Mode::ghost)
            return continue_race(context, ghost_path(path), request);
        context.navigator.open(play_screen(context, std::move(request)));
    });
}

void end_game(Context& context, const GameSummary& game, const std::function<void()>& then) {
    const Path path = context.storage.folders.games() / game.file;
    load_saved_game(context, path, [&context, then](const PlayRequest& request) {
        auto& [file, saved] = *request.saved;
        Autosave(context, std::move(file), std::move(saved.loaded.bytes), saved.last)
            .stop(saved.last);
        if (then) then();
    });
}

void play_or_offer_continue(Context& context, const PlayRequest& request,
                            std::span<const GameSummary> unfinished) {
    const auto play = [&context, request] {
        context.navigator.open(play_screen(context, request));
    };
    const GameHeader& header = request.header;
    const auto found = std::ranges::find_if(unfinished, [&](const GameSummary& game) {
        return game.mode() == header.mode && game.seed == header.setup.seed &&
               game.table_id == header.setup.score_table_id();
    });
    if (found == unfinished.end()) return play();

    const GameSummary& game = *found;
    context.navigator.open(
        question_screen(context, saved_game_title(game),
                        {button(tr("Continue"), saved_game_progress(game),
                                [&context, game] { continue_game(context, game); }),
                         button(tr("Start again"), tr("The unfinished game ends where it stands."),
                                [&context, game, play] { end_game(context, game, play); })},
                        game));
}

}  // namespace serpiente
