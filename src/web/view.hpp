#pragma once

#include <string>

#include "app/app.hpp"
#include "draw/palette.hpp"

// The parts of the web page that are HTML and not pixels, described as JSON.

namespace serpiente {

/// The buttons that a finger needs, what a swipe means, the text being typed, the theme's colours,
/// and words for a screen reader.
std::string describe_view(App& app, const Palette& palette);

/// The player's mazes and games, the latest game first.
std::string describe_files(Context& context);

/// The page for someone who has no keyboard, and has buttons in place of its hints.
Page without_keys(Page page);

}  // namespace serpiente
