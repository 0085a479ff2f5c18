#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "draw/paint/color.hpp"

namespace serpiente {

/// Chooses the few colours that a GIF has. All its frames share them, so nothing flickers.
/// First `count` the pixels, then `choose_next` until `is_complete`, and then use `index_of`.
class GifColors {
public:
    /// A GIF has 256, and one of those must be transparent.
    static constexpr std::size_t most = 255;

    void count(Color pixel);

    /// Adds the colour that is worst served by those so far, for how often it is seen.
    void choose_next();
    [[nodiscard]] bool is_complete() const { return complete_; }
    [[nodiscard]] std::span<const Color> chosen() const { return chosen_; }

    /// The place in `chosen` of the nearest colour.
    [[nodiscard]] std::uint8_t index_of(Color pixel);

private:
    /// Colours that differ only in the last two bits of each channel count as one shade.
    struct Shade {
        Color color;              ///< The one that most of its pixels have, if there is one.
        std::int64_t lead = 0;    ///< Of that colour, in Boyer and Moore's majority vote.
        std::int64_t pixels = 0;  ///< How many were counted.
        int error = 1 << 30;      ///< How far it is from the nearest chosen colour.
        std::uint8_t nearest = 0;

        void consider(Color candidate, std::size_t index);
    };

    Shade& shade_of(Color pixel);

    std::vector<Shade> shades_;
    std::vector<std::uint32_t> places_ = std::vector<std::uint32_t>(1U << 18U);  // From 1; or 0.
    std::vector<Color> chosen_;
    bool complete_ = false;
};

}  // namespace serpiente
