#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "core/direction.hpp"
#include "core/message.hpp"

namespace serpiente {

/// Input that cannot be used. The message is for the user: it gives the cause and what would work.
class Error : public std::runtime_error {
public:
    explicit Error(const Message& message);

    /// What `what` says, in a form that can be translated.
    [[nodiscard]] const Message& message() const { return *message_; }

    /// Whether the player could mend it by choosing other twists.
    [[nodiscard]] virtual bool is_about_twist() const { return false; }

private:
    std::shared_ptr<const Message> message_;  // Shared, since copying an exception must not throw.
};

/// The summary of any mistake in a file that nobody is meant to mend by hand.
Message damaged_file();
/// The summary of anything in a file that only a later release understands.
Message newer_file();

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

/// A fault as a short sentence.
Message describe(MazeFault fault);

/// A grid that is not a maze, with the cell at fault when there is one.
class MazeError : public Error {
public:
    MazeError(MazeFault fault, const Message& message, std::optional<Point> at = {})
        : Error(message.or_summary(describe(fault))), fault_(fault), at_(at) {}

    [[nodiscard]] MazeFault fault() const { return fault_; }
    [[nodiscard]] std::optional<Point> at() const { return at_; }

private:
    MazeFault fault_;
    std::optional<Point> at_;
};

}  // namespace serpiente
