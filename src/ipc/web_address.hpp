#pragma once

#include <string>
#include <string_view>

namespace serpiente {

/// The parts of an address such as `https://example.org:8000/snake?key=1`.
struct WebAddress {
    bool secure = false;
    std::string authority;  ///< The host and any port, as they were written.
    std::string host;
    std::string port;
    std::string path;   ///< With no slash at its end, so it may be empty.
    std::string query;  ///< With its `?`, or empty.
};

/// Whether text begins with `http://` or `https://`.
bool is_web_address(std::string_view text);

/// Throws Error if the text is no such address.
WebAddress parse_web_address(std::string_view text);

}  // namespace serpiente
