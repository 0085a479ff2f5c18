#include "support/sandbox.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>

namespace serpiente {
namespace {

std::string shell_word(const Path& path) {
    std::string word = "'";
    for (const char c : path.native()) word += c == '\'' ? R"('\'')" : std::string(1, c);
    return word + "'";
}

}  // namespace

Outcome Sandbox::run(std::string_view command, std::string_view input) const {
    const TempFolder streams;
    streams.write("in", input);
    const std::string script = fmt::format(
        R"(cd {streams} && exec <in >out 2>err && cd {home} || exit
           unset DISPLAY WAYLAND_DISPLAY LANGUAGE LANG LC_ALL LC_MESSAGES
           export HOME="$PWD" PATH={programs}:"$PATH" SOURCE={source} XDG_RUNTIME_DIR={streams}
           export XDG_CONFIG_HOME="$PWD/config" XDG_DATA_HOME="$PWD/data"
           export XDG_DATA_DIRS="$PWD/share" XDG_CACHE_HOME="$PWD/cache" XDG_STATE_HOME="$PWD/state"
           {command})",
        fmt::arg("streams", shell_word(streams.path())), fmt::arg("home", shell_word(path())),
        fmt::arg("programs", shell_word(Path(SERPIENTE_PROGRAM).parent_path())),
        fmt::arg("source", shell_word(SERPIENTE_SOURCE)), fmt::arg("command", command));

    const int status = std::system(script.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), streams.read("out"),
            streams.read("err")};
}

Folders Sandbox::folders() const {
    return {path() / "config/serpiente", path() / "data/serpiente"};
}

}  // namespace serpiente
