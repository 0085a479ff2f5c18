#include <exception>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/system.hpp"

int main(int argc, char** argv) {
    using namespace serpiente;

    os::open_streams();
    try {
        const auto parsed = parse_arguments(argc, argv);
        const auto* arguments = std::get_if<Arguments>(&parsed);
        return static_cast<int>(arguments != nullptr ? arguments->command(*arguments)
                                                     : std::get<Exit>(parsed));
    } catch (const std::exception& error) {
        complain(error.what());
        os::alert(error.what());
        return static_cast<int>(Exit::failure);
    }
}
