#include "draw/sprites/sheet.hpp"

#include <fmt/format.h>

#include <bit>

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

Rect area_of(Sprite sprite, int size) {
    return {sprite.column * size, sprite.row * size, sprite.side * size, sprite.side * size};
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

const Image& Sheet::get(Sprite sprite, int size, SnakeId snake, Finish finish) {
    if (scaled_.size() > max_scaled) scaled_.clear();
    const auto [found, fresh] = scaled_.try_emplace({sprite, size, snake, finish, landscape_});
    if (fresh) {
        Image original = find(sprite);
        const bool head =
            sprite.row != 0 || std::has_single_bit(static_cast<unsigned>(sprite.column % 16));
        recolor_snake(original, snake, !head);
        apply_finish(original, finish, gaps_);
        found->second = original.resized(size * sprite.side, size * sprite.side);
        const int dot = size / sprite_size();
        if (gaps_ && dot >= 3 && size % sprite_size() == 0) add_gaps(found->second, dot, *gaps_);
    }
    return found->second;
}

Color Sheet::color_of(SnakeId snake) {
    Image body = find(sprite::section(Section::body(Direction::right, Direction::right)));
    recolor_snake(body, snake, false);
    // The commonest colour that is not see-through, as a mean would be muddied by the outline.
    std::map<std::uint32_t, float> votes{{white.argb, 0}};
    for (const Color c : body.pixels()) {
        if (c.alpha() == 255) votes[c.argb] += 0.1F + c.brightness();
    }
    return {std::ranges::max_element(votes, {}, [](auto vote) { return vote.second; })->first};
}

/// A sprite from this sheet's image; nothing if it is blank or is not there.
std::optional<Image> Sheet::cut_out(Sprite sprite) const {
    const Rect area = area_of(sprite, sprite_size());
    if (area.bottom() > image_.height()) return std::nullopt;
    Image image = image_.part(area);
    if (std::ranges::all_of(image.pixels(), [](Color c) { return c.alpha() == 0; }))
        return std::nullopt;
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
