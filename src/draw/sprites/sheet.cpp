#include "draw/sprites/sheet.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "draw/sprites/color_key.hpp"
#include "draw/sprites/picture_file.hpp"
#include "draw/sprites/twist_sprites.hpp"
#include "formats/text.hpp"
#include "store/assets.hpp"

namespace serpiente {
namespace {

constexpr int smallest_sprite = 4;
constexpr int largest_sprite = 128;
constexpr std::size_t max_scaled = 600;
constexpr int cherries_row = 3;

Image decode_sheet(std::string_view bytes, std::string_view source) {
    const Point size = picture_size(bytes, source);
    const int side = size.x / sprite::columns;
    if (size.x % sprite::columns != 0 || side < smallest_sprite || side > largest_sprite ||
        size.y % side != 0 || size.y / side > sprite::rows) {
        throw Error(
            located(source, 0,
                    translatable("the image is {}x{}; a sheet is 32 square sprites wide and 1 to 6 "
                                 "high, each of 4 to 128 pixels, such as 512x96",
                                 size.x, size.y)));
    }
    return decode_picture(bytes, source);
}

/// The plainer sprite that can stand in for a variation, so that a theme keeps its own look.
Sprite plain_form(Sprite sprite) {
    if (sprite == sprite::other_floor) return sprite::floor;
    if (sprite == sprite::wall_face) return sprite::wall;
    for (const Direction facing : all_directions) {
        if (sprite == sprite::crashed_head(facing)) return sprite::section(Section::head(facing));
    }
    return sprite;
}

bool fills_its_cell(Sprite s) {
    const bool panel = s.column >= 18 && s.column <= 20 && s.row >= 1 && s.row <= 3;
    return panel || plain_form(s) == sprite::floor || plain_form(s) == sprite::wall;
}

void add_gaps(Image& image, int dot, Color gap) {
    for_each_point(image.bounds(), [&](Point p) {
        if (p.x % dot != dot - 1 && p.y % dot != dot - 1) return;
        Color& pixel = image.at(p);
        pixel = mix(pixel, gap.faded(real(pixel.alpha()) / 255), 0.4F);
    });
}

}  // namespace

Sheet::Sheet(std::string_view bytes, std::string_view source, std::optional<Color> gaps)
    : image_(decode_sheet(bytes, source)), gaps_(gaps) {
    if (std::ranges::all_of(image_.pixels(), [](Color c) { return c.alpha() == 255; })) {
        remove_background(bytes.starts_with("\xFF\xD8"));
    }
}

void Sheet::set_looks(std::span<const SnakeStyle> looks) {
    looks_ = looks;
    if (looks.empty() || gaps_) return;
    const Image body = find_straight_body();
    Image dyed = body;
    dye_snake(dyed, SnakeColor::ruby, 0);
    if (main_color(dyed) == main_color(body)) looks_ = looks.first(1);
}

Sheet::Outfit Sheet::outfit_of(SnakeId snake) const {
    if (looks_.empty()) return {snake, style_};
    return snake < looks_.size() ? Outfit{first_snake, looks_[snake]} : Outfit{snake, looks_[0]};
}

Image Sheet::find_straight_body() {
    return find(sprite::section(Section::body(Direction::right, Direction::right)));
}

const Image& Sheet::get(Sprite sprite, int size, SnakeId snake, Finish finish, int place) {
    if (scaled_.size() > max_scaled) scaled_.clear();
    const Outfit outfit = outfit_of(snake);
    const bool is_rainbow = outfit.style.color == SnakeColor::rainbow &&
                            outfit.snake == first_snake &&
                            (sprite::is_body(sprite) || sprite::is_head(sprite));
    const int hue = is_rainbow ? place % rainbow_hues : 0;
    const auto [found, fresh] =
        scaled_.try_emplace({sprite, size, outfit.snake, finish, landscape_, outfit.style.color,
                             outfit.style.pattern, style_.fruit, hue});
    if (fresh) {
        Image original = find_styled(sprite, outfit, finish, hue);
        apply_finish(original, finish, gaps_);
        found->second = original.resized(size * sprite.side, size * sprite.side);
        const int dot = size / sprite_size();
        if (gaps_ && finish != Finish::solid && dot >= 3 && size % sprite_size() == 0)
            add_gaps(found->second, dot, *gaps_);
    }
    return found->second;
}

Color Sheet::color_of(SnakeId snake) {
    Image body = find_straight_body();
    color_snake(body, outfit_of(snake), 0);
    return main_color(body);
}

void Sheet::color_snake(Image& sprite, Outfit outfit, int hue) const {
    if (gaps_) return;
    if (outfit.snake == first_snake) return dye_snake(sprite, outfit.style.color, hue);
    turn_snake_hue(sprite, outfit.snake, outfit.style.color);
}

Image Sheet::find_styled(Sprite sprite, Outfit outfit, Finish finish, int hue) {
    const SnakeId snake = outfit.snake;
    const bool is_body = sprite::is_body(sprite);
    if (is_body || sprite::is_head(sprite)) {
        const bool is_patterned = is_body && (snake == first_snake || gaps_);
        const SnakePattern pattern = finish == Finish::dotted
                                         ? SnakePattern::plain
                                         : snake_pattern(snake, outfit.style.pattern);
        Image image = is_patterned ? find_patterned(sprite, pattern) : find(sprite);
        color_snake(image, outfit, hue);
        if (is_body && !is_patterned) add_snake_texture(image, snake);
        return image;
    }
    if (style_.fruit != Fruit::usual && (sprite == sprite::food || sprite == sprite::big_food))
        return styles_.fruit(sprite, style_.fruit);
    // One of the extras is cherries too, and must not be taken for the food.
    if (style_.fruit == Fruit::cherries && !gaps_ && sprite.row == cherries_row &&
        sprite.column < sprite::big_food.column)
        ++sprite.row;
    return find(sprite);
}

Image Sheet::find_patterned(Sprite section, SnakePattern pattern) {
    Image image = find(section);
    if (pattern == SnakePattern::usual) return image;
    if (has_own_styles_) return styles_.section(section, pattern).value_or(image);
    if (const auto marks = styles_.marks(section, pattern))
        image.canvas().draw(marks->resized(image.width(), image.height()), {});
    return image;
}

/// A sprite from this sheet's image; nothing if it is blank or is not there.
std::optional<Image> Sheet::cut_out(Sprite sprite) const {
    const Rect area = area_of(sprite, sprite_size());
    if (area.bottom() > image_.height()) return std::nullopt;
    Image image = image_.part(area);
    if (is_blank(image)) return std::nullopt;
    return image;
}

/// A sprite that this sheet lacks is replaced by a plainer one, or else by the pixel theme's.
Image Sheet::find(Sprite sprite) {
    if (sprite.row >= twist_sprite::first_row) return find_for_twist(sprite);
    if (auto image = landscapes_.find(sprite, landscape_)) return std::move(*image);
    if (auto image = separate_.find(sprite)) return std::move(*image);
    for (const Sprite candidate : {sprite, plain_form(sprite)}) {
        if (auto image = cut_out(candidate)) return std::move(*image);
    }
    if (pixel_sheet_.bounds().empty())
        pixel_sheet_ = decode_sheet(asset("themes/pixel.png"), "pixel");
    return pixel_sheet_.part(area_of(sprite, pixel_sheet_.width() / sprite::columns));
}

Image Sheet::find_for_twist(Sprite sprite) {
    if (twists_.bounds().empty()) twists_ = decode_picture(asset(twists_asset_), twists_asset_);
    sprite.row -= twist_sprite::first_row;
    return twists_.part(area_of(sprite, twists_.width() / twist_sprite::columns));
}

/// A JPEG cannot be transparent. The colour of an unused sprite stands for transparency.
void Sheet::remove_background(bool lossy) {
    const int size = sprite_size();
    if (image_.height() < 2 * size) return;
    const Color key = image_.at(image_.width() - size / 2, size + size / 2);
    for_each_point({0, 0, sprite::columns, image_.height() / size}, [&](Point place) {
        const Sprite sprite{place.x, place.y};
        const Rect area = area_of(sprite, size);
        Image cut = sprite == sprite::wall_shadow ? Image(size, size) : image_.part(area);
        if (!fills_its_cell(sprite)) {
            remove_color_key(cut, key, lossy);
        } else if (lossy) {
            remove_key_tint(cut, key);
        }
        image_.canvas().copy(cut, area.corner());
    });
}

}  // namespace serpiente
