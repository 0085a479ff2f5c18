#pragma once

#include <vector>

#include "play/match_options.hpp"

namespace serpiente {

/// Who will play a match on this machine, and for what.
struct Lobby : MatchOptions {
    static constexpr int max_people = 4;

    Lobby() { rivals = {Strength::easy, Strength::normal, Strength::normal}; }

    /// Seats whoever uses this control, in place of a rival if need be. The first seat is always
    /// taken, and goes to the first control that asks. Returns whether it has a new seat.
    bool join(int control);
    void leave(int person);

    [[nodiscard]] int people() const;
    [[nodiscard]] int snakes() const { return people() + static_cast<int>(rivals.size()); }
    [[nodiscard]] GameChoice choice() const { return choice_for(people()); }

    /// The first round. Throws Error if the arena has too few starts.
    [[nodiscard]] GameHeader plan(const MazeEntry& arena) const;

    std::vector<int> controls;  ///< Each person's, as `Input::control` gives it.

    friend bool operator==(const Lobby&, const Lobby&) = default;
};

}  // namespace serpiente
