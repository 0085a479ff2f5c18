#include "draw/sprites/sprite_view.hpp"

namespace serpiente {
namespace {

using Change = GameWatcher::Change;

constexpr float ghost_opacity = 0.38F;

constexpr int most_magnified = 12;  // More foods than this would hide one another.

}  // namespace

SpriteView::SpriteView(Sheet sheet, Color ink) : sheet_(std::move(sheet)), ink_(ink) {
    for (int snake = 0; Color & color : colors_) color = sheet_.color_of(snake++);
}

/// A whole multiple of the sprites' size is sharpest, and is worth a somewhat smaller board.
int SpriteView::choose_cell(int largest) const {
    const int whole = largest - largest % sheet_.sprite_size();
    return whole * 5 >= largest * 4 ? whole : largest;
}

void SpriteView::update(const Frame& frame, Damage& damage) {
    frame_ = frame;
    route_.update(frame, damage);
    follow(frame.scene.ghost, ghost_, damage);
    if (follow(frame.scene.game, game_, damage) != Change::none) follow_items(damage);
}

Change SpriteView::follow(const Game* game, Memory& memory, Damage& damage) const {
    const Change change = memory.watcher.look(game);
    if (change == Change::replaced) damage.add(frame_.grid.area());
    if (change == Change::none || game == nullptr) return change;

    const auto touch = [&](Cell cell) { damage.add(magnified(cell, 1)); };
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
    std::vector<Rect> extra;
    if (const auto& shown = game.extra()) extra.push_back(magnified(shown->cell, 1));
    extra_.move_to(extra, damage);

    // Food keeps its order and new food comes last, so one pass finds what went and what came.
    auto kept = game.food().begin();
    for (const Cell old : food_) {
        if (kept != game.food().end() && *kept == old) {
            ++kept;
        } else {
            damage.add(magnified(old, game.rules().food_size));
        }
    }
    for (; kept != game.food().end(); ++kept) damage.add(magnified(*kept, game.rules().food_size));
    food_.assign(game.food().begin(), game.food().end());
}

void SpriteView::paint(Canvas canvas) {
    const Game& game = *frame_.scene.game;
    const Grid& grid = frame_.grid;
    canvas = canvas.within(grid.area());
    if (canvas.clip().empty()) return;

    paint_ground(canvas, game.maze(), grid);
    route_.paint(canvas, color_of(0).faded(0.8F), 0);
    if (frame_.scene.ghost != nullptr) paint_snakes(canvas, *frame_.scene.ghost, ghost_opacity);
    const Sprite food = game.rules().food_size == 1 ? sprite::food : sprite::big_food;
    for (const Cell cell : game.food()) put_magnified(canvas, food, cell);
    if (const auto& extra = game.extra()) put_magnified(canvas, sprite::extra(*extra), extra->cell);
    paint_snakes(canvas, game, 1);
    for (int i = 0; i < game.setup().snakes; ++i) {
        const Cell head = game.snake(i).head;
        if (game.snake(i).alive() && magnified(head, 1).w > grid.cell)
            put_magnified(canvas, sprite::section(game.segment(head).section), head, i);
        if (!has_won(game, i)) continue;
        const Point place = game.maze().point(head);
        put(canvas, sprite::best_icon, place + Point{0, place.y > 0 ? -1 : 1});
    }
}

Vec SpriteView::head_of(int snake) const {
    const Game& game = *frame_.scene.game;
    return frame_.grid.rect(game.maze().point(game.snake(snake).head)).centre();
}

Color SpriteView::color_of(int snake) const { return colors_.at(static_cast<std::size_t>(snake)); }

/// Where an item or a head is drawn: over its neighbours too, if cells are tiny.
Rect SpriteView::magnified(Cell cell, int side) const {
    const Game& game = *frame_.scene.game;
    const Rect area = frame_.grid.rect(game.maze().point(cell), side);
    const float more = frame_.magnification() - 1;
    if (side > 1 || more < 0.3F || game.rules().foods > most_magnified) return area;
    return area.grown(rounded(0.5F * more * real(area.w)));
}

void SpriteView::put_magnified(Canvas canvas, Sprite sprite, Cell cell, int snake) {
    const Rect area = magnified(cell, sprite.side);
    if (area.touches(canvas.clip()))
        canvas.draw(sheet_.get(sprite, area.w / sprite.side, snake), area.corner());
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
            paint_remains(canvas, game, i,
                          game.running() || game.winner() ? ghost_opacity : opacity);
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

}  // namespace serpiente
