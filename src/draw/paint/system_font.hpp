#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "draw/paint/geometry.hpp"

namespace serpiente {

/// Text as a mask, in which 255 is fully covered.
struct TextMask {
    Rect box;  ///< Relative to the start of the text, on its baseline.
    std::vector<std::uint8_t> coverage;
    float advance = 0;

    /// A clear mask with room for any script's marks above and below. Its width is a multiple of 4.
    static TextMask blank(float advance, float size) {
        const int margin = rounded(size / 4) + 1;
        const Rect box{-margin, -6 * margin, (rounded(advance) + 2 * margin + 3) / 4 * 4,
                       9 * margin};
        return {box, std::vector<std::uint8_t>(static_cast<std::size_t>(box.area())), advance};
    }
};

/// Has the system draw text in its own fonts, which also joins and orders the letters of scripts
/// that need it. There is no result if it cannot. The first call reads fonts from the disk.
/// Each platform has its definition: the browser's is in web/system_font.cpp.
std::optional<TextMask> draw_in_system_font(const std::string& text, float size);

}  // namespace serpiente
