#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ipc/deadline.hpp"

namespace serpiente {

/// A running command that is written to and read line by line, with no wait past a deadline. It is
/// killed, with all that it has started, when this is destroyed. The program must ignore SIGPIPE.
class PipedCommand {
public:
    static constexpr std::size_t max_line_bytes = std::size_t{64} << 10U;

    struct Line {
        enum class Outcome : std::uint8_t { read, late, ended, too_long };

        Outcome outcome = Outcome::read;
        std::string text;
    };

    /// Throws Error if it cannot be started.
    explicit PipedCommand(const std::vector<std::string>& words);
    PipedCommand(const PipedCommand&) = delete;
    PipedCommand& operator=(const PipedCommand&) = delete;
    ~PipedCommand();

    /// Adds to what is written to it during the waits below.
    void send(std::string_view text);
    [[nodiscard]] std::size_t unsent_bytes() const;

    /// Waits until all has been written, or it has closed its input. Returns false at the deadline.
    bool flush(Deadline deadline);

    /// Its next line. Output is read only when a line is wanted, so a flood takes no memory.
    Line read_line(Deadline deadline);

    /// Closes its input, and waits for it to close its output.
    void close_input_and_wait(Deadline deadline);

    /// If it had ended already, this returns its exit status.
    std::optional<std::int64_t> kill();

private:
    class Pipes;  // This keeps Boost out of every other file.
    std::unique_ptr<Pipes> pipes_;
};

}  // namespace serpiente
