#include "store/folders.hpp"

#include <cstdlib>

namespace serpiente {

Folders Folders::of_user() {
    const auto folder = [](const char* variable, const char* under_home) {
        // The XDG specification says to ignore a relative path.
        const Path named = environment(variable);
        return (named.is_absolute() ? named : Path(environment("HOME")) / under_home) / "serpiente";
    };
    return {folder("XDG_CONFIG_HOME", ".config"), folder("XDG_DATA_HOME", ".local/share")};
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace serpiente
