#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <string_view>

namespace serpiente {

/// Why a game is being played. It changes no rule, only what the program does around the game.
enum class Mode : std::uint8_t {
    free,
    practice,
    ghost,
    daily,
    campaign,
    versus,
    watch,
    trial,
    original,
    bots,
    online
};

struct ModeTraits {
    Mode mode;
    std::string_view name;   ///< As recordings write it.
    bool counts_for_player;  ///< Whether it is the player's own game, which Continue offers.
    bool scored;             ///< Whether it can be in the score tables.
    bool keeps_seed;         ///< Whether playing again repeats the same game.
    bool allows_help;        ///< Whether the player may rewind, and hand over to the autopilot.
};

// clang-format off
/// A row for each Mode, in the same order.
inline constexpr auto mode_table = std::to_array<ModeTraits>({
    //                            counts scored seed   help
    {Mode::free,     "free",      true,  true,  false, false},
    {Mode::practice, "practice",  true,  true,  false, true},
    {Mode::ghost,    "ghost",     true,  true,  false, false},  // It keeps its ghost's seed.
    {Mode::daily,    "daily",     true,  true,  true,  false},
    {Mode::campaign, "campaign",  true,  true,  true,  false},
    {Mode::versus,   "versus",    true,  true,  false, false},
    {Mode::watch,    "watch",     false, true,  false, false},
    {Mode::trial,    "trial",     false, false, false, false},  // Trying out a maze in the editor.
    {Mode::original, "original",  true,  true,  false, false},  // A tutorial's game, as published.
    {Mode::bots,     "bots",      false, false, false, false},  // It cannot be continued without them.
    {Mode::online,   "online",    false, false, false, false},  // It does not say which player is here.
});
// clang-format on

constexpr const ModeTraits& traits_of(Mode mode) {
    const ModeTraits& traits = mode_table.at(static_cast<std::size_t>(mode));
    assert(traits.mode == mode);
    return traits;
}

/// A name that is not in the table, such as a later release may write, is taken for `free`.
constexpr Mode parse_mode(std::string_view name) {
    for (const ModeTraits& traits : mode_table) {
        if (traits.name == name) return traits.mode;
    }
    return Mode::free;
}

}  // namespace serpiente
