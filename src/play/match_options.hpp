#pragma once

#include <optional>
#include <vector>

#include "play/new_game.hpp"

namespace serpiente {

/// What a lobby chooses about a match, on one machine or online. People have the first seats, and
/// rivals the rest.
struct MatchOptions {
    /// The rivals that there is room for beside so many people.
    [[nodiscard]] std::vector<Strength> rivals_beside(int people) const;

    /// Battlesnake's rules take none, but those that were chosen are kept for other rules.
    [[nodiscard]] TwistSet twists_in_play() const {
        return rule_set->rules.battlesnake ? TwistSet() : twists;
    }

    /// Whether a round goes to the highest score after two minutes. In zen nothing else ends it.
    [[nodiscard]] bool is_timed() const { return timed || twists_in_play().has(TwistId::zen); }

    /// Steps a rival through the strengths, or adds one after the last. Past either end of them its
    /// seat is empty, if it `may_go`.
    void change_strength(int rival, int delta, bool may_go);

    [[nodiscard]] GameChoice choice_for(int people) const;

    /// The first round of `game`, which is that choice or one made from it. Throws Error if the
    /// arena has too few starts.
    [[nodiscard]] GameHeader plan_round(const GameChoice& game, const MazeEntry& arena,
                                        Cell most_cells_measured = usual_cells_measured) const;

    std::vector<Strength> rivals;
    bool timed = false;  ///< Whether the players have asked for timed rounds.
    int wins_needed = 3;
    std::optional<int> speed;  ///< Unless it is set, that of the rules.
    TwistSet twists;
    const RuleSet* rule_set = &classic_rules;

    friend bool operator==(const MatchOptions&, const MatchOptions&) = default;
};

}  // namespace serpiente
