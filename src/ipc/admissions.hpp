#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>

namespace serpiente {

/// Counts a server's connections, and holds them to WebServer's limits.
class Admissions {
public:
    /// A connection is counted for as long as its ticket lasts, which must be less long than this.
    using Ticket = std::shared_ptr<void>;

    /// Null if there is no room for another connection from this IP address.
    Ticket admit(const std::string& address, bool is_loopback);

private:
    std::map<std::string, std::size_t> by_address_;
    std::size_t total_ = 0;
};

}  // namespace serpiente
