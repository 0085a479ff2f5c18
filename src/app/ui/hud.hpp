#pragma once

#include <string>
#include <vector>

#include "app/ui/page.hpp"
#include "formats/theme_file.hpp"
#include "play/scene.hpp"

// Source: XSnake, for a clock that counts steps, and for points and seconds on a strip.

namespace serpiente {

/// A snake's health, as a meter shows it.
struct Health {
    int left = 0;
    int full = 1;
    bool low = false;

    /// How much of a bar of this length to fill. It is empty only when no health is left.
    [[nodiscard]] int part_of(int length) const {
        return static_cast<int>((std::int64_t{length} * left + full - 1) / full);
    }

    friend bool operator==(const Health&, const Health&) = default;
};

/// One figure on the score panel.
struct HudField {
    Icon icon = Icon::score;
    std::string text;              ///< Digits, with `:`, `.`, `/`, `+` or `-`.
    bool lit = false;              ///< Whether it calls for attention.
    std::optional<SnakeId> snake;  ///< A snake to show in place of the icon.
    std::string name;              ///< That snake's, if it has one.
    bool out = false;              ///< Whether it has crashed.
    bool own = false;              ///< Whether it is marked as the player's among the others.
    std::string label;             ///< What the icon means, for a front end that has no pictures.
    std::optional<Health> health;  ///< That of its snake. With no snake, the field is only this.

    friend bool operator==(const HudField&, const HudField&) = default;
};

/// Whether the snakes' fields have health under them, and so need more height.
inline bool has_health_under_fields(const Game& game) {
    return game.rules().has_health() && !game.is_solo();
}

/// What the panel has to say about a scene. A strip gives a plain game's points and seconds alone.
std::vector<HudField> hud_fields(const Scene& scene, PanelStyle style = PanelStyle::icons);

}  // namespace serpiente
