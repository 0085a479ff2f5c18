#pragma once

#include <string>
#include <vector>

#include "app/ui/page.hpp"
#include "formats/theme_file.hpp"
#include "play/scene.hpp"

// Source: XSnake, for a clock that counts steps, and for points and seconds on a strip.

namespace serpiente {

/// One figure on the score panel.
struct HudField {
    Icon icon = Icon::score;
    std::string text;              ///< Digits, with `:`, `.`, `/`, `+` or `-`.
    bool lit = false;              ///< Whether it calls for attention.
    std::optional<SnakeId> snake;  ///< A snake to show in place of the icon.
    std::string name;              ///< That snake's, if it has one.
    bool out = false;              ///< Whether it has crashed.
    std::string label;             ///< What the icon means, for a front end that has no pictures.

    friend bool operator==(const HudField&, const HudField&) = default;
};

/// What the panel has to say about a scene. A strip gives a plain game's points and seconds alone.
std::vector<HudField> hud_fields(const Scene& scene, PanelStyle style = PanelStyle::icons);

}  // namespace serpiente
