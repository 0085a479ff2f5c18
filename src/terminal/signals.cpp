#include "terminal/signals.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace serpiente::terminal {
namespace {

std::array<int, 2> pipe_ends{};
void (*crash_handler)() = nullptr;

void note_signal(int signal) {
    const int error = errno;
    const auto byte = static_cast<unsigned char>(signal);
    [[maybe_unused]] const auto written = write(pipe_ends[1], &byte, 1);
    errno = error;
}

void crash(int signal) {
    crash_handler();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

Signals::Signals(void (*on_crash)()) {
    if (pipe(pipe_ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "pipe");
    for (const int end : pipe_ends) fcntl(end, F_SETFL, O_NONBLOCK);
    crash_handler = on_crash;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH}) {
        handle(signal, note_signal);
    }
    for (const int signal : {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL}) handle(signal, crash);
}

Signals::~Signals() {
    for (const auto& [signal, action] : before_) sigaction(signal, &action, nullptr);
    for (const int end : pipe_ends) close(end);
}

void Signals::wake() { note_signal(wake_up); }

int Signals::descriptor() { return pipe_ends[0]; }

std::optional<int> Signals::take(std::chrono::milliseconds timeout) {
    pollfd source{descriptor(), POLLIN};
    poll(&source, 1, static_cast<int>(timeout.count()));
    unsigned char byte = 0;
    return read(descriptor(), &byte, 1) == 1 ? std::optional<int>(byte) : std::nullopt;
}

void Signals::raise_default(int signal) {
    Action usual{};
    Action ours{};
    usual.sa_handler = SIG_DFL;
    sigaction(signal, &usual, &ours);
    std::raise(signal);
    sigaction(signal, &ours, nullptr);
}

/// A signal that is ignored, or that a sanitizer handles, is left as it is.
void Signals::handle(int signal, void (*handler)(int)) {
    Action action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_DFL) return;
    before_[signal] = action;
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
}

}  // namespace serpiente::terminal
