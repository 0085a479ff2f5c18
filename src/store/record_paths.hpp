#pragma once

#include <fmt/format.h>

#include <utility>

#include "store/files.hpp"

namespace serpiente {

/// Where `--record` puts each game: `best.replay`, then `best-2.replay` and so on. Playing again
/// never overwrites a file.
class RecordPaths {
public:
    explicit RecordPaths(Path first) : first_(std::move(first)) {}

    Path next() {
        while (++games_ > 1) {
            const Path path =
                first_.parent_path() /
                fmt::format("{}-{}{}", first_.stem().string(), games_, first_.extension().string());
            if (!path_exists(path)) return path;
        }
        return first_;
    }

private:
    Path first_;
    int games_ = 0;
};

}  // namespace serpiente
