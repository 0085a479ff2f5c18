#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "ipc/deadline.hpp"
#include "ipc/web_address.hpp"

namespace serpiente {

struct HttpReply {
    enum class Outcome : std::uint8_t { answered, late, unreachable, malformed, too_large };

    Outcome outcome = Outcome::answered;
    unsigned status = 0;
    std::string text;  ///< The body or, if there is no answer, the system's words for why.
};

/// Asks one server, one request at a time. It follows no redirection and uses no proxy.
class HttpClient {
public:
    static constexpr std::size_t max_reply_bytes = std::size_t{64} << 10U;

    /// Looks the host up. Throws Error if it is unknown, or needs TLS and there is none.
    explicit HttpClient(const WebAddress& address);
    HttpClient(const HttpClient&) = delete;
    HttpClient& operator=(const HttpClient&) = delete;
    ~HttpClient();

    /// `path` is added to the address's own. This is a POST of `json` or, if that is empty, a GET.
    HttpReply request(std::string_view path, const std::string& json,
                      std::chrono::milliseconds timeout);

    /// From now on no request, even the one under way, takes longer than this from its start. Only
    /// this function is safe on another thread.
    void limit_requests_to(std::chrono::milliseconds timeout);

private:
    class Connection;  // This keeps Boost out of the header.
    std::unique_ptr<Connection> connection_;
};

}  // namespace serpiente
