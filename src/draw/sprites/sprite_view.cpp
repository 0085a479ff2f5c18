#include "draw/sprites/sprite_view.hpp"

#include "core/health.hpp"
#include "draw/smooth/effects_random.hpp"
#include "draw/sprites/twist_sprites.hpp"

namespace serpiente {
namespace {

/// Lays a landscape's ornament on some cells of floor, and an edge along each wall beside one.
void decorate_floor(Point cell, const auto& is_wall, const auto& lay) {
    if (EffectsRandom(cell.x, cell.y).one_in(8))
        lay(LandscapeSprites::ornament((cell.x + 2 * cell.y) % LandscapeSprites::ornaments));
    for (const Direction side : all_directions) {
        if (is_wall(cell + offset(side))) lay(LandscapeSprites::edge(side));
    }
}

}  // namespace

SpriteView::SpriteView(Sheet sheet, Color ink) : sheet_(std::move(sheet)), ink_(ink) { restyle(); }

void SpriteView::restyle() {
    sheet_.set_style(frame_.scene.style);
    sheet_.set_looks(looks());
    for (int snake = 0; Color & color : colors_) color = sheet_.color_of(snake_id(snake++));
}

HazardStyle SpriteView::hazard_style() {
    if (sheet_.has_gaps()) return {{}, ink_.faded(0.4F), ink_, sheet_.sprite_size(), 0.25F};
    return HazardStyle::on(sheet_.get(sprite::floor, 1).at(0, 0), 16);
}

/// A whole multiple of the sprites' size is sharpest, and is worth a somewhat smaller board.
int SpriteView::choose_cell(int largest) const {
    const int whole = largest - largest % sheet_.sprite_size();
    return whole * 5 >= largest * 4 ? whole : largest;
}

void SpriteView::update(const Frame& frame, Damage& damage) {
    // The panel shows the food too.
    if (frame.scene.landscape != frame_.scene.landscape) damage.add_all();
    sheet_.set_landscape(frame.scene.landscape);
    const bool restyled = frame.scene.style != frame_.scene.style ||
                          frame.scene.as_published != frame_.scene.as_published;
    const bool new_options =
        frame.scene.xray != frame_.scene.xray || frame.reduced_motion != frame_.reduced_motion;
    const bool coiled = frame.scene.game != nullptr && frame.game().snake(first_snake).is_coiled();
    if (coiled && frame.scene.turning != frame_.scene.turning) damage.add(frame.grid.area());
    frame_ = frame;
    set_looks(frame.scene.looks, damage);
    if (restyled) {
        restyle();
        damage.add_all();
    }
    hazards_.update(frame, hazard_style(), damage);
    route_.update(frame, damage);
    bool ghost_changed = false;
    for (std::size_t i = 0; i < ghosts_.size(); ++i) {
        if (damage_snakes(frame.scene.shown_ghost(i), ghosts_[i], damage) != GameChange::none)
            ghost_changed = true;
    }
    const GameChange change = damage_snakes(frame.scene.game, game_, damage);
    if (change == GameChange::replaced) {
        trails_.clear();
        if (frame.scene.game != nullptr && frame.game().maze().has_portals())
            trails_ = portal_trails(frame.game().maze());
    }
    if (!frame.has_twists()) {
        if (change == GameChange::stepped) damage_items(damage);
    } else if (change != GameChange::none || ghost_changed || new_options) {
        update_twists(damage);
    }
}

GameChange SpriteView::damage_snakes(const Game* game, LastFrame& last, Damage& damage) const {
    const GameChange change = last.watcher.update(game, frame_.scene.corrections);
    if (change == GameChange::replaced || change == GameChange::corrected)
        damage.add(frame_.grid.area());
    if (change == GameChange::none || game == nullptr) return change;

    if (change == GameChange::stepped) {
        for (const Cell head : last.heads) damage.add(head_area(head).grown(head_rim()));
    }
    last.heads.clear();
    for (const Snake& snake : game->snakes()) {
        if (!snake.alive()) continue;
        last.heads.push_back(snake.head);
        damage.add(head_area(snake.head).grown(head_rim()));
        for (const Cell cell : {snake.tail, snake.old_tail}) damage.add(magnified(cell));
    }
    game->events().each<Crashed>([&](const Crashed&) { damage.add(frame_.grid.area()); });
    const bool uncoiled = game->rules().battlesnake && game->steps() == 1;
    if (!game->running() || uncoiled) damage.add(frame_.grid.area());
    return change;
}

void SpriteView::damage_items(Damage& damage) const {
    const StepEvents& events = frame_.game().events();
    const auto touch = [&](const auto& event) {
        damage.add(magnified(event.item.cell, event.item.side));
    };
    events.each<Ate>(touch);
    events.each<Appeared>(touch);
    events.each<Expired>(touch);
    // So many events may mean that some new food was not reported.
    if (std::ssize(events.all()) >= StepEvents::max_new_foods) damage.add(frame_.grid.area());

    // An item's picture shows how much life it has left.
    frame_.for_each_item([&](const Item& item) {
        if (item.life > 0) damage.add(magnified(item.cell, item.side));
    });
}

void SpriteView::paint(Canvas canvas) {
    const Game& game = frame_.game();
    const Grid& grid = frame_.grid;
    canvas = canvas.within(grid.area());
    if (canvas.clip().empty()) return;

    paint_ground(canvas, game.maze(), grid);
    hazards_.paint(canvas);
    if (!frame_.scene.as_published) paint_trails(canvas);
    if (frame_.has_twists()) return paint_twists(canvas);
    route_.paint(canvas, color_of(first_snake).faded(0.8F), 0);
    for (std::size_t i = 0; i < max_ghosts; ++i) {
        if (const Game* ghost = frame_.scene.shown_ghost(i))
            paint_snakes(canvas, *ghost, sprite_ghost_opacity, frame_.scene.look_of_ghost(i));
    }
    frame_.for_each_item([&](const Item& item) {
        put(canvas, twist_sprite::item(item), magnified(item.cell, item.side));
    });
    paint_snakes(canvas, game, 1);
    for (const Snake& snake : game.snakes()) {
        if (snake.alive() && head_area(snake.head).w > grid.cell) {
            put_stamp(canvas, {.layer = Stamp::Layer::head,
                               .cell = snake.head,
                               .sprite = sprite_of(game, game.segment(snake.head)),
                               .snake = snake.id});
        }
        if (!has_won(game, snake)) continue;
        const Point place = game.maze().point(snake.head);
        put(canvas, sprite::best_icon, grid.rect(place + Point{0, place.y > 0 ? -1 : 1}));
    }
}

Vec SpriteView::head_of(SnakeId snake) const {
    return frame_.rect(frame_.game().snake(snake).head).centre();
}

void SpriteView::paint_trails(Canvas canvas) {
    for (const PortalTrail& trail : trails_) {
        const Rect reach = Rect::around(frame_.grid.pixel(trail.start), 2 * real(frame_.grid.cell));
        if (reach.touches(canvas.clip()))
            paint_trail(canvas, frame_.grid, trail,
                        main_color(sheet_.get(sprite::exit(trail.letter), 16)));
    }
}

void SpriteView::paint_ground(Canvas canvas, const TileGrid& tiles, const Grid& grid) {
    const auto is_wall = [&](Point p) { return tiles.contains(p) && tiles.tile(p).is_wall(); };
    grid.for_each_cell_in(canvas.clip(), [&](Point cell) {
        const auto lay = [&](Sprite sprite) { put(canvas, sprite, grid.rect(cell)); };
        const Tile tile = tiles.tile(cell);
        lay((cell.x + cell.y) % 2 == 0 ? sprite::floor : sprite::other_floor);
        if (tile.is_wall())
            return lay(is_wall(cell + Point{0, 1}) ? sprite::wall : sprite::wall_face);
        if (sheet_.shows_landscape()) {
            decorate_floor(cell, is_wall, lay);
        } else if (is_wall(cell - Point{0, 1})) {
            lay(sprite::wall_shadow);
        }
        if (tile.is_portal()) lay(sprite::portal(tile.letter()));
        if (tile.is_exit()) lay(sprite::exit(tile.letter()));
    });
}

void SpriteView::paint_tiles(Canvas canvas, const TileGrid& tiles, const Grid& grid,
                             Landscape landscape) {
    sheet_.set_landscape(landscape);
    paint_ground(canvas, tiles, grid);
    sheet_.set_landscape(frame_.scene.landscape);
    for_each_start(tiles, [&](SnakeId snake, Point place, Direction way) {
        for (const Section part :
             {Section::head(way), Section::body(way, way), Section::tail(way)}) {
            put(canvas, sprite::section(part), grid.rect(place), snake);
            place = tiles.beside(place, !way);
        }
    });
}

void SpriteView::paint_snakes(Canvas canvas, const Game& game, float opacity, SnakeId look) {
    const auto look_of = [&](SnakeId snake) { return look == first_snake ? snake : look; };
    for (const Snake& snake : game.snakes()) {
        if (!snake.alive()) paint_remains(canvas, snake, are_remains_passable(game), opacity);
        if (snake.alive() && snake.is_coiled())
            paint_coiled_tail(canvas, snake, look_of(snake.id), opacity);
    }
    frame_.grid.for_each_cell_in(canvas.clip(), [&](Point p) {
        const Cell cell = game.maze().cell(p);
        if (game.board().content(cell) != Content::snake) return;
        const Segment part = game.segment(cell);
        put_stamp(canvas, {.layer = Stamp::Layer::body,
                           .cell = cell,
                           .sprite = sprite_of(game, part),
                           .snake = look_of(part.track.owner),
                           .opacity = opacity});
    });
}

Sprite SpriteView::sprite_of(const Game& game, const Segment& part) const {
    const Snake& snake = game.snake(part.track.owner);
    return sprite::section(snake.is_coiled() ? Section::head(frame_.scene.facing(snake))
                                             : part.section);
}

/// A head's sprite ends in a neck, so a snake on one cell has the tip of its tail behind that.
void SpriteView::paint_coiled_tail(Canvas canvas, const Snake& snake, SnakeId look, float opacity) {
    const int cell = frame_.grid.cell;
    const Direction facing = frame_.scene.facing(snake);
    const Point back = offset(!facing);
    const Rect place = frame_.rect(snake.head).moved({back.x * cell / 2, back.y * cell / 2});
    canvas.draw(sheet_.get(sprite::section(Section::tail(facing)), cell, look), place.corner(),
                opacity);
}

void SpriteView::paint_remains(Canvas canvas, const Snake& snake, bool passable, float opacity) {
    for (const Segment& part : snake.remains) {
        const Sprite picture = part.cell == snake.head ? sprite::crashed_head(snake.heading)
                                                       : sprite::section(part.section);
        put_stamp(canvas, {.layer = Stamp::Layer::remains,
                           .cell = part.cell,
                           .sprite = picture,
                           .snake = snake.id,
                           .finish = passable ? Finish::dotted : Finish::plain,
                           .opacity = opacity});
    }
    if (!passable && !has_starved(snake))
        put_stamp(canvas,
                  {.cell = snake.move.target, .sprite = sprite::impact, .opacity = opacity});
}

}  // namespace serpiente
