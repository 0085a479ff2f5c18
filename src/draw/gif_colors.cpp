#include "draw/gif_colors.hpp"

#include <algorithm>
#include <cmath>

namespace serpiente {
namespace {

/// The square of how different two colours look. The eye is keenest for green.
int color_distance(Color a, Color b) {
    const auto squared = [](std::uint32_t x, std::uint32_t y) {
        const int difference = static_cast<int>(x) - static_cast<int>(y);
        return difference * difference;
    };
    return 3 * squared(a.red(), b.red()) + 4 * squared(a.green(), b.green()) +
           2 * squared(a.blue(), b.blue());
}

}  // namespace

void GifColors::count(Color pixel) {
    Shade& shade = shade_of(pixel);
    if (shade.lead == 0) shade.color = pixel;
    shade.lead += shade.color == pixel ? 1 : -1;
    ++shade.pixels;
}

void GifColors::choose_next() {
    // The root keeps wide, flat areas from taking the colours that small things need.
    const Shade worst = *std::ranges::max_element(shades_, {}, [](const Shade& shade) {
        return real(shade.error) * std::sqrt(real(shade.pixels));
    });
    for (Shade& shade : shades_) shade.consider(worst.color, chosen_.size());
    chosen_.push_back(worst.color);
    complete_ = chosen_.size() == std::min(most, shades_.size());
}

std::uint8_t GifColors::index_of(Color pixel) { return shade_of(pixel).nearest; }

void GifColors::Shade::consider(Color candidate, std::size_t index) {
    const int distance = color_distance(color, candidate);
    if (distance >= error) return;
    error = distance;
    nearest = static_cast<std::uint8_t>(index);
}

GifColors::Shade& GifColors::shade_of(Color pixel) {
    std::uint32_t& place =
        places_[pixel.red() / 4 << 12U | pixel.green() / 4 << 6U | pixel.blue() / 4];
    if (place == 0) {
        Shade& shade = shades_.emplace_back(Shade{.color = pixel});
        for (std::size_t i = 0; i < chosen_.size(); ++i) shade.consider(chosen_[i], i);
        place = static_cast<std::uint32_t>(shades_.size());
    }
    return shades_[place - 1];
}

}  // namespace serpiente
