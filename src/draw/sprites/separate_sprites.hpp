#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "draw/paint/image.hpp"
#include "draw/sprites/sprite.hpp"
#include "formats/theme_file.hpp"

// Source: XSnake, which loads each of its `sprites` from a JPEG and scales it to the block.

namespace serpiente {

/// The sprites of a theme that each have a file. One of them stands for many places on a sheet:
/// the snake's, for one, is every section.
class SeparateSprites {
public:
    static constexpr int largest_file_side = 4096;

    /// Takes a PNG or JPEG. Throws Error, naming `source`, if it is neither or is too large.
    void load(SpriteFile file, std::string_view bytes, std::string_view source);

    /// The picture for a place on the sheet, if there is one. It is still to be scaled.
    [[nodiscard]] std::optional<Image> find(Sprite sprite) const;

private:
    [[nodiscard]] std::optional<Image> picture(SpriteFile file) const;

    std::map<SpriteFile, Image> pictures_;
};

}  // namespace serpiente
