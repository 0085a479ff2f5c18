#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/context.hpp"
#include "app/scene.hpp"
#include "core/error.hpp"
#include "store/verifier.hpp"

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
            task_ = start_finding(context.game_reader, context.folders().games() / game.file);
        }
        try {
            const auto [result, done] = task_.poll();
            if (!done) return true;
            if (result) game_ = *result;
        } catch (const Error&) {
            game_.reset();
        }
        task_ = {};
        return false;
    }

    /// The picture changes only when the next is ready, so that a list does not flicker.
    [[nodiscard]] Scene scene() const { return {.game = game_ ? &*game_ : nullptr}; }

private:
    static Task<Game> start_finding(Worker& reader, const Path& path) {
        return {reader, 20ms, [path, verifier = std::shared_ptr<Verifier>()]() mutable {
                    if (!verifier) verifier = std::make_shared<Verifier>(Replay::load(path));
                    if (!verifier->advance()) return Task<Game>::Progress{};
                    return Task<Game>::Progress{std::make_shared<Game>(verifier->game()), true};
                }};
    }

    std::string file_;
    std::uint64_t stamp_ = 0;
    Task<Game> task_;
    std::optional<Game> game_;
};

}  // namespace serpiente
