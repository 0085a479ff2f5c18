#pragma once

#include <atomic>
#include <csignal>

#include "cli/system.hpp"

namespace serpiente {

/// Lets a command finish its files and its output after Ctrl+C or SIGTERM.
class Interruption {
public:
    /// From now on the first such signal is only noted, and ends any wait for input.
    static void watch() {
        os::on_interrupt([](int signal) {
            signal_ = signal;
            std::signal(signal, SIG_DFL);
        });
    }

    /// For a signal that other code has caught, and no longer handles.
    static void note(int signal) { signal_ = signal; }

    [[nodiscard]] static bool received() { return signal_ != 0; }

    /// Ends the program as that signal would have, if there was one. `main` calls this last.
    static void reraise() {
        if (received()) std::raise(signal_);
    }

private:
    static inline std::atomic<int> signal_ = 0;
};

}  // namespace serpiente
