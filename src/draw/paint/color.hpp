#pragma once

#include <cstdint>

#include "draw/paint/geometry.hpp"

namespace serpiente {

/// 0xAARRGGBB with the colour already multiplied by alpha, so that laying one pixel over another is
/// a multiplication and an addition. An opaque one is also a pixel of the window.
struct Color {
    std::uint32_t argb = 0;

    [[nodiscard]] constexpr std::uint32_t alpha() const { return argb >> 24U; }
    [[nodiscard]] constexpr std::uint32_t red() const { return argb >> 16U & 255U; }
    [[nodiscard]] constexpr std::uint32_t green() const { return argb >> 8U & 255U; }
    [[nodiscard]] constexpr std::uint32_t blue() const { return argb & 255U; }

    /// How light it looks, from 0 to 1.
    [[nodiscard]] constexpr float brightness() const {
        return real(2 * red() + 5 * green() + blue()) / (8 * 255);
    }

    /// Every channel times `weight` / 256, two channels at a time.
    [[nodiscard]] constexpr Color weighted(std::uint32_t weight) const {
        constexpr std::uint32_t pair = 0x00FF00FF;
        return {((argb & pair) * weight >> 8U & pair) | ((argb >> 8U & pair) * weight & ~pair)};
    }

    /// Made see-through; an `opacity` of 1 changes nothing.
    [[nodiscard]] constexpr Color faded(float opacity) const {
        return weighted(weight_of(opacity));
    }

    /// An opaque pixel stays opaque, whatever is laid over it.
    [[nodiscard]] constexpr Color over(Color below) const {
        return {argb + below.weighted(256 - alpha()).argb};
    }

    static constexpr std::uint32_t weight_of(float fraction) {
        return static_cast<std::uint32_t>(static_cast<int>(saturate(fraction) * 256));
    }

    friend constexpr bool operator==(Color, Color) = default;
};

constexpr Color rgb(std::uint32_t rrggbb) { return {0xFF000000U | rrggbb}; }

inline constexpr Color white = rgb(0xFFFFFF);
inline constexpr Color black = rgb(0x000000);

constexpr Color mix(Color a, Color b, float t) {
    constexpr std::uint32_t pair = 0x00FF00FF;
    const std::uint32_t weight = Color::weight_of(t);

    // Two channels are blended at once. A difference may wrap round, and the sum undoes that.
    const auto blend = [weight](std::uint32_t x, std::uint32_t y) {
        return (x & pair) * 256 + ((y & pair) - (x & pair)) * weight;
    };
    return {(blend(a.argb, b.argb) >> 8U & pair) | (blend(a.argb >> 8U, b.argb >> 8U) & ~pair)};
}

}  // namespace serpiente
