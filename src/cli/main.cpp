#include <exception>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/interruption.hpp"
#include "cli/system.hpp"
#include "formats/maze_file.hpp"
#include "formats/text.hpp"
#include "ipc/web_address.hpp"
#include "net/room_link.hpp"
#include "store/links.hpp"

namespace {

/// Adds the command for a lone file or link. A file that is dropped on the program's icon, or
/// opened with it, comes with none.
std::vector<const char*> with_command(std::vector<const char*> words) {
    if (words.size() != 2 || words[1][0] == '-') return words;
    if (serpiente::is_web_address(words[1]) && serpiente::net::parse_room_link(words[1]))
        return {words[0], "join", words[1]};
    const std::string name = serpiente::lower_case(words[1]);
    const bool is_link = serpiente::names_a_link(words[1]);
    if (is_link ? serpiente::is_maze_link(words[1]) : serpiente::is_maze_file(name))
        return {words[0], "play", "--maze", words[1]};
    if (is_link || name.ends_with(".replay")) return {words[0], "replay", words[1]};
    return words;
}

}  // namespace

int main(int argc, char** argv) {
    using namespace serpiente;

    os::open_streams();
    try {
        const auto words = with_command({argv, argv + argc});
        const auto parsed = parse_arguments(static_cast<int>(words.size()), words.data());
        const auto* arguments = std::get_if<Arguments>(&parsed);
        const Exit status =
            arguments != nullptr ? arguments->command(*arguments) : std::get<Exit>(parsed);
        Interruption::reraise();
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        print_error(error.what());
        os::alert(error.what());
        return static_cast<int>(Exit::failure);
    }
}
