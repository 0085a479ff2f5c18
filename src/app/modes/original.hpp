#pragma once

#include <array>
#include <string_view>

// Sources: Con Clase and XSnake. This is what sets each one's own game apart, besides its rules.

namespace serpiente {

/// A tutorial's game, as it was published.
struct Original {
    std::string_view name;  ///< Also the name of its rule set.
    std::string_view theme;
    int largest_cell = 0;  ///< This and the next are as in FixedWindow.
    int panel_height = 0;
    bool has_choices = false;    ///< Whether the player chooses a maze and a speed.
    bool escape_leaves = false;  ///< Otherwise it pauses.
};

inline constexpr Original conclase_original{.name = "conclase",
                                            .theme = "pixel",
                                            .largest_cell = 32,
                                            .panel_height = 48,
                                            .has_choices = true};

inline constexpr Original xsnake_original{.name = "xsnake",
                                          .theme = "xsnake",
                                          .largest_cell = 16,
                                          .panel_height = 40,
                                          .escape_leaves = true};

inline constexpr std::array originals{&conclase_original, &xsnake_original};

/// Con Clase's maze for each difficulty, from 0. None has portals, which that game lacks.
inline constexpr std::array mazes_by_difficulty{"empty",      "courtyard", "colonnade",
                                                "five-rooms", "citadel",   "serpent-coil"};

/// The original that has this rule set. Any rules but XSnake's are taken for Con Clase's.
constexpr const Original& original_of(std::string_view rule_set) {
    return rule_set == xsnake_original.name ? xsnake_original : conclase_original;
}

}  // namespace serpiente
