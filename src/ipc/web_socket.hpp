#pragma once

#include <functional>
#include <memory>

#include "ipc/web_address.hpp"
#include "net/transport.hpp"

namespace serpiente {

/// Begins to connect to the rooms of a site, on a thread of its own, and gives up after 10 s. That
/// thread calls `wake` when a message arrives or the state changes, until the connection is
/// destroyed. Destroying an open connection waits up to 200 ms for its last messages to leave.
std::unique_ptr<Connection> open_web_socket(const WebAddress& site, std::function<void()> wake);

}  // namespace serpiente
