#include "draw/sprites/separate_sprites.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "draw/sprites/picture_file.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

constexpr int largest_kept_side = 256;  // A cell is seldom half as large.

/// The way that a head faces; `none` if the sprite is not a head.
Direction facing_of(Sprite sprite) {
    for (const Direction way : all_directions) {
        const Section head = Section::head(way);
        if (sprite == sprite::section(head) || sprite == sprite::section(head.with_bulge()) ||
            sprite == sprite::crashed_head(way))
            return way;
    }
    return Direction::none;
}

/// A square picture that faces up, turned to face another way.
Image turned(Image picture, Direction facing) {
    for (unsigned turns = ordinal(facing); turns > 0; --turns) {
        const Image before = picture;
        for_each_point(picture.bounds(),
                       [&](Point p) { picture.at(p) = before.at(p.y, before.height() - 1 - p.x); });
    }
    return picture;
}

}  // namespace

void SeparateSprites::load(SpriteFile file, std::string_view bytes, std::string_view source) {
    const Point size = picture_size(bytes, source);
    const int longest = std::max(size.x, size.y);
    if (longest > largest_file_side) {
        throw Error(
            located(source, 0,
                    translatable("the image is {}x{}; a sprite is at most {} pixels each way",
                                 size.x, size.y, largest_file_side)));
    }
    const int side = std::min(longest, largest_kept_side);
    pictures_[file] = decode_picture(bytes, source).resized(side, side);
}

std::optional<Image> SeparateSprites::find(Sprite sprite) const {
    if (sprite == sprite::floor || sprite == sprite::other_floor) return picture(SpriteFile::floor);
    if (sprite == sprite::wall || sprite == sprite::wall_face) return picture(SpriteFile::wall);
    if (sprite == sprite::food || sprite == sprite::big_food) return picture(SpriteFile::food);
    // A wall that is a plain block casts no shadow.
    if (sprite == sprite::wall_shadow && pictures_.contains(SpriteFile::wall)) return Image(1, 1);

    const Direction facing = facing_of(sprite);
    if (facing != Direction::none && pictures_.contains(SpriteFile::head))
        return turned(pictures_.at(SpriteFile::head), facing);
    const bool is_snake = sprite.row == 0 || facing != Direction::none;
    return is_snake ? picture(SpriteFile::snake) : std::nullopt;
}

std::optional<Image> SeparateSprites::picture(SpriteFile file) const {
    return pictures_.contains(file) ? std::optional(pictures_.at(file)) : std::nullopt;
}

}  // namespace serpiente
