#include "store/backup_games.hpp"

#include <algorithm>
#include <span>

#include "core/error.hpp"
#include "core/hash.hpp"

namespace serpiente {

GameIdentity::GameIdentity(std::string_view bytes) {
    try {
        const Recording recording = parse_recording(bytes, "");
        beginning = Hash().add_text(format_header(recording.header)).value();
        turns.assign(recording.turns.begin(), recording.turns.end());
        steps = recording.steps;
    } catch (const Error&) {
        beginning = Hash().add_text(bytes).value();
    }
}

bool GameIdentity::includes(const GameIdentity& other) const {
    if (beginning != other.beginning || steps < other.steps) return false;
    const auto later = std::ranges::upper_bound(turns, other.steps, {}, &Recording::Turn::step);
    return std::ranges::equal(std::span(turns.begin(), later), other.turns,
                              [](const Recording::Turn& a, const Recording::Turn& b) {
                                  return a.step == b.step && a.commands == b.commands;
                              });
}

}  // namespace serpiente
