#pragma once

#include <optional>
#include <vector>

#include "play/new_game.hpp"

namespace serpiente {

/// Who will play a match, and for what. People have the first seats, and rivals the rest.
struct Lobby {
    static constexpr int max_people = 4;

    /// Seats whoever uses this control, in place of a rival if need be. The first seat is always
    /// taken, and goes to the first control that asks. Returns whether it has a new seat.
    bool join(int control);
    void leave(int person);

    /// Steps a seat through the strengths. Past either end of them it is empty, if that leaves at
    /// least two snakes.
    void change_rival(int seat, int delta);

    [[nodiscard]] int people() const;
    [[nodiscard]] int snakes() const { return people() + static_cast<int>(rivals.size()); }

    /// Battlesnake's rules take none, but those that were chosen are kept for other rules.
    [[nodiscard]] TwistSet twists_in_play() const {
        return rule_set->rules.battlesnake ? TwistSet() : twists;
    }

    /// Whether a round goes to the highest score after two minutes. In zen nothing else ends it.
    [[nodiscard]] bool is_timed() const { return timed || twists_in_play().has(TwistId::zen); }

    [[nodiscard]] GameChoice choice() const;

    /// The first round. Throws Error if the arena has too few starts.
    [[nodiscard]] GameHeader plan(const MazeEntry& arena) const;

    std::vector<int> controls;  ///< Each person's, as `Input::control` gives it.
    std::vector<Strength> rivals{Strength::easy, Strength::normal, Strength::normal};
    bool timed = false;  ///< Whether the players have asked for timed rounds.
    int wins_needed = 3;
    std::optional<int> speed;  ///< Unless it is set, that of the rules.
    TwistSet twists;
    const RuleSet* rule_set = &classic_rules;

    friend bool operator==(const Lobby&, const Lobby&) = default;
};

}  // namespace serpiente
