#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// process_group_posix.cpp and process_group_windows.cpp each define all of this.

namespace serpiente {

/// A running command, with whatever it starts in turn. They are all killed when this is destroyed,
/// and when this program ends in any way, even by a crash. They share its standard error.
class ProcessGroup {
public:
#ifdef _WIN32
    using Pipe = void*;
#else
    using Pipe = int;
#endif

    /// Runs the command with no shell. Throws Error if it cannot be started.
    explicit ProcessGroup(const std::vector<std::string>& words);
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;
    ~ProcessGroup();

    /// Our ends of the command's standard input and output. Take each once, and close it.
    [[nodiscard]] Pipe take_input();
    [[nodiscard]] Pipe take_output();

    /// Kills them all now. If the command had ended already, this is its status as a shell gives
    /// it.
    std::optional<std::int64_t> kill();

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace serpiente
