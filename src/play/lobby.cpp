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

int Lobby::people() const { return std::max(1, static_cast<int>(controls.size())); }

GameHeader Lobby::plan(const MazeEntry& arena) const {
    GameHeader header = plan_round(choice(), arena);
    header.controls = controls;
    return header;
}

}  // namespace serpiente
