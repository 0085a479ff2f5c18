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
    {{walls, warp}, 29},     {{walls, poison}, 45},   {{walls, mirror}, 31}, {{walls, keys}, 86},
    {{walls, magnet}, 29},   {{walls, wings}, 46},    {{walls, flip}, 45},   {{walls, dark}, 44},
    {{warp, poison}, 29},    {{warp, statues}, 30},   {{warp, mines}, 29},   {{warp, shields}, 33},
    {{warp, rot}, 29},       {{warp, faster}, 22},    {{poison, keys}, 85},  {{poison, magnet}, 30},
    {{poison, wings}, 48},   {{mirror, magnet}, 22},  {{mirror, rot}, 31},   {{keys, flip}, 89},
    {{magnet, statues}, 31}, {{magnet, mines}, 32},   {{magnet, dark}, 30},  {{magnet, arrows}, 31},
    {{statues, flip}, 49},   {{wings, mines}, 47},    {{wings, faster}, 34}, {{mines, rot}, 42},
    {{crates, faster}, 57},  {{crates, flip}, 73},    {{flip, shields}, 50}, {{shields, rot}, 46},
    {{arrows, rot}, 45},     {{shields, faster}, 35},
});

inline constexpr auto triples = std::to_array<Twists>({
    {{walls, warp, poison}, 30},    {{walls, warp, faster}, 22},    {{walls, warp, dark}, 30},
    {{walls, warp, rot}, 29},       {{walls, poison, magnet}, 32},  {{walls, poison, keys}, 85},
    {{walls, mirror, magnet}, 23},  {{walls, keys, flip}, 88},      {{walls, keys, faster}, 63},
    {{walls, magnet, mines}, 35},   {{walls, magnet, dark}, 30},    {{walls, wings, flip}, 50},
    {{walls, wings, rot}, 47},      {{walls, shields, rot}, 48},    {{warp, poison, mines}, 29},
    {{warp, poison, shields}, 33},  {{warp, magnet, statues}, 21},  {{warp, magnet, dark}, 21},
    {{warp, statues, rot}, 29},     {{warp, wings, mines}, 42},     {{warp, wings, faster}, 30},
    {{warp, mines, faster}, 22},    {{warp, arrows, rot}, 30},      {{poison, magnet, flip}, 34},
    {{poison, magnet, faster}, 23}, {{poison, statues, wings}, 53}, {{poison, wings, rot}, 49},
    {{mirror, keys, magnet}, 53},   {{mirror, magnet, faster}, 16}, {{keys, shields, faster}, 65},
    {{magnet, statues, flip}, 36},  {{magnet, mines, arrows}, 36},  {{magnet, arrows, faster}, 24},
    {{mines, flip, rot}, 46},       {{flip, shields, rot}, 49},
});

}  // namespace serpiente::daily
