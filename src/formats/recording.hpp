#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.hpp"
#include "core/strength.hpp"
#include "formats/mode.hpp"
#include "formats/snake_style.hpp"

namespace serpiente {

inline constexpr std::string_view recording_magic = "serpiente replay ";
/// The newest format. Only a recording that may have notes is written in it, and others in the
/// first.
inline constexpr int recording_version = 2;
inline constexpr std::size_t max_note_characters = 256;
inline constexpr std::size_t max_notes = 1'000'000;
inline constexpr int max_recorded_steps = 10'000'000;
inline constexpr std::size_t max_recording_bytes = std::size_t{128} << 20U;

/// The limit for a recording that an editor has saved in another encoding than UTF-8.
inline constexpr std::size_t max_converted_recording_bytes = std::size_t{32} << 20U;

/// The start of a recording: the setup, and labels that play no part in the rules.
struct GameHeader {
    Setup setup;
    std::string rule_set;
    std::string maze_name;
    Mode mode = Mode::free;
    std::string level;
    std::string date;                  ///< When the game began, in UTC: 2026-12-25T10:30:00Z.
    std::vector<std::string> players;  ///< The names of the people, who drive the first snakes.
    std::vector<std::string> bots;     ///< The names of the bots, which drive the next.
    std::vector<Strength> rivals;      ///< The computer drives the last snakes.
    bool autopilot = false;            ///< Whether it drives the first one too.

    std::vector<SnakeStyle> looks;  ///< In a game that was played online, what each had chosen.

    bool has_notes = false;  ///< Whether the recording may hold what bots said.

    // For a round of a match.
    std::vector<int> controls;  ///< What each person steers with: a set of keys, or a gamepad.
    std::vector<int> wins;      ///< The earlier rounds that each snake has won.
    int wins_needed = 0;        ///< For the match; 0 if it has no end.

    [[nodiscard]] int people() const {
        return setup.snakes - static_cast<int>(bots.size() + rivals.size());
    }

    /// Whether the computer drives every snake.
    [[nodiscard]] bool is_all_computer() const { return people() <= (autopilot ? 1 : 0); }
};

/// A recorded game as it finally went: whatever a rewind undid is left out.
struct Recording {
    struct Turn {
        int step = 0;
        Commands commands{};
    };
    struct Check {
        int step = 0;
        std::uint32_t checksum = 0;
        int line = 0;
    };
    /// What a bot said with its command for a step.
    struct Note {
        int step = 0;
        SnakeId snake = first_snake;
        std::string text;
    };

    GameHeader header;
    std::string title;       ///< What the player has since named it, if anything.
    std::string mode_name;   ///< As the file has it, even if no Mode has that name.
    std::string source;      ///< What to call the file in messages.
    std::deque<Turn> turns;  ///< There may be millions, and a deque grows without copying them.
    std::deque<Check> checks;
    std::deque<Note> notes;
    int steps = 0;
    std::string result;          ///< What `result_text` gave at the end; empty if it is unfinished.
    bool assisted = false;       ///< Whether the player had help: a rewind or the autopilot.
    bool stopped = false;        ///< Whether the player ended the game while it was running.
    std::size_t whole_size = 0;  ///< How much of the decoded text is whole records.
};

/// A recording, and the text that it came from.
struct LoadedRecording {
    std::string bytes;
    Recording recording;
};

/// Reads a `.replay` file's bytes, up to the last whole record if it was cut short.
/// Throws Error, naming `source`, the line and the cause.
Recording parse_recording(std::string_view bytes, std::string_view source);

/// The first line of a recording, its header, and the line `begin`.
std::string format_header(const GameHeader& header);

/// A recording's text with another `title` in its header, or with none if that is empty.
std::string with_title(std::string_view text, std::string_view title);

/// As much of a bot's text as a note keeps, made printable.
std::string printable_note(std::string_view text);

/// How a game stands, in the words of an `end` record: `lost step=90 score=12 length=6`.
std::string result_text(const Game& game);

/// The last record of a game that has ended, without its newline.
std::string end_record(const Game& game);

}  // namespace serpiente
