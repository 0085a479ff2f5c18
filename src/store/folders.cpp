#include "store/folders.hpp"

#include <algorithm>
#include <cstdlib>

#include "formats/text.hpp"

namespace serpiente {

#ifdef _WIN32

Folders Folders::of_user() {
    const Path folder = Path(environment("APPDATA")) / "Serpiente";
    return {folder, folder};
}

#else

Folders Folders::of_user() {
    const auto folder = [](const char* variable, const char* under_home) {
        // The XDG specification says to ignore a relative path.
        const Path named = environment(variable);
        return (named.is_absolute() ? named : Path(environment("HOME")) / under_home) / "serpiente";
    };
    Folders folders{folder("XDG_CONFIG_HOME", ".config"), folder("XDG_DATA_HOME", ".local/share")};
    folders.home = environment("HOME");
    std::string shared = environment("XDG_DATA_DIRS");
    if (shared.empty()) shared = "/usr/local/share:/usr/share";
    for (const std::string_view name : split(shared, ':')) {
        const Path path = (Path(name) / "").lexically_normal();
        if (std::ranges::count(folders.shared, path) == 0) folders.shared.push_back(path);
    }
    return folders;
}

#endif

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::string environment_locale() {
    // These are gettext's rules: the first of three variables names the locale, and the list in
    // LANGUAGE takes its place, unless that locale is the one that asks for no translation.
    std::string locale;
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = environment(variable);
    }
    const std::string list = environment("LANGUAGE");
    return list.empty() || locale == "C" || locale == "POSIX" ? locale : list;
}

}  // namespace serpiente
