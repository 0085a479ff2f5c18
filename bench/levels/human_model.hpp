#pragma once

#include <random>

#include "pilot/escape_search.hpp"
#include "pilot/pilot.hpp"

namespace serpiente {

/// A model of a person, for setting the campaign's stars. It chooses ways as the explorer does, but
/// it needs time to react when the board changes, and its fingers slip.
class HumanModel final : public Pilot {
public:
    HumanModel(const Game& game, std::uint32_t seed) : game_(&game), random_(seed) {}

    Direction steer(const PlayerView& view) override {
        const Direction wanted = explorer_->steer(view);
        if (has_board_changed())
            reacts_at_ = game_->milliseconds() + between(least_reaction_ms, most_reaction_ms);
        if (!is_turn(view.self().heading, wanted)) return wanted;

        // A wall ahead is seen coming. A late turn there is mostly saved by the game's grace.
        const bool is_late = between(1, late_turn_one_in) == 1;
        if (!can_go_straight_on(view))
            return is_late && between(1, fatal_one_in) == 1 ? Direction::none : wanted;
        return is_late || game_->milliseconds() < reacts_at_ ? Direction::none : wanted;
    }

private:
    // To find a new apple, choose a way to it and press the key.
    static constexpr int least_reaction_ms = 250;
    static constexpr int most_reaction_ms = 550;
    static constexpr int late_turn_one_in = 8;
    static constexpr int fatal_one_in = 25;  // Of the late turns in front of something deadly.

    int between(int least, int most) {
        return least + static_cast<int>(random_() % static_cast<unsigned>(most - least + 1));
    }

    [[nodiscard]] bool has_board_changed() const {
        bool changed = false;
        game_->events().each<Ate>([&](const Ate& ate) { changed |= ate.snake == first_snake; });
        game_->events().each<Appeared>(
            [&](const Appeared& event) { changed |= event.item.kind == ItemKind::food; });
        return changed;
    }

    /// Whether one more step neither crashes nor leads into a trap.
    bool can_go_straight_on(const PlayerView& view) {
        constexpr int room_enough = 200;
        lookahead_.reset(view, /*takes_risks=*/true);
        return lookahead_.try_step(view.self().heading) &&
               !lookahead_.is_contested(lookahead_.head()) &&
               escapes_.room(lookahead_, room_enough) == room_enough;
    }

    const Game* game_;
    std::mt19937 random_;
    std::unique_ptr<Pilot> explorer_ = make_explorer();
    Lookahead lookahead_;
    EscapeSearch escapes_;
    std::int64_t reacts_at_ = 0;
};

}  // namespace serpiente
