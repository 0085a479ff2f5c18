#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

// What a server must ask of each system in its own way.

namespace serpiente {

/// An IPv4 address of this machine, and what it belongs to.
struct NetworkInterface {
    std::string name;  ///< Such as `wlan0` or, on Windows, the adapter's description.
    std::array<std::uint8_t, 4> address{};
    bool running = true;
    bool tunnel = false;
};

std::vector<NetworkInterface> network_interfaces();

/// Lets this process have `count` files and sockets open, or as many as the system allows.
void allow_open_files(std::size_t count);

}  // namespace serpiente
