#include "play/playback.hpp"

#include <fmt/format.h>

#include <cassert>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

Game first_state(const Recording& recording) {
    try {
        return Game(recording.header.setup);
    } catch (const Error& error) {
        throw Error(located(recording.source, 0, error.message().or_summary(damaged_file())));
    }
}

}  // namespace

Playback::Playback(const Recording& recording)
    : recording_(&recording), game_(first_state(recording)), seat_(recording.turns, 0) {
    verify();
}

void Playback::step() {
    assert(!at_end());
    seat_.step(game_);
    verify();
}

void Playback::verify() {
    const auto fail = [&](int line, const Message& message) {
        throw Error(
            located(recording_->source, line,
                    message.or_summary(translatable("the game does not play as it was recorded"))));
    };

    const auto& checks = recording_->checks;
    std::optional<std::uint32_t> actual;
    for (; next_check_ < checks.size() && checks[next_check_].step == game_.steps();
         ++next_check_) {
        const auto& [step, expected, line] = checks[next_check_];
        if (!actual) actual = game_.checksum();
        if (actual != expected) {
            fail(line, fmt::format("the checksum differs at step {}: the file has {:08x}, and "
                                   "playing it gives {:08x}",
                                   step, expected, *actual));
        }
    }

    if (!at_end() && !game_.running()) {
        const bool checked_later = next_check_ < checks.size();
        const auto next = checked_later ? checks[next_check_] : Recording::Check{recording_->steps};
        fail(next.line, fmt::format("{} step {}: playing it ends the game at step {}",
                                    checked_later ? "the checksum differs at" : "it goes on to",
                                    next.step, game_.steps()));
    }
    if (at_end() && !recording_->result.empty() &&
        (game_.running() || recording_->result != result_text(game_))) {
        fail(
            checks.back().line,
            fmt::format("the result differs at step {}: the file has {}, and playing it gives '{}'",
                        game_.steps(), in_quotes(recording_->result), result_text(game_)));
    }
}

Game play_through(const Recording& recording) {
    Playback playback(recording);
    while (!playback.at_end()) playback.step();
    return std::move(playback.game_);  // A copy of the largest board would take megabytes.
}

}  // namespace serpiente
