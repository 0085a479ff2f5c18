#include "draw/smooth/skins.hpp"

#include <array>
#include <utility>

namespace serpiente {
namespace {

/// One of the colours that a player can choose.
struct ChosenColor {
    Skin skin;
    std::uint32_t in_high_contrast = 0;
};

/// In the order of SnakeColor, after `usual`.
constexpr std::array<ChosenColor, snake_color_names.size() - 1> chosen_colors{{
    {garden_style.skins[1], 0xFFA347},
    {garden_style.skins[2], 0x2EE6FF},
    {garden_style.skins[3], 0xFF8AE8},
    {garden_style.skins[4], 0xFFFFFF},
    {garden_style.skins[5], 0xB8C4DC},
    {gradient_skin(0xF0284A, 0xB81538, 0xFFD9C2, 0x7A0C34), 0xFF7A7A},
    {gradient_skin(0x12B886, 0x0A8768, 0xE2FFE0, 0x075A5E), 0x5CFFB0},
    {{rgb(0xFFC824), rgb(0xC8800C), rgb(0x8A4604), rgb(0xDE8606), ColorScheme::metal}, 0xFFD23C},
    {{rgb(0xFF5470), rgb(0xC8405A), white, rgb(0xB45CFF), ColorScheme::rainbow}, 0xFF8A9C},
}};

/// In the order of SnakePattern, after `usual`.
constexpr std::array<Markings, snake_pattern_names.size() - 1> chosen_markings{
    Markings::plain,    Markings::spots,    Markings::bands,  Markings::stripe,
    Markings::chevrons, Markings::diamonds, Markings::hearts, Markings::stars};

Skin chosen_skin(SnakeColor color, const SmoothStyle& style) {
    const ChosenColor& chosen = chosen_colors.at(static_cast<std::size_t>(color) - 1);
    Skin skin = chosen.skin;
    if (style.high_contrast) {
        skin = bright_skin(chosen.in_high_contrast);
        skin.scheme = chosen.skin.scheme;
        if (skin.scheme == ColorScheme::rainbow) skin.tail = rgb(0xD0A0FF);
    }
    lighten_against(style.ground.floor, skin);
    return skin;
}

float squared_difference(Color a, Color b) {
    const float red = real(a.red()) - real(b.red());
    const float green = real(a.green()) - real(b.green());
    const float blue = real(a.blue()) - real(b.blue());
    return red * red + green * green + blue * blue;
}

/// A colour made at least this bright. It is mixed with white only once a channel is full, since
/// that makes it pale.
Color brightened(Color color, float least) {
    if (color.brightness() >= least || color.brightness() == 0) return color;
    const float gain = std::min(least / color.brightness(),
                                255 / real(std::max({color.red(), color.green(), color.blue()})));
    const auto gained = [&](std::uint32_t channel) {
        return static_cast<std::uint32_t>(real(channel) * gain);
    };
    const Color vivid =
        rgb(gained(color.red()) << 16U | gained(color.green()) << 8U | gained(color.blue()));
    return mix(vivid, white, (least - vivid.brightness()) / (1 - vivid.brightness()));
}

Color rainbow_color(const Skin& skin, float tone) {
    const std::array hues{skin.body,     rgb(0xFF9A2E), rgb(0xFFDD33), rgb(0x35D468),
                          rgb(0x22C8F0), rgb(0x5C8CFF), skin.tail};
    const float place = tone * real(hues.size() - 1);
    const auto index = std::min(static_cast<std::size_t>(place), hues.size() - 2);
    return mix(hues.at(index), hues.at(index + 1), place - real(index));
}

/// The theme's first skin, or if a chosen colour is too like that, the one that is least like any.
Skin usual_skin_among(std::span<const SnakeStyle> looks, const SmoothStyle& style) {
    constexpr float too_alike = 7000;
    const auto difference = [&](const Skin& skin) {
        float least = 1e6F;
        for (const SnakeStyle look : looks) {
            if (look.color == SnakeColor::usual) continue;
            least =
                std::min(least, squared_difference(skin.body, chosen_skin(look.color, style).body));
        }
        return least;
    };
    if (difference(style.skins.front()) > too_alike) return style.skins.front();
    return *std::ranges::max_element(style.skins, {}, difference);
}

}  // namespace

Color color_along(const Skin& skin, float tone) {
    switch (skin.scheme) {
        case ColorScheme::flat:
            break;
        case ColorScheme::gradient:
            return mix(mix(skin.body, white, 0.2F * ramp(0.25F, 0, tone)), skin.tail, tone);
        case ColorScheme::metal:
            return mix(mix(skin.body, skin.tail, 1.5F * tone), rgb(0xFFF4B0),
                       0.55F * ramp(0.3F, 1, std::cos(5 * pi * tone)) * (1 - 0.5F * tone));
        case ColorScheme::rainbow:
            return rainbow_color(skin, tone);
    }
    return skin.body;
}

void lighten_against(Color floor, Skin& skin) {
    if (!is_dark(floor)) return;
    const Color body = skin.body;
    skin.body = brightened(body, floor.brightness() + 0.32F);
    skin.belly = brightened(skin.belly,
                            skin.belly.brightness() * skin.body.brightness() / body.brightness());
    skin.tail = brightened(skin.tail, floor.brightness() + 0.2F);
}

SmoothStyle with_choices(SmoothStyle style, SnakeStyle choices) {
    if (choices.color != SnakeColor::usual) {
        const Skin skin = chosen_skin(choices.color, style);
        const auto difference = [&](const Skin& other) {
            return squared_difference(other.body, skin.body);
        };
        std::swap(style.skins.front(), *std::ranges::min_element(style.skins, {}, difference));
        style.skins.front() = skin;
    }
    if (choices.pattern != SnakePattern::usual) {
        const Markings markings = chosen_markings.at(static_cast<std::size_t>(choices.pattern) - 1);
        const Markings given_up = style.markings.front();
        std::ranges::replace(style.markings, markings, given_up);
        style.markings.front() = markings;
    }
    if (choices.fruit != Fruit::usual) style.fruit = choices.fruit;
    return style;
}

SmoothStyle with_looks(const SmoothStyle& usual, std::span<const SnakeStyle> looks) {
    // The usual markings are diamonds, and rails are the only ones that nobody can choose.
    const bool has_diamonds =
        std::ranges::count(looks, SnakePattern::diamonds, &SnakeStyle::pattern) > 0;
    SmoothStyle style = usual;
    for (std::size_t i = 0; const SnakeStyle look : looks) {
        const SmoothStyle first = with_choices(usual, look);
        const bool gives_way = look.pattern == SnakePattern::usual && has_diamonds;
        style.skins[i] =
            look.color == SnakeColor::usual ? usual_skin_among(looks, usual) : first.skins.front();
        style.markings[i++] = gives_way ? Markings::rails : first.markings.front();
    }
    return style;
}

}  // namespace serpiente
