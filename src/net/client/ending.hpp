#pragma once

#include <string>

#include "core/message.hpp"
#include "net/protocol.hpp"

namespace serpiente::net {

/// Why a client is no longer in a room, or never got in.
struct Ending {
    /// A sentence for the player, without the details.
    [[nodiscard]] Message message() const;

    /// Whether another try could get in.
    [[nodiscard]] bool is_temporary() const;

    CloseReason reason = CloseReason::stopped;
    int host_version = protocol_version;
    std::string details;  ///< Printable English, if there are any.
};

}  // namespace serpiente::net
