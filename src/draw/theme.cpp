#include "draw/theme.hpp"

#include <algorithm>
#include <cassert>

#include "draw/smooth/smooth_view.hpp"
#include "draw/sprites/strip_view.hpp"
#include "store/assets.hpp"
#include "store/themes.hpp"

namespace serpiente {
namespace {

/// A whole palette from three colours, for the themes that are sprite sheets.
Palette palette_from(Color background, Color text, Color accent) {
    const auto contrast = [&](Color c) { return std::abs(c.brightness() - accent.brightness()); };
    return {.background = background,
            .pattern = mix(background, text, 0.025F),
            .surface = mix(background, text, 0.11F),
            .card = mix(background, text, 0.03F),
            .shade = mix(background, black, 0.5F),
            .text = text,
            .muted = mix(background, text, 0.72F),
            .accent = accent,
            .on_accent = contrast(background) > contrast(text) ? background : text,
            .roundness = 0};
}

constexpr std::uint32_t pixel_background = 0x12101F;
constexpr std::uint32_t pixel_text = 0xFFF6DC;
constexpr std::uint32_t pixel_accent = 0xF5BD62;

Theme smooth(const SmoothStyle& style) {
    return {style.palette, std::make_unique<SmoothView>(style)};
}

Theme sprites(Sheet sheet, const Palette& palette) {
    return {palette, std::make_unique<SpriteView>(std::move(sheet), palette.text)};
}

Sheet built_in_sheet(std::string_view name, std::optional<Color> gaps = {}) {
    const std::string stem = "themes/" + std::string(name);
    Sheet sheet(asset(stem + ".png"), name, gaps);
    sheet.use(LandscapeSprites(asset(stem + "-landscapes.png")));
    sheet.use(StyleSprites(stem));
    sheet.use_twists(stem + "-twists.png");
    return sheet;
}

Theme from_files(const ThemeFiles& files) {
    Sheet sheet = files.sheet ? Sheet(files.sheet->bytes, files.sheet->source) : Sheet();
    SeparateSprites separate;
    for (const auto& [sprite, file] : files.sprites) separate.load(sprite, file.bytes, file.source);
    sheet.use(std::move(separate));

    const ThemeFile& manifest = files.manifest;
    const Palette palette = palette_from(rgb(manifest.background.value_or(pixel_background)),
                                         rgb(manifest.text.value_or(pixel_text)),
                                         rgb(manifest.accent.value_or(pixel_accent)));
    if (manifest.panel == PanelStyle::icons) return sprites(std::move(sheet), palette);
    return {palette, std::make_unique<StripView>(std::move(sheet), palette)};
}

}  // namespace

Theme load_built_in_theme(std::string_view name) {
    if (name == "garden") return smooth(garden_style);
    if (name == "night") return smooth(night_style);
    if (name == "contrast") return smooth(contrast_style);
    if (name == "pixel") {
        Palette palette = palette_from(rgb(pixel_background), rgb(pixel_text), rgb(pixel_accent));
        palette.surface = rgb(0x2A2C47);
        return sprites(built_in_sheet(name), palette);
    }
    if (name == "lcd") {
        constexpr Color glass = rgb(0xA9BD8C);
        constexpr Color ink = rgb(0x26301C);
        Palette palette = palette_from(glass, ink, ink);
        palette.surface = palette.card = palette.pattern = glass;
        palette.shade = mix(glass, ink, 0.3F);
        palette.muted = mix(glass, ink, 0.85F);
        palette.outlined = true;
        return sprites(built_in_sheet(name, glass), palette);
    }
    assert(name == "xsnake");
    return from_files(read_xsnake_theme());
}

Theme load_theme(const std::string& name, const Folders& folders) {
    // A user's theme may have been called xsnake before the game had one, and so comes first.
    const bool built_in = name == "xsnake" ? !has_user_theme(name, folders)
                                           : std::ranges::count(built_in_themes, name) != 0;
    return built_in ? load_built_in_theme(name) : from_files(read_user_theme(name, folders));
}

}  // namespace serpiente
