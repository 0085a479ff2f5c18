#include "ipc/admissions.hpp"

#include "ipc/web_server.hpp"

namespace serpiente {

Admissions::Ticket Admissions::admit(const std::string& address, bool is_loopback) {
    if (total_ == WebServer::max_connections) return nullptr;
    const auto entry = by_address_.try_emplace(address, 0).first;
    if (!is_loopback && entry->second == WebServer::max_connections_per_address) return nullptr;
    ++total_;
    ++entry->second;
    const auto give_back = [this, entry](void*) {
        --total_;
        if (--entry->second == 0) by_address_.erase(entry);
    };
    return {this, give_back};
}

}  // namespace serpiente
