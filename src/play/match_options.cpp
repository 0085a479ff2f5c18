#include "play/match_options.hpp"

#include <algorithm>

namespace serpiente {

std::vector<Strength> MatchOptions::rivals_beside(int people) const {
    const auto count = std::min<std::ptrdiff_t>(std::ssize(rivals), max_snakes - people);
    return {rivals.begin(), rivals.begin() + count};
}

void MatchOptions::change_strength(int rival, int delta, bool may_go) {
    if (rival >= std::ssize(rivals))
        return rivals.push_back(delta > 0 ? Strength::easy : Strength::hard);

    const auto place = rivals.begin() + rival;
    const int level = static_cast<int>(*place) + delta;
    const int levels = static_cast<int>(Strength::hard) + 1;
    if ((level < 0 || level == levels) && may_go) {
        rivals.erase(place);
    } else {
        *place = static_cast<Strength>((level + levels) % levels);
    }
}

GameChoice MatchOptions::choice_for(int people) const {
    GameChoice game{.rules = std::string(rule_set->name),
                    .speed = speed,
                    .twists = twists_in_play(),
                    .players = people,
                    .rivals = static_cast<int>(rivals_beside(people).size())};
    if (!rule_set->rules.battlesnake) {
        // Plenty of food, and quick growth, so that a careful round does not go on for ever.
        game.foods = game.snakes();
        game.growth = 3;
    }
    return game;
}

GameHeader MatchOptions::plan_round(const GameChoice& game, const MazeEntry& arena,
                                    Cell most_cells_measured) const {
    GameHeader header = plan_game(game, arena);
    make_starts_fair(header.setup, arena, most_cells_measured);
    header.mode = Mode::versus;
    header.rivals = rivals_beside(game.players);
    header.wins_needed = wins_needed;
    Rules& rules = header.setup.rules;
    if (timed) rules.step_limit = timed_round_ms / rules.step_ms;
    return header;
}

}  // namespace serpiente
