#include "play/lobby.hpp"

#include <algorithm>

namespace serpiente {

bool Lobby::join(int control) {
    if (std::ranges::count(controls, control) > 0 || people() == max_people) return false;
    controls.push_back(control);
    if (snakes() > max_snakes) rivals.pop_back();
    return true;
}

void Lobby::leave(int person) {
    if (person >= std::ssize(controls)) return;
    controls.erase(controls.begin() + person);
    if (snakes() < 2) rivals.push_back(Strength::normal);
}

void Lobby::change_rival(int seat, int delta) {
    if (seat >= snakes()) return rivals.push_back(delta > 0 ? Strength::easy : Strength::hard);

    const auto rival = rivals.begin() + (seat - people());
    const int level = static_cast<int>(*rival) + delta;
    const int levels = static_cast<int>(Strength::hard) + 1;
    if ((level < 0 || level == levels) && snakes() > 2) {
        rivals.erase(rival);
    } else {
        *rival = static_cast<Strength>((level + levels) % levels);
    }
}

int Lobby::people() const { return std::max(1, static_cast<int>(controls.size())); }

GameChoice Lobby::choice() const {
    GameChoice game{.rules = std::string(rule_set->name),
                    .speed = speed,
                    .twists = twists_in_play(),
                    .players = people(),
                    .rivals = static_cast<int>(rivals.size())};
    if (!rule_set->rules.battlesnake) {
        // Plenty of food, and quick growth, so that a careful round does not go on for ever.
        game.foods = snakes();
        game.growth = 3;
    }
    return game;
}

GameHeader Lobby::plan(const MazeEntry& arena) const {
    GameHeader header = plan_game(choice(), arena);
    make_starts_fair(header.setup, arena);
    header.mode = Mode::versus;
    header.rivals = rivals;
    header.controls = controls;
    header.wins_needed = wins_needed;
    Rules& rules = header.setup.rules;
    if (is_timed()) rules.step_limit = timed_round_ms / rules.step_ms;
    return header;
}

}  // namespace serpiente
