#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "formats/text.hpp"
#include "play/playback.hpp"
#include "store/saved_games.hpp"

namespace serpiente {

Exit run_verify(const Arguments& arguments) {
    return for_each_name(arguments.names, [](const std::string& path) {
        const Recording recording = load_recording(path).recording;
        const Game game = play_through(recording);
        print(fmt::format("{}: ok, {}{}{}\n", printable(recording.source),
                          game.running() ? "unfinished: " : "", result_text(game),
                          recording.assisted ? " (assisted)" : ""));
    });
}

}  // namespace serpiente
