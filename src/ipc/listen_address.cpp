#include "ipc/listen_address.hpp"

#include <algorithm>
#include <boost/asio/ip/address.hpp>

#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

bool is_private(const NetworkInterface& candidate) {
    const int first = candidate.address[0];
    const int second = candidate.address[1];
    return first == 10 || (first == 172 && second >= 16 && second < 32) ||
           (first == 192 && second == 168);
}

/// Containers, virtual machines and VPNs have private addresses too, which a neighbour cannot
/// reach.
bool seems_virtual(const NetworkInterface& candidate) {
    static constexpr std::array starts{"docker", "br-",  "bridge", "veth", "virbr",  "vmnet",
                                       "vbox",   "lxc",  "lxd",    "cni",  "podman", "tun",
                                       "tap",    "utun", "wg",     "zt"};
    static constexpr std::array words{"virtual",   "vmware",    "vpn",
                                      "wireguard", "tailscale", "zerotier"};
    const std::string name = lower_case(candidate.name);
    const auto begins = [&](const char* start) { return name.starts_with(start); };
    const auto has = [&](const char* word) { return name.find(word) != std::string::npos; };
    return candidate.tunnel || std::ranges::any_of(starts, begins) ||
           std::ranges::any_of(words, has);
}

}  // namespace

ListenAddress parse_listen_address(std::string_view text) {
    const auto mistake = [text](const char* reason) { return Error(in_quotes(text) + reason); };
    const std::size_t colon = text.rfind(':');
    if (colon == std::string_view::npos || text.ends_with(']'))
        throw mistake(" has no port; write it like 127.0.0.1:8080");
    const auto port = parse_number<std::uint16_t>(text.substr(colon + 1));
    if (!port) throw mistake(" has a port that is not a number from 0 to 65535");

    std::string host(text.substr(0, colon));
    if (host.empty()) throw mistake(" names no host; 0.0.0.0 stands for every address");
    if (lower_case(host) == "localhost") return {"localhost", *port};
    boost::system::error_code error;
    if (host.starts_with('[') && host.ends_with(']')) {
        host = host.substr(1, host.size() - 2);
        boost::asio::ip::make_address_v6(host, error);
    } else if (host.find(':') != std::string::npos) {
        throw mistake(" needs brackets round an IPv6 address, like [::1]:8080");
    } else {
        boost::asio::ip::make_address_v4(host, error);
    }
    if (error) throw mistake(" has a host that is neither localhost nor an IP address");
    return {host, *port};
}

std::optional<std::string> local_network_address() {
    return choose_local_address(network_interfaces());
}

std::optional<std::string> choose_local_address(const std::vector<NetworkInterface>& interfaces) {
    const NetworkInterface* best = nullptr;
    for (const NetworkInterface& candidate : interfaces) {
        if (!candidate.running || !is_private(candidate)) continue;
        if (best == nullptr || (seems_virtual(*best) && !seems_virtual(candidate)))
            best = &candidate;
    }
    if (best == nullptr) return std::nullopt;
    return boost::asio::ip::address_v4(best->address).to_string();
}

}  // namespace serpiente
