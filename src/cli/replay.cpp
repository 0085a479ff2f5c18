#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "formats/playback.hpp"
#include "formats/state_json.hpp"
#include "store/files.hpp"

namespace serpiente {

Exit run_replay(const Arguments& arguments) {
    const std::string& path = arguments.names.front();
    const Recording recording = parse_recording(read_file(path, max_recording_bytes), path);

    Playback playback(recording);
    while (print(state_json(playback.game())) && !playback.at_end()) playback.step();
    return Exit::success;
}

}  // namespace serpiente
