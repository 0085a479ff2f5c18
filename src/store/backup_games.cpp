#include "store/backup_games.hpp"

#include <algorithm>
#include <span>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "play/playback.hpp"
#include "store/files.hpp"

namespace serpiente {

GameIdentity::GameIdentity(std::string_view bytes) {
    try {
        const Recording recording = parse_recording(bytes, "");
        beginning = Hash().add_text(format_header(recording.header)).value();
        turns.assign(recording.turns.begin(), recording.turns.end());
        steps = recording.steps;
        ended = recording.stopped || !recording.result.empty();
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

std::uint64_t GameIdentity::fingerprint() const {
    Hash hash;
    hash.add_all(beginning, steps);
    for (const Recording::Turn& turn : turns) {
        hash.add_all(turn.step);
        for (const auto command : turn.commands) hash.add_all(command);
    }
    return hash.value();
}

bool plays_through(std::string_view bytes) {
    return succeeds([&] { play_through(parse_recording(bytes, "")); });
}

}  // namespace serpiente
