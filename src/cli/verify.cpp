#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "formats/text.hpp"
#include "play/playback.hpp"
#include "store/files.hpp"

namespace serpiente {

Exit run_verify(const Arguments& arguments) {
    return for_each_name(arguments.names, [](const std::string& path) {
        const Recording recording = parse_recording(read_file(path, max_recording_bytes), path);
        const Game game = play_through(recording);
        print(fmt::format("{}: ok, {}{}{}\n", printable(path), game.running() ? "unfinished: " : "",
                          result_text(game), recording.assisted ? " (assisted)" : ""));
    });
}

}  // namespace serpiente
