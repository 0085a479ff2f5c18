#include "cli/console.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "cli/system.hpp"
#include "core/error.hpp"

namespace serpiente {

bool print(std::string_view text) {
    if (os::write(stdout, text)) return true;
    if (errno == EPIPE || errno == EINTR) return false;
    throw Error("cannot write to standard output: " + std::generic_category().message(errno));
}

void print_error(std::string_view message) {
    os::write(stderr, "serpiente: " + std::string(message) + '\n');
}

Exit for_each_name(const std::vector<std::string>& names,
                   const std::function<void(const std::string&)>& work) {
    Exit status = Exit::success;
    for (const std::string& name : names) {
        try {
            work(name);
        } catch (const Error& error) {
            print_error(error.what());
            status = Exit::failure;
        }
    }
    return status;
}

}  // namespace serpiente
