#include "core/game.hpp"

namespace serpiente {

std::uint32_t Game::checksum() const {
    const bool twisted = !rules().twists.empty();
    Hash hash = hash_of(rules());
    hash.add_all(maze().fingerprint(), setup().seed, setup().snakes, steps(), status());
    for (const Snake& snake : snakes()) {
        hash.add_all(snake.alive(), snake.score, snake.growth, snake.length);
        for (const Segment& part : body(snake)) hash.add_all(part.cell, part.section.code());
        const auto& [standing, reeling, doubled, light, health, stone_until] = snake.condition;
        if (twisted)
            hash.add_all(snake.foods_eaten, standing, reeling, doubled, light, stone_until);
        if (rules().battlesnake) hash.add_all(health);
    }
    hash.add_all(food().size());
    for (const ItemKind kind : item_kinds) {
        for (const Item& item : board().items(kind)) {
            hash.add_all(item.cell);
            if (twisted || kind != ItemKind::food) hash.add_all(item.life, item.look);
            if (twisted) hash.add_all(kind, item.shields, item.flight);
        }
    }
    if (twisted) hash.add_all(milliseconds(), steps_slowed());
    const auto [corner, size] = safe_area();
    if (rules().has_hazards()) hash.add_all(corner.x, corner.y, size.x, size.y);
    return static_cast<std::uint32_t>(hash.value());
}

}  // namespace serpiente
