#pragma once

#include <functional>
#include <memory>
#include <string>

#include "formats/snake_style.hpp"
#include "store/folders.hpp"

// app/ knows nothing of pixels, so it asks its front end for a GIF in these terms.

namespace serpiente {

struct VerifiedGame;

struct GifOrder {
    std::shared_ptr<VerifiedGame> game;
    int from = 0;  ///< The first step to show.
    int to = 0;    ///< The last.
    std::string theme;
    SnakeStyle style;
    Folders folders;  ///< Where a theme of the player's own is.
};

struct GifProgress {
    float done = 0;     ///< From 0 to 1.
    std::string bytes;  ///< The whole file; empty until it is finished.
};

/// Does a little more of a GIF, on the thread that paints. Throws Error if it cannot be made.
using GifSlice = std::function<GifProgress()>;

}  // namespace serpiente
