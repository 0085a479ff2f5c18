#pragma once

#include <string>
#include <string_view>

#include "store/folders.hpp"
#include "support/temp_folder.hpp"

namespace serpiente {

struct Outcome {
    int status = 0;  ///< As a shell gives it: 128 and up for a signal.
    std::string out;
    std::string err;
};

/// The home of a new user with no display, in which to run the real program.
class Sandbox : public TempFolder {
public:
    /// Runs a shell command in this folder, with the program on its PATH as `serpiente`. The
    /// command also has $SOURCE, the root of the source tree.
    [[nodiscard]] Outcome run(std::string_view command, std::string_view input = "") const;

    /// Where the program keeps this user's files.
    [[nodiscard]] Folders folders() const;
};

}  // namespace serpiente
