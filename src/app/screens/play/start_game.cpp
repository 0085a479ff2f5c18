#include "app/screens/loading.hpp"
#include "app/screens/screens.hpp"
#include "app/screens/sharing/sharing.hpp"
#include "app/text/translation.hpp"
#include "app/text/twist_phrases.hpp"
#include "core/error.hpp"
#include "play/new_game.hpp"
#include "store/backup.hpp"

namespace serpiente {

PlayRequest race_against(std::shared_ptr<VerifiedGame> ghost) {
    const Recording& recording = ghost->loaded.recording;
    if (recording.header.setup.snakes != 1) {
        throw Error(
            located(recording.source, 0, translatable("only a game of one snake can be raced")));
    }

    PlayRequest request{.header = recording.header, .keeps_seed = true};
    request.header.mode = Mode::ghost;
    request.header.level.clear();
    request.header.bots.clear();
    request.header.has_notes = false;
    request.header.rivals.clear();
    request.header.wins.clear();
    request.header.autopilot = false;
    request.ghost = std::move(ghost);
    return request;
}

void mention_dropped_twists(Context& context, const GameHeader& header) {
    const TwistSet dropped(context.chosen_game().twists.bits & ~header.setup.rules.twists.bits);
    if (dropped.empty()) return;
    context.notices.show_now(tr("This game cannot have every twist that you chose. Left out: {}.",
                                twists_in_full(dropped)));
}

void open_viewer(Context& context, std::function<LoadedRecording()> read, Look look) {
    load_verified(context, std::move(read), [&context, look](std::shared_ptr<VerifiedGame> game) {
        context.navigator.open(replay_screen(context, std::move(game), {}, look));
    });
}

void play_maze(Context& context, std::function<MazeEntry()> read) {
    const auto plan = [read = std::move(read), choice = context.chosen_game()] {
        return plan_with_suitable_twists(choice, read());
    };
    load(context, context.storage.reader, plan, [&context](const GameHeader& header) {
        mention_dropped_twists(context, header);
        context.navigator.open(play_screen(context, {header}));
    });
}

void open_file(Context& context, const Path& path) {
    const auto open = [&context, path](bool holds_backup) {
        if (holds_backup) {
            open_backup(context, path);
        } else if (is_maze_file(path.string())) {
            play_maze(context, std::bind_front(find_maze, path.string(), context.storage.folders));
        } else {
            open_viewer(context, std::bind_front(load_recording, path));
        }
    };
    load(context, context.storage.reader, std::bind_front(is_backup_file, path), open);
}

}  // namespace serpiente
