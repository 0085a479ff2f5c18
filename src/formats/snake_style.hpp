#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace serpiente {

// In each list, the first value leaves the choice to the theme or the landscape.

enum class SnakeColor : std::uint8_t {
    usual,
    orange,
    sky,
    pink,
    ivory,
    charcoal,
    ruby,
    jade,
    gold,
    rainbow,
};

enum class SnakePattern : std::uint8_t {
    usual,
    plain,
    spots,
    bands,
    stripe,
    chevrons,
    diamonds,
    hearts,
    stars,
};

enum class Fruit : std::uint8_t {
    usual,
    cherries,
    coconut,
    prickly_pear,
    pomegranate,
    plum,
    strawberry,
    fig,
    chilli,
    watermelon,
    pineapple,
};

// How the values are written in the settings.

inline constexpr std::array<std::string_view, 10> snake_color_names{
    "usual", "orange", "sky", "pink", "ivory", "charcoal", "ruby", "jade", "gold", "rainbow"};

inline constexpr std::array<std::string_view, 9> snake_pattern_names{
    "usual", "plain", "spots", "bands", "stripe", "chevrons", "diamonds", "hearts", "stars"};

inline constexpr std::array<std::string_view, 11> fruit_names{
    "usual",      "cherries", "coconut", "prickly-pear", "pomegranate", "plum",
    "strawberry", "fig",      "chilli",  "watermelon",   "pineapple"};

/// How the player has chosen that their snake and its food should look. It changes no rule.
struct SnakeStyle {
    SnakeColor color{};
    SnakePattern pattern{};
    Fruit fruit{};

    friend bool operator==(const SnakeStyle&, const SnakeStyle&) = default;
};

}  // namespace serpiente
