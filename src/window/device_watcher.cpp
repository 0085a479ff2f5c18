#include "window/device_watcher.hpp"

#if defined(__linux__)
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#endif

namespace serpiente {

#if defined(__linux__)

namespace {

/// Sleeps until there are changes to read, and drops them. Returns false if told to stop.
bool wait_for_changes(int changes, int stop) {
    std::array<pollfd, 2> files{{{changes, POLLIN}, {stop, POLLIN}}};
    while (poll(files.data(), files.size(), -1) < 0) {
        if (errno != EINTR) return false;
    }
    std::array<char, 4096> dropped{};
    return files[1].revents == 0 && read(changes, dropped.data(), dropped.size()) > 0;
}

}  // namespace

DeviceWatcher::DeviceWatcher(const std::filesystem::path& devices,
                             const std::function<void()>& changed)
    : changes_(inotify_init1(IN_CLOEXEC)), stop_(eventfd(0, EFD_CLOEXEC)) {
    // `input` itself comes and goes with the machine's first and last input device.
    const auto watch_input = [this, input = devices / "input"] {
        return inotify_add_watch(changes_, input.c_str(), IN_CREATE | IN_MOVED_TO | IN_ATTRIB) >=
                   0 ||
               errno == ENOENT;
    };
    if (stop_ < 0 || inotify_add_watch(changes_, devices.c_str(), IN_CREATE) < 0 || !watch_input())
        return;
    thread_ = std::thread([this, watch_input, changed] {
        while (wait_for_changes(changes_, stop_)) {
            watch_input();
            changed();
        }
    });
}

DeviceWatcher::~DeviceWatcher() {
    if (is_watching()) {
        eventfd_write(stop_, 1);
        thread_.join();
    }
    for (const int file : {changes_, stop_}) {
        if (file >= 0) close(file);
    }
}

#else

DeviceWatcher::DeviceWatcher(const std::filesystem::path& /*devices*/,
                             const std::function<void()>& /*changed*/) {}

DeviceWatcher::~DeviceWatcher() = default;

#endif

}  // namespace serpiente
