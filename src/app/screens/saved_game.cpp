#include "app/screens/saved_game.hpp"

#include <algorithm>
#include <utility>

#include "app/journal.hpp"
#include "app/messages.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

/// Takes over the game's file, and verifies it in the background.
void load_saved_game(Context& context, const Path& path, const std::function<void(Match)>& then) {
    const auto file = std::make_shared<std::optional<GameFile>>();
    const auto read = [file, folders = context.folders(), path] {
        auto [resumed, replay] = GameFile::resume(folders, path);
        *file = std::move(resumed);
        return std::move(replay);
    };
    const auto use = [file, then](const std::shared_ptr<VerifiedGame>& game) {
        Match match{.header = game->replay.recording.header};
        match.keeps_seed = match.header.mode == "daily" || match.header.mode == "campaign";
        match.saved = std::make_shared<SavedGame>(
            SavedGame{std::exchange(*file, std::nullopt).value(), std::move(*game)});
        then(std::move(match));
    };
    const auto refuse = [&context](const std::string& cause) {
        context.complain(tr("That game cannot be continued."), cause);
    };
    context.open(loading_screen(context, {read, use, refuse}));
}

/// A race whose ghost is lost or damaged goes on without it.
void continue_race(Context& context, const Path& ghost_file, const Match& match) {
    const auto play = [&context, match](const std::shared_ptr<VerifiedGame>& ghost) {
        Match race = match;
        if (ghost && kind_of(ghost->last.setup()) == kind_of(race.header.setup)) {
            race.ghost = ghost;
            race.keeps_seed = true;
        }
        context.open(play_screen(context, std::move(race)));
    };
    context.open(loading_screen(context, {[ghost_file] { return Replay::load(ghost_file); }, play,
                                          [play](const std::string&) { play(nullptr); }}));
}

}  // namespace

void continue_game(Context& context, const Summary& game) {
    const Path path = context.folders().games() / game.file;
    load_saved_game(context, path, [&context, path](Match match) {
        if (match.header.mode == "ghost") return continue_race(context, ghost_path(path), match);
        context.open(play_screen(context, std::move(match)));
    });
}

void end_game(Context& context, const Summary& game, const std::function<void()>& then) {
    load_saved_game(context, context.folders().games() / game.file,
                    [&context, then](const Match& match) {
                        auto& [file, saved] = *match.saved;
                        Journal(context, std::move(file), std::move(saved.replay.bytes), saved.last)
                            .stop(saved.last);
                        if (then) then();
                    });
}

void play_or_offer_continue(Context& context, const Match& match,
                            std::span<const Summary> unfinished) {
    const auto play = [&context, match] { context.open(play_screen(context, match)); };
    const GameHeader& header = match.header;
    const auto found = std::ranges::find_if(unfinished, [&](const Summary& game) {
        return game.mode == header.mode && game.seed == header.setup.seed &&
               game.kind == kind_of(header.setup);
    });
    if (found == unfinished.end()) return play();

    const Summary& game = *found;
    context.open(
        question_screen(context, saved_game_title(game),
                        {button(tr("Continue"), saved_game_progress(game),
                                [&context, game] { continue_game(context, game); }),
                         button(tr("Start again"), tr("The unfinished game ends where it stands."),
                                [&context, game, play] { end_game(context, game, play); })},
                        game));
}

}  // namespace serpiente
