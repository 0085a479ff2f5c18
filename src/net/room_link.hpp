#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace serpiente::net {

inline constexpr std::size_t max_room_name_length = 40;

/// The two parts of a link such as `http://192.168.1.5:7373/#k7mq-x3vd-9fha`.
struct RoomLink {
    std::string site;  ///< With no slash at its end.
    std::string room;

    [[nodiscard]] std::string text() const { return site + "/#" + room; }

    friend bool operator==(const RoomLink&, const RoomLink&) = default;
};

/// Whether it is made of small letters, digits, `-` and `_`, and cannot be taken for the start of a
/// link to a game or a maze.
bool is_room_name(std::string_view name);

/// Reads a link as a person would type it: the `http://` may be left out, and capitals are allowed.
std::optional<RoomLink> parse_room_link(std::string_view text);

/// Twelve random letters and digits, in groups of four. There are over 10^17 of them.
std::string made_up_name();

}  // namespace serpiente::net
