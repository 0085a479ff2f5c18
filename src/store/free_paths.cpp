#include "store/free_paths.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/text.hpp"

namespace serpiente {

Path FreePaths::next(const Path& wanted) {
    int& tries = tries_[lower_case(wanted.string())];
    for (;;) {
        std::string name = wanted.filename().string();
        if (++tries > 1)
            name.insert(std::min(name.find('.'), name.size()), fmt::format("-{}", tries));
        Path path = wanted.parent_path() / name;
        if (!path_exists(path)) return path;
    }
}

}  // namespace serpiente
