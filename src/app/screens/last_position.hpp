#pragma once

#include <optional>
#include <string>

#include "app/context.hpp"
#include "app/scene.hpp"
#include "app/verified_game.hpp"
#include "core/error.hpp"

namespace serpiente {

/// The last position of a stored game, found in the background, to show beside a list.
class LastPosition {
public:
    /// Asks for this game, unless it is the one asked for last. Returns whether it is still
    /// awaited.
    bool poll(Context& context, const Summary& game) {
        if (game.file != file_ || game.stamp != stamp_) {
            file_ = game.file;
            stamp_ = game.stamp;
            task_ = start_verifying(
                context.game_reader, 20ms,
                [path = context.folders().games() / game.file] { return Replay::load(path); });
        }
        try {
            const auto [result, done] = task_.poll();
            if (!done) return true;
            if (result) game_ = result->last;
        } catch (const Error&) {
            game_.reset();
        }
        task_ = {};
        return false;
    }

    /// The picture changes only when the next is ready, so that a list does not flicker.
    [[nodiscard]] Scene scene() const { return {.game = game_ ? &*game_ : nullptr}; }

private:
    std::string file_;
    std::uint64_t stamp_ = 0;
    Task<VerifiedGame> task_;
    std::optional<Game> game_;
};

}  // namespace serpiente
