#pragma once

#include "draw/paint/image.hpp"
#include "draw/theme.hpp"

namespace serpiente {

/// A picture of a scene's game with its HUD, and its X-ray if it has one, at a size that suits the
/// board.
Image take_screenshot(const Scene& scene, Theme theme);

}  // namespace serpiente
