#pragma once

#include <span>
#include <vector>

#include "app/screens/screens.hpp"
#include "play/match_options.hpp"

namespace serpiente {

/// What the lobbies on one machine and online have in common: the rows that choose a match.
class MatchForm : public Screen {
public:
    MatchForm(Context& shared, std::vector<MazeSummary> mazes);

protected:
    [[nodiscard]] virtual const MatchOptions& options() const = 0;
    virtual void change_options(const std::function<void(MatchOptions&)>& change) = 0;
    virtual void change_arena(int delta) = 0;
    virtual void choose_twists() = 0;

    /// The empty field, then the arenas, then every other maze that has six starts.
    [[nodiscard]] std::span<const MazeSummary> all_arenas() const { return arenas_; }
    [[nodiscard]] std::string victory() const;

    /// The row of a rival's seat, or of the free one after them. A match has at least two snakes,
    /// but `others_may_come` to make up the number.
    [[nodiscard]] MenuItem rival_item(int seat, int people, bool others_may_come = false) const;

    [[nodiscard]] MenuItem rules_item() const;
    [[nodiscard]] static MenuItem arena_item(const std::string& name);
    [[nodiscard]] MenuItem winner_item() const;

    /// Adds the rounds, the speed and the twists.
    void add_last_items(std::vector<MenuItem>& items) const;

private:
    void change_rival(int rival, bool may_go, int delta);
    void change_rules(int delta);
    void change_winner(int delta);
    void change_rounds(int delta);
    void set_speed(int speed);

    std::vector<MazeSummary> arenas_;
};

}  // namespace serpiente
