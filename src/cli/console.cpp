#include "cli/console.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "core/error.hpp"

namespace serpiente {

bool print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() &&
        std::fflush(stdout) == 0) {
        return true;
    }
    if (errno == EPIPE || errno == EINTR) return false;
    throw Error("cannot write to standard output: " + std::generic_category().message(errno));
}

void complain(std::string_view message) {
    const std::string line = "serpiente: " + std::string(message) + '\n';
    std::fputs(line.c_str(), stderr);
}

Exit for_each_name(const std::vector<std::string>& names,
                   const std::function<void(const std::string&)>& work) {
    Exit status = Exit::success;
    for (const std::string& name : names) {
        try {
            work(name);
        } catch (const Error& error) {
            complain(error.what());
            status = Exit::failure;
        }
    }
    return status;
}

}  // namespace serpiente
