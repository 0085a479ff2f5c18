#include "draw/sprites/sprite_view.hpp"

#include <numeric>

namespace serpiente {
namespace {

using Change = GameWatcher::Change;

constexpr float ghost_opacity = 0.38F;

Sprite sprite_for(Icon icon) {
    constexpr std::array sprites{sprite::score_icon, sprite::length_icon, sprite::clock_icon,
                                 sprite::best_icon,  sprite::food,        sprite::extra({}),
                                 sprite::portal(0),  sprite::wall_face,   sprite::length_icon};
    return sprites.at(static_cast<std::size_t>(icon));
}

int panel_sprite_size(Rect panel) { return std::max(16, panel.h / 32 * 16); }

// Widths on the panel, in eighths of a sprite.
constexpr int icon_width = 10;
int width_of(char character) { return character == ':' ? 4 : 6; }
int width_of(const Gauge& gauge) {
    return std::accumulate(gauge.text.begin(), gauge.text.end(), icon_width,
                           [](int sum, char c) { return sum + width_of(c); });
}

}  // namespace

/// A whole multiple of the sprites' size is sharpest, and is worth a somewhat smaller board.
int SpriteView::choose_cell(int largest) const {
    const int whole = largest - largest % sheet_.sprite_size();
    return whole * 5 >= largest * 4 ? whole : largest;
}

void SpriteView::update(const Frame& frame, Damage& damage) {
    frame_ = frame;
    follow(frame.scene.ghost, ghost_, damage);
    if (follow(frame.scene.game, game_, damage) != Change::none) follow_items(damage);
}

Change SpriteView::follow(const Game* game, Memory& memory, Damage& damage) const {
    const Change change = memory.watcher.look(game);
    if (change == Change::replaced) damage.add(frame_.grid.area());
    if (change == Change::none || game == nullptr) return change;

    const auto touch = [&](Cell cell) { damage.add(frame_.grid.rect(game->maze().point(cell))); };
    if (change == Change::stepped) std::ranges::for_each(memory.heads, touch);
    const std::size_t were_alive = memory.heads.size();
    memory.heads.clear();
    for (const Snake& snake : game->snakes()) {
        if (!snake.alive()) continue;
        memory.heads.push_back(snake.head);
        for (const Cell cell : {snake.head, snake.tail, snake.old_tail}) touch(cell);
    }
    if (memory.heads.size() != were_alive || !game->running()) damage.add(frame_.grid.area());
    return change;
}

void SpriteView::follow_items(Damage& damage) {
    const Game& game = *frame_.scene.game;
    const auto area = [&](Cell cell, int side) {
        return frame_.grid.rect(game.maze().point(cell), side);
    };

    std::vector<Rect> extra;
    if (const auto& shown = game.extra()) extra.push_back(area(shown->cell, 1));
    extra_.move_to(extra, damage);

    // Food keeps its order and new food comes last, so one pass finds what went and what came.
    auto kept = game.food().begin();
    for (const Cell old : food_) {
        if (kept != game.food().end() && *kept == old) {
            ++kept;
        } else {
            damage.add(area(old, game.rules().food_size));
        }
    }
    for (; kept != game.food().end(); ++kept) damage.add(area(*kept, game.rules().food_size));
    food_.assign(game.food().begin(), game.food().end());
}

void SpriteView::paint(Canvas canvas) {
    const Game& game = *frame_.scene.game;
    const Grid& grid = frame_.grid;
    canvas = canvas.within(grid.area());
    if (canvas.clip().empty()) return;

    paint_ground(canvas, game.maze(), grid);
    if (frame_.scene.ghost != nullptr) paint_snakes(canvas, *frame_.scene.ghost, ghost_opacity);
    const Sprite food = game.rules().food_size == 1 ? sprite::food : sprite::big_food;
    for (const Cell cell : game.food()) put(canvas, food, game.maze().point(cell));
    if (const auto& extra = game.extra())
        put(canvas, sprite::extra(*extra), game.maze().point(extra->cell));
    paint_snakes(canvas, game, 1);
}

void SpriteView::put(Canvas canvas, Sprite sprite, Point cell, int snake, float opacity) {
    put(canvas, frame_.grid, sprite, cell, snake, opacity);
}

void SpriteView::put(Canvas canvas, const Grid& grid, Sprite sprite, Point cell, int snake,
                     float opacity) {
    const Rect area = grid.rect(cell, sprite.side);
    if (area.touches(canvas.clip()))
        canvas.draw(sheet_.get(sprite, grid.cell, snake), area.corner(), opacity);
}

void SpriteView::paint_ground(Canvas canvas, const Plan& plan, const Grid& grid) {
    const auto is_wall = [&](Point p) { return plan.contains(p) && plan.tile(p).is_wall(); };
    grid.for_each_cell_in(canvas.clip(), [&](Point cell) {
        const auto lay = [&](Sprite sprite) { put(canvas, grid, sprite, cell, 0, 1); };
        const Tile tile = plan.tile(cell);
        lay((cell.x + cell.y) % 2 == 0 ? sprite::floor : sprite::other_floor);
        if (tile.is_wall())
            return lay(is_wall(cell + Point{0, 1}) ? sprite::wall : sprite::wall_face);
        if (is_wall(cell - Point{0, 1})) lay(sprite::wall_shadow);
        if (tile.is_portal()) lay(sprite::portal(tile.letter()));
        if (tile.is_exit()) lay(sprite::exit(tile.letter()));
    });
}

void SpriteView::paint_plan(Canvas canvas, const Plan& plan, const Grid& grid) {
    paint_ground(canvas, plan, grid);
    for_each_start(plan, [&](int snake, Point head, Direction facing) {
        const Point neck = plan.beside(head, !facing);
        put(canvas, grid, sprite::section(Section::head(facing)), head, snake, 1);
        put(canvas, grid, sprite::section(Section::body(facing, facing)), neck, snake, 1);
        put(canvas, grid, sprite::section(Section::tail(facing)), plan.beside(neck, !facing), snake,
            1);
    });
}

void SpriteView::paint_snakes(Canvas canvas, const Game& game, float opacity) {
    // While others play on, the dead fade, since their cells are free.
    for (int i = 0; i < game.setup().snakes; ++i) {
        if (!game.snake(i).alive())
            paint_remains(canvas, game, i, game.running() ? ghost_opacity : opacity);
    }
    frame_.grid.for_each_cell_in(canvas.clip(), [&](Point p) {
        const Cell cell = game.maze().cell(p);
        if (game.board().content(cell) != Content::snake) return;
        const Segment segment = game.segment(cell);
        put(canvas, sprite::section(segment.section), p, segment.track.owner, opacity);
    });
}

void SpriteView::paint_remains(Canvas canvas, const Game& game, int snake, float opacity) {
    const Snake& dead = game.snake(snake);
    for (const Segment& segment : dead.remains) {
        const Sprite picture = segment.cell == dead.head ? sprite::crashed_head(dead.heading)
                                                         : sprite::section(segment.section);
        put(canvas, picture, game.maze().point(segment.cell), snake, opacity);
    }
    put(canvas, sprite::impact, game.maze().point(dead.move.target), 0, opacity);
}

Rect SpriteView::gauge_area(Rect panel, int index, int count) const {
    const int size = panel_sprite_size(panel);
    const Rect row = panel.cut_bottom(2 * size).grown(-size / 2, 0);
    return {row.x + row.w * index / count, row.y, row.w / count, row.h};
}

void SpriteView::paint_panel(Canvas canvas, Rect area, std::span<const Gauge> gauges) {
    const int size = panel_sprite_size(area);
    paint_frame(canvas, Rect(area).cut_bottom(2 * size), size);
    for (int i = 0; const Gauge& gauge : gauges) {
        const Rect slot = gauge_area(area, i++, static_cast<int>(gauges.size()));
        if (!slot.touches(canvas.clip())) continue;
        const int fitted = std::clamp(slot.w * 8 / width_of(gauge) / 8 * 8, 8, size);
        paint_gauge(canvas.within(slot), gauge,
                    slot.centred(width_of(gauge) * fitted / 8, fitted).corner(), fitted);
    }
}

void SpriteView::paint_frame(Canvas canvas, Rect area, int size) {
    for (const int row : {0, 2}) {
        Rect band = area.cut_top(size);
        canvas.draw(sheet_.get(sprite::panel(0, row), size), band.cut_left(size).corner());
        canvas.draw(sheet_.get(sprite::panel(2, row), size), band.cut_right(size).corner());
        for (int x = band.x; x < band.right(); x += size) {
            canvas.within(band).draw(sheet_.get(sprite::panel(1, row), size), {x, band.y});
        }
    }
}

void SpriteView::paint_gauge(Canvas canvas, const Gauge& gauge, Point corner, int size) {
    const int eighth = size / 8;
    canvas.draw(sheet_.get(sprite_for(gauge.icon), size, gauge.snake), corner,
                gauge.icon == Icon::ghost ? 0.5F : 1);
    Rect rest{corner.x + icon_width * eighth, corner.y, 0, size};
    for (const char c : gauge.text) {
        const Rect box = rest.cut_left(width_of(c) * eighth);
        if (c == '+') canvas.fill(box.centred(eighth, 4 * eighth), ink_);
        if (c == '+' || c == '-') {
            canvas.fill(box.centred(4 * eighth, eighth), ink_);
        } else {
            const Sprite picture = c == ':' ? sprite::colon : sprite::digit(c - '0');
            canvas.draw(sheet_.get(picture, size), box.centred(size, size).corner());
        }
    }
    if (gauge.lit) {
        canvas.fill(
            {corner.x, corner.y + size + eighth, width_of(gauge) * eighth, (eighth + 1) / 2}, ink_);
    }
}

void SpriteView::paint_icon(Canvas canvas, Rect area, Icon icon) {
    const int size = std::max(16, (area.h + 4) / 16 * 16);
    canvas.draw(sheet_.get(sprite_for(icon), size), area.centred(size, size).corner());
}

}  // namespace serpiente
