#include <csignal>
#include <exception>

#include "cli/arguments.hpp"
#include "cli/console.hpp"

int main(int argc, char** argv) {
    using namespace serpiente;

    // A closed pipe or an overgrown file then fails the write, where it can be dealt with.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const auto parsed = parse_arguments(argc, argv);
        const auto* arguments = std::get_if<Arguments>(&parsed);
        return static_cast<int>(arguments != nullptr ? arguments->command(*arguments)
                                                     : std::get<Exit>(parsed));
    } catch (const std::exception& error) {
        complain(error.what());
        return static_cast<int>(Exit::failure);
    }
}
