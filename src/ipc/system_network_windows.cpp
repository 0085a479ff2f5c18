#ifdef _WIN32

#include <winsock2.h>
// This needs the header above to come first.
#include <iphlpapi.h>

#include <cstring>

#include "formats/text.hpp"
#include "ipc/system_network.hpp"

namespace serpiente {

std::vector<NetworkInterface> network_interfaces() {
    constexpr ULONG flags =
        GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    std::vector<IP_ADAPTER_ADDRESSES> room;  // The list's names and addresses go in here too.
    ULONG bytes = 16'384;
    ULONG result = ERROR_BUFFER_OVERFLOW;
    while (result == ERROR_BUFFER_OVERFLOW) {
        room.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        result = GetAdaptersAddresses(AF_INET, flags, nullptr, room.data(), &bytes);
    }
    if (result != NO_ERROR) return {};

    std::vector<NetworkInterface> found;
    for (const auto* adapter = room.data(); adapter != nullptr; adapter = adapter->Next) {
        if (adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
        const std::wstring_view name = adapter->Description;
        NetworkInterface one{.name = to_utf8(std::u32string(name.begin(), name.end())),
                             .running = adapter->OperStatus == IfOperStatusUp,
                             .tunnel = adapter->IfType != IF_TYPE_ETHERNET_CSMACD &&
                                       adapter->IfType != IF_TYPE_IEEE80211};
        for (const auto* at = adapter->FirstUnicastAddress; at != nullptr; at = at->Next) {
            const auto* address = reinterpret_cast<const sockaddr_in*>(at->Address.lpSockaddr);
            std::memcpy(one.address.data(), &address->sin_addr, one.address.size());
            found.push_back(one);
        }
    }
    return found;
}

/// Windows has no such limit on sockets.
void allow_open_files(std::size_t /*count*/) {}

}  // namespace serpiente

#endif
