#pragma once

#include <memory>
#include <string>

#include "app/context.hpp"
#include "formats/recorder.hpp"
#include "store/record_paths.hpp"
#include "store/saved_games.hpp"

namespace serpiente {

/// Keeps a game's recording on disk as it is played. Only Storage's game writer touches the
/// disk, so no frame waits for it. Nothing is stored until the first step.
class Autosave {
public:
    static constexpr Duration save_interval = 500ms;

    struct Options {
        std::string ghost;  ///< The recording being raced, to be kept for Continue.
        std::shared_ptr<RecordPaths> record;  ///< Where `--record` wants a copy, if it does.
    };

    /// For a new game.
    Autosave(Context& context, const GameHeader& header, const Game& game, Options options);

    /// For a game taken up again from `file`, whose text so far is `text`.
    Autosave(Context& context, GameFile file, std::string text, const Game& game);

    /// Stores the game now, without waiting for its first step.
    void begin(const Game& game);

    void record_step(const Game& game);
    void record_note(SnakeId snake, std::string_view text) { recorder_.record_note(snake, text); }
    void record_rewind(const Game& game);

    /// Leaves the game's file as it is, and goes on in a copy of it.
    void branch(const std::string& date);

    void record_assist(std::string_view kind) { recorder_.record_assist(kind); }

    /// Stores everything so far, with a check. Call it whenever play stops.
    void save(const Game& game);

    /// Stores a running game as one that Continue will not offer.
    void abandon(const Game& game);

    /// The same, but the game counts as having ended here.
    void stop(const Game& game);

    /// The whole recording so far.
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    struct Files;
    void flush(bool ended);

    Context* context_;
    Recorder recorder_;
    std::shared_ptr<Files> files_;  // Shared with the writer's jobs, and only used by them.
    std::string text_;
    std::size_t stored_ = 0;  // How much of the text the writer has been given.
    TimePoint stored_at_;
    bool begun_ = true;  // Whether there is anything to store.
};

}  // namespace serpiente
