#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "core/direction.hpp"

namespace serpiente {

/// Input that cannot be used. The message is for the user: it gives the cause and what would work.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What can be wrong with a maze, so that the editor can say it in the player's language. Those of
/// the first group are errors, and those of the second are warnings.
enum class MazeFault : unsigned char {
    grid,
    no_start,
    too_many_starts,
    start_has_no_room,
    portal_shape,
    portal_unpaired,
    portal_sizes,
    too_many_portals,

    dead_end,
    food_unreachable,
    no_way_back,
    no_room_for_food,
};

/// A grid that is not a maze, with the cell at fault when there is one.
class MazeError : public Error {
public:
    MazeError(MazeFault fault, const std::string& message, std::optional<Point> at = {})
        : Error(message), fault_(fault), at_(at) {}

    [[nodiscard]] MazeFault fault() const { return fault_; }
    [[nodiscard]] std::optional<Point> at() const { return at_; }

private:
    MazeFault fault_;
    std::optional<Point> at_;
};

}  // namespace serpiente
