#pragma once

#include <chrono>
#include <csignal>
#include <map>
#include <optional>

namespace serpiente::terminal {

/// While this exists, the signals that end, stop, continue or resize a program wait in a pipe, so
/// that the loop can deal with them between frames. Only one may exist at a time.
class Signals {
public:
    /// `on_crash` is called from a signal handler if the program is about to die of a fault.
    explicit Signals(void (*on_crash)());
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;
    ~Signals();

    /// What `wake` gives `take`. It is the number of no signal.
    static constexpr int wake_up = 0;

    /// Ends a wait, from any thread.
    static void wake();

    /// Readable whenever a signal waits.
    [[nodiscard]] static int descriptor();
    static std::optional<int> take(std::chrono::milliseconds timeout);

    /// Lets a signal do what it would have done: end the program, or stop it for a while.
    static void raise_default(int signal);

private:
    using Action = struct sigaction;

    void handle(int signal, void (*handler)(int));

    std::map<int, Action> before_;
};

}  // namespace serpiente::terminal
