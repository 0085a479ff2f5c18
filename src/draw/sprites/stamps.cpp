#include "draw/sprites/stamps.hpp"

#include <algorithm>

#include "core/twists/dark.hpp"
#include "core/twists/rot.hpp"
#include "core/twists/wings.hpp"
#include "draw/sprites/twist_sprites.hpp"

namespace serpiente {
namespace {

using Layer = Stamp::Layer;

constexpr int fading_steps = 6;  // A glow or a power fades over its last steps.

float fade_with(int steps_left) {
    return 0.3F + 0.7F * real(std::min(steps_left, fading_steps)) / fading_steps;
}

/// Another sprite with the place and opacity of `base`.
Stamp laid_on(const Stamp& base, Layer layer, Sprite sprite) {
    return {layer,          base.cell,   sprite,        base.side,
            base.magnified, first_snake, Finish::plain, base.opacity};
}

class StampCollector {
public:
    StampCollector(const Frame& frame, std::span<const Lighting> lighting)
        : game_(frame.game()),
          scene_(frame.scene),
          lighting_(lighting),
          blink_frame_(frame.reduced_motion ? 0 : game_.steps() % 2) {}

    std::vector<Stamp> collect() && {
        for (const ItemKind kind : item_kinds) {
            for (const Item& item : game_.board().items(kind)) add_item(item);
        }
        for (const Cell cell : blasted_cells(game_))
            add_if_lit({Layer::danger, cell, sprite::impact});
        for (const Snake& snake : game_.snakes()) {
            if (snake.alive()) {
                add_snake(snake);
            } else {
                add_remains(snake);
            }
        }
        for (std::size_t i = 0; i < max_ghosts; ++i)
            add_ghost(scene_.ghosts[i], scene_.look_of_ghost(i));
        std::ranges::sort(stamps_);
        return std::move(stamps_);
    }

private:
    [[nodiscard]] bool is_lit(Cell cell) const {
        return lighting_.empty() || is_visible(lighting_[cell]);
    }

    void add_if_lit(const Stamp& stamp) {
        if (is_lit(stamp.cell)) stamps_.push_back(stamp);
    }

    void add_item(const Item& item) {
        if (item.kind == ItemKind::mine && item.life > 0) {
            for (const Cell cell : blast_zone(game_.maze(), item.cell))
                add_if_lit({Layer::danger, cell, twist_sprite::blast_zone});
        }

        Stamp stamp{is_on_floor(item.kind) ? Layer::floor : Layer::item, item.cell,
                    twist_sprite::item(item), item.side, is_good_to_eat(item)};
        if (item.kind == ItemKind::power) stamp.opacity = fade_with(item.life);
        if (!is_lit(item.cell)) {
            if (!dark::is_glowing(item)) return;
            stamp.layer = Layer::item;
            stamp.opacity = fade_with(dark::glow_steps - item.age);
            stamps_.push_back(laid_on(stamp, Layer::glow, twist_sprite::glow));
        }
        stamps_.push_back(stamp);
        if (item.kind == ItemKind::food) add_overlays(item, stamp);
    }

    void add_overlays(const Item& apple, const Stamp& fruit) {
        const auto lay = [&](Layer layer, Sprite sprite) {
            stamps_.push_back(laid_on(fruit, layer, sprite));
        };
        if (apple.flight != 0)
            lay(Layer::under_item, twist_sprite::wings(wings::offset_of(apple.flight)));
        if (game_.has(TwistId::warp)) lay(Layer::over_item, twist_sprite::warp_ring(apple.look));
        if (rot::is_going_off(apple)) lay(Layer::over_item, twist_sprite::going_off(blink_frame_));
        for (const Direction side : all_directions) {
            if ((apple.shields & bits(side)) != 0)
                lay(Layer::over_snake, twist_sprite::shield(side));
        }
    }

    [[nodiscard]] Stamp stamp_of(const Snake& snake, const Segment& part) const {
        const bool is_head = part.cell == snake.head;
        Stamp stamp{is_head ? Layer::head : Layer::body,
                    part.cell,
                    sprite::section(part.section),
                    1,
                    is_head && snake.alive(),
                    snake.id};
        if (is_mirror_image(game_, snake)) {
            stamp.snake = first_snake;
            stamp.finish = Finish::reflection;
        }
        if (is_turning_to_stone(snake, part)) stamp.finish = Finish::stone;
        return stamp;
    }

    void add_snake(const Snake& snake) {
        const std::vector<Segment> body = game_.body(snake);
        for (const Segment& part : body) {
            add_if_lit(stamp_of(snake, part));
            if (enters_warp(game_, part)) add_warp(part);
        }

        const Stamp head = stamp_of(snake, body.front());
        const auto lay = [&](Sprite sprite) {
            add_if_lit(laid_on(head, Layer::over_snake, sprite));
        };
        if (snake.condition.reeling > 0) lay(twist_sprite::reeling(blink_frame_));
        if (snake.condition.standing > 0) lay(twist_sprite::new_head);
        if (is_mirror_image(game_, snake)) return;
        if (snake.condition.doubled > 0) lay(twist_sprite::doubled);
        if (has_won(game_, snake)) {
            const Point place = game_.maze().point(snake.head);
            const Cell crown = game_.maze().cell(place + Point{0, place.y > 0 ? -1 : 1});
            stamps_.push_back({Layer::over_snake, crown, sprite::best_icon});
        }
    }

    void add_warp(const Segment& part) {
        const Cell beyond = game_.board().next_in_body(part.cell);
        const Direction way = part.track.out;
        add_if_lit({Layer::floor, game_.maze().next(part.cell, way), twist_sprite::warp_entrance});
        add_if_lit({Layer::over_snake, part.cell, twist_sprite::warp_mouth(way)});
        add_if_lit(
            {Layer::over_snake, beyond, twist_sprite::warp_mouth(!game_.board().track(beyond).in)});
    }

    void add_remains(const Snake& snake) {
        const bool passable = are_remains_passable(game_);
        for (const Segment& part : snake.remains) {
            Stamp stamp = stamp_of(snake, part);
            if (part.cell == snake.head) stamp.sprite = sprite::crashed_head(snake.heading);
            stamp.layer = Layer::remains;
            if (passable) stamp.finish = Finish::dotted;
            add_if_lit(stamp);
        }
        // A snake that died with its mirror image hit nothing itself.
        if (passable || snake.move.crash == Crash::twin) return;
        add_if_lit({Layer::over_snake, snake.move.target, sprite::impact});
    }

    void add_ghost(const Game* ghost, SnakeId look) {
        if (ghost == nullptr || !ghost->snake(first_snake).alive()) return;
        for (const Segment& part : ghost->body(ghost->snake(first_snake))) {
            add_if_lit({.layer = Layer::ghost,
                        .cell = part.cell,
                        .sprite = sprite::section(part.section),
                        .snake = look,
                        .opacity = sprite_ghost_opacity});
        }
    }

    const Game& game_;
    const Scene& scene_;
    std::span<const Lighting> lighting_;
    int blink_frame_;  // Which of its two sprites a blinking overlay shows.
    std::vector<Stamp> stamps_;
};

}  // namespace

std::vector<Stamp> stamps_of(const Frame& frame, std::span<const Lighting> lighting) {
    return StampCollector(frame, lighting).collect();
}

}  // namespace serpiente
