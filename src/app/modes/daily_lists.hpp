#pragma once

#include <array>

#include "core/direction.hpp"
#include "core/twist_set.hpp"

// What the daily challenges are drawn from. These lists, their order and their mazes never change,
// or people with different releases would get different games and medals.

namespace serpiente::daily {

// The games for points, before the sprints began.
inline constexpr std::array mazes_for_points{"courtyard",  "open-sky",   "colonnade",
                                             "twin-gates", "five-rooms", "sun-stone",
                                             "undertow",   "catacombs",  "serpent-coil"};
inline constexpr std::array rules_for_points{"classic", "classic", "xsnake", "pure"};
inline constexpr std::array speeds_for_points{4, 5};

inline constexpr int sprint_goal = 25;
inline constexpr int sprint_speed = 4;
inline constexpr Point empty_field_size{20, 16};

// A sprint's usual time is its twists' `seconds` times its field's `percent`. Both were fitted to
// the autopilot's mean times, once, and do not follow it if it changes.

struct Field {
    const char* maze = "";
    int percent = 100;
};

struct Twists {
    TwistSet set;
    int seconds = 0;
};

inline constexpr auto fields = std::to_array<Field>({
    {"empty", 91},
    {"courtyard", 106},
    {"open-sky", 91},
    {"colonnade", 112},
    {"twin-gates", 100},
});

using enum TwistId;

inline constexpr auto pairs = std::to_array<Twists>({
    {{walls, warp}, 35},     {{walls, poison}, 45},   {{walls, mirror}, 31}, {{walls, keys}, 86},
    {{walls, magnet}, 29},   {{walls, wings}, 46},    {{walls, flip}, 45},   {{walls, dark}, 44},
    {{warp, poison}, 35},    {{warp, statues}, 36},   {{warp, mines}, 35},   {{warp, shields}, 40},
    {{warp, rot}, 35},       {{warp, faster}, 27},    {{poison, keys}, 85},  {{poison, magnet}, 30},
    {{poison, wings}, 48},   {{mirror, magnet}, 22},  {{mirror, rot}, 32},   {{keys, flip}, 88},
    {{magnet, statues}, 30}, {{magnet, mines}, 32},   {{magnet, dark}, 30},  {{magnet, arrows}, 31},
    {{statues, flip}, 48},   {{wings, mines}, 49},    {{wings, faster}, 33}, {{mines, rot}, 43},
    {{crates, faster}, 55},  {{crates, flip}, 73},    {{flip, shields}, 49}, {{shields, rot}, 47},
    {{arrows, rot}, 44},     {{shields, faster}, 36},
});

inline constexpr auto triples = std::to_array<Twists>({
    {{walls, warp, poison}, 37},    {{walls, warp, faster}, 27},    {{walls, warp, dark}, 36},
    {{walls, warp, rot}, 36},       {{walls, poison, magnet}, 32},  {{walls, poison, keys}, 85},
    {{walls, mirror, magnet}, 23},  {{walls, keys, flip}, 90},      {{walls, keys, faster}, 64},
    {{walls, magnet, mines}, 35},   {{walls, magnet, dark}, 31},    {{walls, wings, flip}, 50},
    {{walls, wings, rot}, 49},      {{walls, shields, rot}, 48},    {{warp, poison, mines}, 36},
    {{warp, poison, shields}, 40},  {{warp, magnet, statues}, 26},  {{warp, statues, rot}, 36},
    {{warp, wings, mines}, 47},     {{warp, wings, faster}, 35},    {{warp, mines, faster}, 26},
    {{warp, arrows, rot}, 36},      {{poison, magnet, flip}, 33},   {{poison, magnet, faster}, 23},
    {{poison, statues, wings}, 51}, {{poison, wings, rot}, 51},     {{mirror, keys, magnet}, 53},
    {{mirror, magnet, faster}, 16}, {{keys, shields, faster}, 64},  {{magnet, statues, flip}, 35},
    {{magnet, mines, arrows}, 35},  {{magnet, arrows, faster}, 23}, {{mines, flip, rot}, 46},
    {{flip, shields, rot}, 49},
});

}  // namespace serpiente::daily
