#include "draw/sprites/style_sprites.hpp"

#include <algorithm>
#include <array>

#include "draw/sprites/picture_file.hpp"
#include "store/assets.hpp"

namespace serpiente {

std::optional<Image> StyleSprites::section(Sprite sprite, SnakePattern pattern) {
    Image image = cut_out({sprite.column, static_cast<int>(pattern) - 1});
    return is_blank(image) ? std::nullopt : std::optional(std::move(image));
}

std::optional<Image> StyleSprites::marks(Sprite sprite, SnakePattern pattern) {
    auto image = section(sprite, pattern);
    const auto plain = section(sprite, SnakePattern::plain);
    if (!image || !plain) return std::nullopt;
    for_each_point(image->bounds(), [&](Point p) {
        if (image->at(p) == plain->at(p)) image->at(p) = {};
    });
    return image;
}

Image StyleSprites::fruit(Sprite food, Fruit fruit) {
    constexpr int fruit_row = snake_pattern_names.size() - 1;
    constexpr std::array own_fruit{Fruit::cherries, Fruit::watermelon, Fruit::pineapple};
    if (const auto found = std::ranges::find(own_fruit, fruit); found != own_fruit.end()) {
        const int column = 3 * static_cast<int>(found - own_fruit.begin());
        return cut_out({food.side == 2 ? column : column + 2, fruit_row, food.side});
    }

    // The others are in the order of their landscapes.
    const int after_shore = static_cast<int>(fruit) - static_cast<int>(Fruit::coconut);
    const auto landscape = static_cast<Landscape>(static_cast<int>(Landscape::shore) + after_shore);
    if (!landscapes_) landscapes_.emplace(asset(stem_ + "-landscapes.png"));
    return landscapes_->find(food, landscape).value_or(Image(1, 1));
}

Image StyleSprites::cut_out(Sprite sprite) {
    if (styles_.bounds().empty()) styles_ = decode_picture(asset(stem_ + "-styles.png"), stem_);
    return styles_.part(area_of(sprite, styles_.width() / sprite::columns));
}

}  // namespace serpiente
