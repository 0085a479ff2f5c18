#include "ipc/web_address.hpp"

#include <algorithm>
#include <cstdint>

#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

/// Removes the start of `text`, up to the first of these characters, and returns it.
std::string_view take_until(std::string_view& text, std::string_view ends) {
    const std::string_view start = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(start.size());
    return start;
}

}  // namespace

bool is_web_address(std::string_view text) {
    const std::string lower = lower_case(text);
    return lower.starts_with("http://") || lower.starts_with("https://");
}

WebAddress parse_web_address(std::string_view text) {
    const auto refuse = [text](const char* reason) { throw Error(in_quotes(text) + reason); };
    if (!is_web_address(text)) refuse(" does not begin with http:// or https://");
    if (!std::ranges::all_of(text, [](unsigned char c) { return c > ' ' && c <= '~'; }))
        refuse(" has a blank or a character that is not ASCII; write those as codes such as %20");

    WebAddress address{.secure = lower_case(take_until(text, ":")) == "https"};
    text.remove_prefix(std::string_view("://").size());
    std::string_view authority = take_until(text, "/?#");
    address.authority = authority;
    address.path = take_until(text, "?#");
    address.path.erase(address.path.find_last_not_of('/') + 1);
    address.query = take_until(text, "#");

    if (authority.find('@') != std::string_view::npos)
        refuse(" has a user's name, which cannot be used");
    if (authority.starts_with('[') && authority.find(']') != std::string_view::npos) {
        address.host = take_until(authority, "]").substr(1);  // IPv6 has colons of its own.
        authority.remove_prefix(1);
    } else {
        address.host = take_until(authority, ":");
    }
    if (address.host.empty()) refuse(" names no host");

    if (authority.empty()) authority = address.secure ? ":443" : ":80";
    address.port = authority.substr(1);
    if (!authority.starts_with(':') || parse_number<std::uint16_t>(address.port).value_or(0) == 0)
        refuse(" has a port that is not a number from 1 to 65535");
    return address;
}

}  // namespace serpiente
