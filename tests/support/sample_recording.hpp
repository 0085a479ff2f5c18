#pragma once

#include <string>
#include <string_view>

#include "core/error.hpp"
#include "play/playback.hpp"
#include "support/encodings.hpp"

// A short recording, for tests that damage it in one place.

namespace serpiente::sample_recording {

// Its last line, `begin`, is line 25.
inline constexpr const char* header = R"(serpiente replay 1
date = 2026-01-01T12:00:00Z
mode = free
player = Ana
rules = pure
rules-version = 1
food-size = 1
foods = 1
growth = 1
points = 1
speed = 4
step-ms = 130
goal = 0
step-limit = 0
extras = 0
tail-is-free = 1
seed = 1
snakes = 1
maze = Yard
grid = ########
grid = #......#
grid = #...>..#
grid = #......#
grid = ########
begin
)";

inline constexpr const char* records = R"(check 0 0362c4d3
turns UR2.
end lost step=4 score=1 length=4 check=c536f1ef
)";

inline constexpr const char* result = "lost step=4 score=1 length=4";

inline std::string whole() { return std::string(header) + records; }

/// How the game ends, or why it does not verify.
inline std::string outcome_of(std::string_view bytes) {
    try {
        return result_text(play_through(parse_recording(bytes, "r")));
    } catch (const Error& error) {
        return error.what();
    }
}

inline std::string outcome_with(std::string_view from, std::string_view to) {
    return outcome_of(replaced(whole(), from, to));
}

}  // namespace serpiente::sample_recording
