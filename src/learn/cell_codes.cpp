#include "learn/cell_codes.hpp"

#include <algorithm>

namespace serpiente {
namespace {

ContentCode content_code(const Item& item) {
    switch (item.kind) {
        case ItemKind::food:
            return ContentCode::food;
        case ItemKind::extra:
            return ContentCode::extra;
        case ItemKind::power:
            return static_cast<ContentCode>(static_cast<int>(ContentCode::power_halve) + item.look);
        case ItemKind::key:
            return ContentCode::key;
        case ItemKind::toadstool:
            return ContentCode::toadstool;
        case ItemKind::crate:
            return ContentCode::crate;
        case ItemKind::stone:
            return ContentCode::stone;
        case ItemKind::statue:
            return ContentCode::statue;
        case ItemKind::lock:
            return ContentCode::lock;
        case ItemKind::mine:
            return ContentCode::mine;
        case ItemKind::rotten:
            return ContentCode::rotten;
        case ItemKind::mark:
        case ItemKind::arrow:
            break;  // These are on the floor.
    }
    return ContentCode::empty;
}

/// Portals have the numbers from 1 to 10, and items those after them.
std::uint8_t pair_code(const Item& item) {
    return static_cast<std::uint8_t>(Tile::portal_letters + 1 + item.look);
}

bool has_partner(const PlayerView& view, const Item& item) {
    using enum ItemKind;
    return item.kind == key || item.kind == lock || item.kind == crate ||
           (item.kind == food && view.has(TwistId::warp));
}

std::uint8_t count_code(std::int64_t count) {
    return static_cast<std::uint8_t>(std::min<std::int64_t>(count, 255));
}

}  // namespace

CellCodes tile_codes(Tile tile) {
    CellCodes codes;
    if (tile.is_wall()) codes.content = ContentCode::wall;
    if (tile.is_portal()) codes.content = ContentCode::portal;
    if (tile.is_exit()) codes.floor = floor_bit::exit;
    if (tile.is_portal() || tile.is_exit())
        codes.pair = static_cast<std::uint8_t>(1 + tile.letter());
    return codes;
}

void add_floor(const PlayerView& view, Cell cell, CellCodes& codes) {
    if (view.is_hazard(cell)) codes.floor |= floor_bit::hazard;
    const Item* item = view.floor_item_at(cell);
    if (item == nullptr) return;
    if (item->kind == ItemKind::arrow) {
        codes.floor |= static_cast<std::uint8_t>(all_directions.at(item->look));
    } else {
        codes.floor |= floor_bit::mark;
        codes.pair = pair_code(*item);
    }
}

void add_snake(const PlayerView& view, Cell cell, CellCodes& codes) {
    const Track& track = view.board().track(cell);
    const Snake& snake = view.snake(track.owner);
    const Condition& condition = snake.condition;
    const auto [head, body, tail] = snake_codes(snake.id == view.id());

    codes.content = body;
    codes.ways = static_cast<std::uint8_t>(track.out);
    if (cell == snake.head) {
        const int wait = std::max(condition.standing, condition.reeling);
        codes.content = head;
        codes.ways = static_cast<std::uint8_t>(snake.heading);
        codes.count = count_code(view.rules().has_health() ? condition.health : wait);
    } else if (cell == snake.tail) {
        codes.content = tail;
        codes.count = count_code(snake.growth);
    }
    if (track.entered <= condition.stone_until) codes.floor |= floor_bit::turns_to_stone;
}

void add_item(const PlayerView& view, Cell cell, CellCodes& codes) {
    const Item* item = view.item_at(cell);
    if (item == nullptr) return;
    codes.content = content_code(*item);
    codes.ways = item->shields | item->flight;  // No game has both.
    codes.count = item->life;
    if (has_partner(view, *item)) codes.pair = pair_code(*item);
}

}  // namespace serpiente
