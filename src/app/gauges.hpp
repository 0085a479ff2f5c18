#pragma once

#include <string>
#include <vector>

#include "app/page.hpp"
#include "app/scene.hpp"

namespace serpiente {

/// One figure on the score panel.
struct Gauge {
    Icon icon = Icon::score;
    std::string text;   ///< Digits, with `:`, `+` or `-`.
    bool lit = false;   ///< Whether it calls for attention.
    int snake = -1;     ///< A snake to show in place of the icon.
    std::string name;   ///< That snake's, if it has one.
    bool out = false;   ///< Whether it has crashed.
    std::string label;  ///< What the icon means, for a front end that has no pictures.

    friend bool operator==(const Gauge&, const Gauge&) = default;
};

/// What the panel has to say about a scene.
std::vector<Gauge> read_gauges(const Scene& scene);

}  // namespace serpiente
