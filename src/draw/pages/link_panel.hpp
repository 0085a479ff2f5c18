#pragma once

#include "draw/pages/layout_builder.hpp"

namespace serpiente {

/// A link's QR code and, under it, the link itself. They are cut from the top of `area`, and the
/// code leaves `reserved` pixels of its height for other words. One that cannot is left out.
void add_link(LayoutBuilder& ui, const std::string& link, Rect& area, int reserved);

}  // namespace serpiente
