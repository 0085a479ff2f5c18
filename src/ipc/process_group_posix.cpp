#ifndef _WIN32

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "formats/text.hpp"
#include "ipc/process_group.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere.

namespace serpiente {

/// A pipe whose ends are closed with it, and are not passed on to commands.
struct OwnedPipe {
    OwnedPipe() {
        if (pipe(ends.data()) != 0)
            throw Error("cannot make a pipe: " + std::generic_category().message(errno));
        for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    OwnedPipe(const OwnedPipe&) = delete;
    OwnedPipe& operator=(const OwnedPipe&) = delete;
    ~OwnedPipe() {
        for (const int end : ends) {
            if (end != -1) close(end);
        }
    }

    int& reading() { return ends[0]; }
    int& writing() { return ends[1]; }

    std::array<int, 2> ends{};
};

namespace {

/// Starts a process in a group, or as the leader of a new one if that is 0.
pid_t spawn(std::vector<std::string> words, int input, int output, pid_t group) {
    posix_spawn_file_actions_t files{};
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 34
    // Libraries open files and sockets that a command would otherwise inherit, and keep open.
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
#endif

    sigset_t all_signals{};
    sigfillset(&all_signals);
    posix_spawnattr_t attributes{};
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setsigdefault(&attributes, &all_signals);

    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
    pid_t process = 0;
    const int error = posix_spawnp(&process, words.front().c_str(), &files, &attributes,
                                   arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0)
        throw Error("cannot run " + in_quotes(words.front()) + ": " +
                    std::generic_category().message(error));
    return process;
}

/// Each command takes several descriptors, and the usual soft limit is as low as 256.
void allow_more_open_files() {
    constexpr rlim_t most_that_macos_allows = 10'240;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min(limit.rlim_max, most_that_macos_allows));
    setrlimit(RLIMIT_NOFILE, &limit);
}

int wait_for(pid_t process) {
    int status = 0;
    while (waitpid(process, &status, 0) == -1 && errno == EINTR) {
    }
    return status;
}

}  // namespace

/// The group's leader is a guard. It waits for the end of a pipe that only this program holds, and
/// then kills the group. So no signal to this program, not even SIGKILL, leaves a command running.
struct ProcessGroup::Handles {
    OwnedPipe to_guard;
    OwnedPipe input;
    OwnedPipe output;
    pid_t guard = 0;
    pid_t command = 0;
};

ProcessGroup::ProcessGroup(const std::vector<std::string>& words) {
    static std::mutex mutex;  // Another thread's command must not start while a pipe is half made.
    const std::scoped_lock lock(mutex);
    allow_more_open_files();
    handles_ = std::make_unique<Handles>();
    auto& [to_guard, input, output, guard, command] = *handles_;

    // `kill 0` in a command's script would end the guard too, so it ignores that.
    guard = spawn({"/bin/sh", "-c", "trap '' TERM INT HUP; read -r line; kill -KILL 0"},
                  to_guard.reading(), STDERR_FILENO, 0);
    try {
        command = spawn(words, input.reading(), output.writing(), guard);
    } catch (const Error&) {
        kill();
        throw;
    }
    close(std::exchange(to_guard.reading(), -1));
    close(std::exchange(input.reading(), -1));
    close(std::exchange(output.writing(), -1));
}

ProcessGroup::~ProcessGroup() { kill(); }

ProcessGroup::Pipe ProcessGroup::take_input() {
    return std::exchange(handles_->input.writing(), -1);
}
ProcessGroup::Pipe ProcessGroup::take_output() {
    return std::exchange(handles_->output.reading(), -1);
}

std::optional<std::int64_t> ProcessGroup::kill() {
    const pid_t guard = std::exchange(handles_->guard, 0);
    if (guard == 0) return std::nullopt;
    ::kill(-guard, SIGKILL);
    wait_for(guard);
    if (handles_->command == 0) return std::nullopt;

    ::kill(handles_->command, SIGKILL);  // It may have left the group.
    const int status = wait_for(handles_->command);
    if (WIFEXITED(status)) return WEXITSTATUS(status);
    if (WTERMSIG(status) == SIGKILL) return std::nullopt;
    return 128 + WTERMSIG(status);
}

}  // namespace serpiente

#endif
