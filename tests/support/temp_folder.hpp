#pragma once

#include <string>
#include <string_view>

#include "store/files.hpp"

namespace serpiente {

/// A new, empty folder, which goes with all that it holds when the test ends.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }
    Path operator/(const Path& name) const { return path_ / name; }

    /// Makes the folders that `name` needs.
    void write(const Path& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const Path& name) const;

private:
    Path path_;
};

}  // namespace serpiente
