#ifndef _WIN32

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstring>

#include "ipc/system_network.hpp"

namespace serpiente {

std::vector<NetworkInterface> network_interfaces() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    std::vector<NetworkInterface> found;
    for (const ifaddrs* at = first; at != nullptr; at = at->ifa_next) {
        if (at->ifa_addr == nullptr || at->ifa_addr->sa_family != AF_INET) continue;
        if ((at->ifa_flags & IFF_LOOPBACK) != 0) continue;
        NetworkInterface one{.name = at->ifa_name,
                             .running = (at->ifa_flags & IFF_RUNNING) != 0,
                             .tunnel = (at->ifa_flags & IFF_POINTOPOINT) != 0};
        const auto* address = reinterpret_cast<const sockaddr_in*>(at->ifa_addr);
        std::memcpy(one.address.data(), &address->sin_addr, one.address.size());
        found.push_back(one);
    }
    freeifaddrs(first);
    return found;
}

void allow_open_files(std::size_t count) {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= count) return;
    limit.rlim_cur = std::min<rlim_t>(count, limit.rlim_max);
    setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace serpiente

#endif
