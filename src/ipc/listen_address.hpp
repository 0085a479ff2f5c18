#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ipc/system_network.hpp"

namespace serpiente {

/// Where a server listens.
struct ListenAddress {
    std::string host;        ///< `localhost` or an IP address, without brackets.
    std::uint16_t port = 0;  ///< With 0, the system picks a free one.
};

/// Reads `127.0.0.1:8080`, `[::1]:8080` or `localhost:8080`. Throws Error for anything else.
ListenAddress parse_listen_address(std::string_view text);

/// This machine's private IPv4 address, by which others on its network can reach it. Finding it
/// sends nothing.
std::optional<std::string> local_network_address();

/// The choice behind that: a private address of a running interface, and of a real one if possible.
std::optional<std::string> choose_local_address(const std::vector<NetworkInterface>& interfaces);

}  // namespace serpiente
