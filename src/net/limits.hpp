#pragma once

#include <cstddef>

#include "play/time.hpp"

// What a host allows. transport.hpp has the sizes of messages, and docs/online.md lists them all.

namespace serpiente::net {

inline constexpr std::size_t max_rooms = 256;
inline constexpr std::size_t max_members = 16;  ///< Of one room, those who only watch too.
inline constexpr int max_people_per_member = 2;
inline constexpr std::size_t max_name_characters = 20;
inline constexpr int max_board_cells = 6'400;
inline constexpr int max_round_steps = 20'000;

/// A client may send this many short messages a second, and twice as many at once.
inline constexpr int messages_per_second = 60;

inline constexpr Duration hello_time_limit = 10s;

/// Someone whose connection has gone keeps their seat in the lobby, and the room if they own it,
/// for the first of these. They can come back as the same member for the second.
inline constexpr Duration seat_keeping_limit = 15s;
inline constexpr Duration absence_limit = 5min;

/// A room closes when nobody has steered or chosen anything for this long.
inline constexpr Duration idle_limit = 30min;

}  // namespace serpiente::net
