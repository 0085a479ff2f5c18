#pragma once

#include <filesystem>
#include <functional>
#include <thread>

namespace serpiente {

/// Has the system say when a device is plugged in, so that nobody need keep looking. Only Linux is
/// asked, where each device is a file.
class DeviceWatcher {
public:
    /// Calls `changed`, on a thread of its own, when a file appears in `devices` or in its folder
    /// `input`, or when the right to read one in that folder may have changed.
    DeviceWatcher(const std::filesystem::path& devices, const std::function<void()>& changed);
    DeviceWatcher(const DeviceWatcher&) = delete;
    DeviceWatcher& operator=(const DeviceWatcher&) = delete;
    ~DeviceWatcher();

    /// If not, `changed` is never called.
    [[nodiscard]] bool is_watching() const { return thread_.joinable(); }

private:
    int changes_ = -1;  // These are file descriptors.
    int stop_ = -1;
    std::thread thread_;
};

}  // namespace serpiente
