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

/// What can be wrong with a maze, for a front end that has words of its own. The first group make
/// it no maze at all; the second are only warnings.
enum class Fault : unsigned char {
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
    MazeError(Fault fault, const std::string& message, std::optional<Point> at = {})
        : Error(message), fault_(fault), at_(at) {}

    [[nodiscard]] Fault fault() const { return fault_; }
    [[nodiscard]] std::optional<Point> at() const { return at_; }

private:
    Fault fault_;
    std::optional<Point> at_;
};

}  // namespace serpiente
