#include "draw/sprites/twist_sprites.hpp"

#include "core/twists/statues.hpp"

namespace serpiente::twist_sprite {

Sprite item(const Item& item) {
    const int pair = item.look % pairs;
    switch (item.kind) {
        using enum ItemKind;
            // clang-format off
        case extra: return sprite::extra(item);
        case key: return at(pair, 1);
        case lock: return at(pairs + pair, 1);
        case crate: return at(2 * pairs + pair, 1);
        case mark: return at(pair, 2);
        case power: return at(6 + item.look, 2);
        case toadstool: return at(10, 2);
        case rotten: return at(11, 2);
        case stone: return at(0, 3);
        case statue: return at(std::min(int{item.life}, statues::cracked_life + 1), 3);
        case mine: return at(4 + item.life, 3);
        case arrow: return at(8 + item.look, 3);
        case food: break;
            // clang-format on
    }
    return item.side == 1 ? sprite::food : sprite::big_food;
}

}  // namespace serpiente::twist_sprite
