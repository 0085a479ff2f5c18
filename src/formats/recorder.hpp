#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/game.hpp"
#include "formats/recording.hpp"

namespace serpiente {

/// Turns a game into the records that follow a recording's header. It only ever appends, and the
/// text may be taken and stored at any moment.
class Recorder {
public:
    static constexpr int steps_per_check = 100;
    static constexpr std::size_t max_note_bytes =
        8 * max_notes;  ///< No note's record takes less than 8.

    /// Goes on from wherever `game` stands, opening with a check of that state.
    explicit Recorder(const Game& game);

    /// Call after every step. It records the commands that took effect. Steps past
    /// `max_recorded_steps` are left out.
    void record_step(const Game& game);

    /// Call before `record_step`, with what a bot said of that step. The header must allow notes.
    /// Those past `max_note_bytes` are left out.
    void record_note(SnakeId snake, std::string_view text);

    /// Records the steps since the last turn, which otherwise wait for the next one.
    void record_progress();

    /// Records progress and a check: the tidy way to leave an unfinished game.
    void record_check(const Game& game);

    /// Records that the game has been taken back to the state in `game`.
    void record_rewind(const Game& game);

    /// Records that from now on the player has had this kind of help.
    void record_assist(std::string_view kind);

    /// The text recorded since the last call.
    [[nodiscard]] std::string take();

private:
    void start_from(const Game& game);
    void write_turn(const Commands& commands);
    void write_line(std::string_view line);

    std::string text_;
    std::size_t snakes_;
    std::size_t column_ = 0;  // How long the open `turns` line is; 0 if there is none.
    std::size_t note_bytes_ = 0;
    int steps_ = 0;
    int written_ = 0;             // The step that the text has reached.
    std::optional<int> checked_;  // The step of the last checksum.
};

/// A recording's text with the label that says that the player ended the game while it was running.
std::string with_stopped_label(std::string_view text);

}  // namespace serpiente
