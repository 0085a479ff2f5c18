#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ipc/byte_stream.hpp"

namespace serpiente {

/// Where a host may be reached, in the order to try, or else why that is not known.
struct FoundHost {
    std::vector<tcp::endpoint> endpoints;
    std::string failure;
};

/// Waits for as long as the system takes.
FoundHost find_host(const WebAddress& address);

/// The same without waiting. The system cannot be interrupted, so it is asked on a thread that
/// nobody waits for, and an answer that comes after this is destroyed is dropped.
class HostLookup {
public:
    /// The thread that runs `loop` calls `done`.
    HostLookup(asio::io_context& loop, const WebAddress& address,
               std::function<void(const FoundHost&)> done);
    HostLookup(const HostLookup&) = delete;
    HostLookup& operator=(const HostLookup&) = delete;
    ~HostLookup();

private:
    struct Asker;
    std::shared_ptr<Asker> asker_;
};

}  // namespace serpiente
