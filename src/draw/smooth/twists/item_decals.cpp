#include "draw/smooth/twists/item_decals.hpp"

#include "app/ui/twist_signs.hpp"
#include "core/twists/powers.hpp"
#include "core/twists/rot.hpp"
#include "core/twists/statues.hpp"
#include "core/twists/wings.hpp"
#include "draw/smooth/item_timing.hpp"

namespace serpiente {
namespace {

int life_phase(const Item& item, int full_life) {
    return (item.life * Picture::phases + full_life - 1) / full_life;
}

/// The sides on which the snake that left a statue left another next to it.
int statue_links(const Board& board, Cell cell) {
    unsigned links = 0;
    for (const Direction side : {!board.track(cell).in, board.track(cell).out}) {
        if (side == Direction::none) continue;
        const Cell other = board.maze().next(cell, side);
        const bool is_statue =
            board.has_item(other) && board.item_at(other).kind == ItemKind::statue;
        if (is_statue && std::abs(board.track(other).entered - board.track(cell).entered) == 1)
            links |= bits(side);
    }
    return static_cast<int>(links);
}

Vec way_to_a_head(const Game& game, Cell cell) {
    std::optional<Vec> nearest;
    for (const Snake& snake : game.snakes()) {
        const Vec way = Vec::of(game.maze().way_between(cell, snake.head));
        if (snake.alive() && (!nearest || way.length() < nearest->length())) nearest = way;
    }
    return nearest.value_or(Vec{1, 0});
}

void add_apple_decals(const Frame& frame, const Item& apple, ItemPose pose,
                      std::vector<Decal>& decals) {
    const Game& game = frame.game();
    const float size =
        pose.scale * real(apple.side * frame.grid.cell) * frame.apple_magnification();
    const Vec centre = frame.grid.pixel(pose.place);
    const auto add = [&](Picture picture, float scale = 1, Vec aside = {}) {
        decals.push_back(
            Decal::of(DecalLayer::items, picture, centre + aside * size, scale * size));
    };

    float fruit = game.rules().foods <= few_apples ? pulse_scale(pose.seconds) : 1;
    if (game.has(TwistId::warp)) {
        add({Art::warp_hole, apple.look, picture_phase(pose.seconds, 24)});
        add({Art::pair_badge, apple.look}, 0.42F, {0.38F, 0.38F});
        fruit = 0.8F;
    }
    if (apple.shields != 0) {
        add({Art::shields, apple.shields});
        fruit = 0.76F;
    }
    if (apple.flight != 0) {
        const Vec way = Vec::of(wings::offset_of(apple.flight));
        add({.art = Art::wings, .phase = picture_phase(3 * pose.seconds, 8)});
        add({.art = Art::pointer, .angle = picture_angle(way)}, 0.5F, way * 0.66F);
        fruit = std::min(fruit, 0.86F);
    }
    if (game.has(TwistId::magnet)) {
        const Vec way = Vec::at_angle(way_to_a_head(game, apple.cell).angle());
        add({.art = Art::magnet_pull,
             .phase = picture_phase(2.5F * pose.seconds, 6),
             .angle = picture_angle(way)},
            1, way * 0.72F);
    }
    const bool going_off = rot::is_going_off(apple);
    if (going_off) add({.art = Art::rot_warning, .phase = life_phase(apple, rot::warning_steps)});
    const bool brown = going_off && picture_phase(2.5F * pose.seconds, 2) == 0;
    add({brown ? Art::spoiling_food : Art::food}, fruit);
}

}  // namespace

void add_item_decals(const Frame& frame, const Item& item, ItemPose pose,
                     std::vector<Decal>& decals) {
    const Grid& grid = frame.grid;
    const Vec centre = grid.pixel(pose.place);
    const auto add = [&](Picture picture, float scale = 1) {
        const DecalLayer layer = is_on_floor(item.kind) ? DecalLayer::floor : DecalLayer::items;
        decals.push_back(Decal::of(layer, picture, centre, scale * pose.scale * real(grid.cell)));
    };
    // A ring is wider than a cell, except where the board's edge would cut it.
    const bool at_edge = !grid.area().grown(-grid.cell).touches(frame.rect(item.cell));
    const float ringed = frame.magnification() * (at_edge ? 0.8F : 1);

    switch (item.kind) {
        case ItemKind::food:
            return add_apple_decals(frame, item, pose, decals);
        case ItemKind::extra:
            return add({Art::extra, item.look, life_phase(item, Extras::full_life)}, ringed);
        case ItemKind::power:
            return add({Art::power, item.look, life_phase(item, powers::full_life)}, ringed);
        case ItemKind::key:
            return add({Art::key, item.look},
                       frame.magnification() * (0.96F + 0.04F * std::cos(5.5F * pose.seconds)));
        case ItemKind::toadstool:
            return add({Art::toadstool});
        case ItemKind::crate:
            return add({Art::crate, item.look});
        case ItemKind::stone:
            return add({Art::stone, static_cast<int>(item.cell % 2)});
        case ItemKind::statue:
            return add({Art::statue, statue_links(frame.game().board(), item.cell),
                        std::max(statues::cracked_life + 1 - item.life, 0)});
        case ItemKind::lock:
            return add({Art::lock, item.look});
        case ItemKind::mine:
            return add({Art::mine, item.life}, item.life > 0 ? 1.25F : 1);
        case ItemKind::rotten:
            return add({Art::rotten_fruit});
        case ItemKind::mark:
            return add({Art::crate_mark, item.look});
        case ItemKind::arrow:
            return add({.art = Art::floor_arrow,
                        .angle = picture_angle(Vec::of(all_directions.at(item.look)))});
    }
}

void add_danger_decals(const Frame& frame, const Item& mine, std::vector<Decal>& decals) {
    for (const Cell cell : blast_zone(frame.game().maze(), mine.cell)) {
        decals.push_back(Decal::of(DecalLayer::floor, {Art::danger_cell, mine.life},
                                   frame.rect(cell).centre(), real(frame.grid.cell)));
    }
}

}  // namespace serpiente
