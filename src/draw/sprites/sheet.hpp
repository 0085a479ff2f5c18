#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>

#include "draw/sprites/landscape_sprites.hpp"
#include "draw/sprites/separate_sprites.hpp"
#include "draw/sprites/snake_colors.hpp"
#include "draw/sprites/style_sprites.hpp"

// Sources: Con Clase for the sheet, and XSnake for scaling a sprite to its cell.

namespace serpiente {

/// One image that holds all of a theme's sprites, and those sprites at the sizes in use.
class Sheet {
public:
    /// Takes a PNG or JPEG. With `gaps`, each pixel is drawn as a dot edged in that colour.
    /// Throws Error, naming `source`, if the image is not a sheet.
    Sheet(std::string_view bytes, std::string_view source, std::optional<Color> gaps = {});

    /// A sheet with no image of its own.
    Sheet() = default;

    /// Puts these in place of the sheet's own. Call it before `get`.
    void use(SeparateSprites separate) { separate_ = std::move(separate); }
    void use(LandscapeSprites landscapes) { landscapes_ = std::move(landscapes); }

    /// Gives the sheet patterns of its own. Otherwise those of `pixel` are laid over its snake.
    void use(StyleSprites styles) {
        styles_ = std::move(styles);
        has_own_styles_ = true;
    }

    /// Names the asset that has the twists' sprites, which is otherwise that of `pixel`.
    void use_twists(std::string asset_name) { twists_asset_ = std::move(asset_name); }

    /// Chooses whose floor, walls and food `get` gives from now on.
    void set_landscape(Landscape landscape) { landscape_ = landscape; }
    [[nodiscard]] bool shows_landscape() const { return landscapes_.has(landscape_); }

    /// Chooses the first snake's looks and the fruit in the same way.
    void set_style(SnakeStyle style) { style_ = style; }

    /// Gives each snake what its look would give the first. If the sheet's snake takes no dye,
    /// only the first has its look, and the others differ as usual. The span must last.
    void set_looks(std::span<const SnakeStyle> looks);

    /// The side of a sprite in the image, in pixels; 1 if there is no image.
    [[nodiscard]] int sprite_size() const { return std::max(1, image_.width() / sprite::columns); }

    /// Whether its pixels are drawn as dots of one ink.
    [[nodiscard]] bool has_gaps() const { return gaps_.has_value(); }

    /// A sprite for cells of `size` pixels. Each snake after the first has its own hue and pattern.
    /// A rainbow's hue moves on by one with `place`. The reference lasts until the next call.
    const Image& get(Sprite sprite, int size, SnakeId snake = first_snake,
                     Finish finish = Finish::plain, int place = 0);

    /// A snake's main colour.
    [[nodiscard]] Color color_of(SnakeId snake);

private:
    /// A snake is drawn as this one would be if the player had this style.
    struct Outfit {
        SnakeId snake;
        SnakeStyle style;
    };

    [[nodiscard]] Outfit outfit_of(SnakeId snake) const;
    Image find_straight_body();
    [[nodiscard]] std::optional<Image> cut_out(Sprite sprite) const;
    Image find(Sprite sprite);
    Image find_styled(Sprite sprite, Outfit outfit, Finish finish, int hue);
    Image find_patterned(Sprite section, SnakePattern pattern);
    void color_snake(Image& sprite, Outfit outfit, int hue) const;
    Image find_for_twist(Sprite sprite);
    void remove_background(bool lossy);

    Image image_;
    SeparateSprites separate_;
    LandscapeSprites landscapes_;
    Landscape landscape_ = Landscape::garden;
    StyleSprites styles_;
    bool has_own_styles_ = false;
    SnakeStyle style_;
    std::span<const SnakeStyle> looks_;
    Image pixel_sheet_;  // Decoded only if a sprite is missing.
    std::string twists_asset_ = "themes/pixel-twists.png";
    Image twists_;  // Decoded when it is first needed.
    std::optional<Color> gaps_;
    std::map<
        std::tuple<Sprite, int, SnakeId, Finish, Landscape, SnakeColor, SnakePattern, Fruit, int>,
        Image>
        scaled_;
};

}  // namespace serpiente
