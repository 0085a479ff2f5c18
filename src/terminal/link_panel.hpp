#pragma once

#include <string>

#include "terminal/surface.hpp"

namespace serpiente::terminal {

/// A link's QR code and, under it, the link itself. They are cut from the top of `area`, and the
/// code leaves `reserved` rows for other words. One that cannot, or needs colours or characters
/// that the terminal lacks, is left out.
void draw_link(Surface& surface, const std::string& link, Area& area, int reserved);

}  // namespace serpiente::terminal
