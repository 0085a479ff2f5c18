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

/// A grid that is not a maze, with the cell at fault when there is one.
class MazeError : public Error {
public:
    explicit MazeError(const std::string& message, std::optional<Point> at = {})
        : Error(message), at_(at) {}

    [[nodiscard]] std::optional<Point> at() const { return at_; }

private:
    std::optional<Point> at_;
};

}  // namespace serpiente
