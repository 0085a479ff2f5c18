#include "terminal/board_cells.hpp"

#include <algorithm>

#include "core/health.hpp"
#include "core/twists/dark.hpp"

namespace serpiente::terminal {
namespace {

using Kind = CellView::Kind;

/// The sides of `p` on which there is more of what `belongs` accepts.
unsigned sides_where(Point p, const auto& belongs) {
    unsigned sides = 0;
    for (const Direction side : all_directions) {
        if (belongs(p + offset(side))) sides |= bits(side);
    }
    return sides;
}

CellView ground_at(const TileGrid& tiles, Point p) {
    const Tile tile = tiles.tile(p);
    if (tile.is_exit()) return {.kind = Kind::exit, .letter = tile.letter()};
    if (tile.is_floor()) return {};
    const unsigned joins = sides_where(p, [&](Point other) {
        return tiles.contains(other) && tiles.tile(other).symbol() == tile.symbol();
    });
    return tile.is_portal() ? CellView{Kind::portal, joins, tile.letter()}
                            : CellView{Kind::wall, joins};
}

void add_item(std::vector<CellView>& views, const Game& game, const Item& item) {
    const Maze& maze = game.maze();
    const int side = item.side;
    const auto inside = [&](Point p) { return p.x >= 0 && p.y >= 0 && p.x < side && p.y < side; };
    for (int i = 0; i < side * side; ++i) {
        const Point part{i % side, i / side};
        views[maze.cell(maze.point(item.cell) + part)] = {
            .kind = Kind::item,
            .joins = sides_where(part, inside),
            .item = item,
            .warps = item.kind == ItemKind::food && game.has(TwistId::warp)};
    }
}

/// Puts a sign on a cell, unless something more important is there.
void add_sign(CellView& view, Kind sign) {
    if (view.kind < sign || (view.kind == Kind::item && is_on_floor(view.item.kind))) view = {sign};
}

/// The cells beside an apple show its shields. If one of those is taken, the apple shows them too.
void add_shields(std::vector<CellView>& views, const Maze& maze, const Item& apple) {
    for (const Direction side : all_directions) {
        if ((apple.shields & bits(side)) == 0) continue;
        CellView& beside = views[maze.cell(maze.beside(maze.point(apple.cell), side))];
        if (beside.kind <= Kind::route || beside.kind == Kind::ghost) {
            beside = {Kind::shield, bits(!side)};
        } else {
            views[apple.cell].shows_own_shields = true;
        }
    }
}

void add_items(std::vector<CellView>& views, const Game& game) {
    // Those on the floor are the last kinds, and lie under the others.
    for (const ItemKind kind : item_kinds | std::views::reverse) {
        for (const Item& item : game.board().items(kind)) add_item(views, game, item);
    }
    for (const Item& mine : game.board().items(ItemKind::mine)) {
        if (mine.life == 0) continue;
        for (const Cell cell : blast_zone(game.maze(), mine.cell))
            add_sign(views[cell], Kind::blast_zone);
    }
    for (const Cell cell : blasted_cells(game)) {
        if (views[cell].kind < Kind::wall) views[cell] = {Kind::crash};
    }
}

/// Leaves nothing in the dark but the maze, and the items that glow.
void hide_unlit(std::vector<CellView>& views, const Scene& scene) {
    const Maze& maze = scene.game->maze();
    for (Cell cell = 0; const Lighting lighting : lighting_of(scene)) {
        CellView& view = views[cell];
        const bool glows = view.kind == Kind::item && dark::is_glowing(view.item);
        if (!glows && !is_visible(lighting)) {
            const bool is_floor = maze.tile(cell).is_floor();
            view = is_floor ? CellView{Kind::dark} : ground_at(maze, maze.point(cell));
            if (is_floor || lighting != Lighting::maze_only) view.lighting = lighting;
        }
        ++cell;
    }
}

/// Coils that touch are in neighbouring rows or columns, so those in odd ones are shaded.
bool is_shaded_coil(const Game& game, const Segment& part) {
    const Direction way = part.track.in;
    if (way == Direction::none) return false;
    const Point p = game.maze().point(part.cell);
    if ((offset(way).x != 0 ? p.y : p.x) % 2 == 0) return false;
    return std::ranges::any_of(std::array{clockwise(way), !clockwise(way)}, [&](Direction side) {
        const Cell beside = game.maze().beside(part.cell, side);
        return side != part.track.out && game.board().content(beside) == Content::snake &&
               game.board().track(beside).owner == part.track.owner;
    });
}

void add_snake(std::vector<CellView>& views, const Scene& scene, const Snake& snake) {
    constexpr std::size_t shortest_gradient = 8;  // In cells.
    const Game& game = *scene.game;
    const std::vector<Segment> body = game.body(snake);
    // A dead snake is shown only if its crash ended the game.
    if (!snake.alive() && (game.running() || snake.last_step() < game.steps())) return;

    const auto gradient = static_cast<float>(std::max(body.size() - 1, shortest_gradient));
    for (int from_head = 0; const Segment& part : body) {
        const float along = scene.as_published ? 0 : static_cast<float>(from_head) / gradient;
        const unsigned behind = &part == &body.back() ? 0 : bits(!part.track.in);
        views[part.cell] = {.kind = Kind::body,
                            .joins = behind | bits(part.track.out),
                            .snake = snake.id,
                            .from_head = from_head++,
                            .entered = part.track.entered,
                            .along = along,
                            .shaded = !scene.as_published && is_shaded_coil(game, part),
                            .condition = snake.condition,
                            .reflection = is_mirror_image(game, snake),
                            .petrified = is_turning_to_stone(snake, part)};
        if (snake.alive() && enters_warp(game, part))
            add_sign(views[game.maze().next(part.cell, part.track.out)], Kind::warp);
    }
    CellView& head = views[body.front().cell];
    head.kind = Kind::head;
    const Direction turning = scene.turning[snake.id];
    if (snake.alive()) head.facing = turning == Direction::none ? snake.heading : turning;
}

void add_ghosts(std::vector<CellView>& views, const Scene& scene) {
    for (std::size_t i = 0; i < max_ghosts; ++i) {
        const Game* ghost = scene.ghosts[i];
        if (ghost == nullptr || !ghost->snake(first_snake).alive()) continue;
        for (const Segment& part : ghost->body(ghost->snake(first_snake)))
            views[part.cell] = {.kind = Kind::ghost, .snake = scene.look_of_ghost(i)};
    }
}

}  // namespace

std::vector<CellView> describe_cells(const TileGrid& tiles, const Scene& scene) {
    std::vector<CellView> views(tiles.cell_count());
    for (Cell cell = 0; cell < views.size(); ++cell) {
        const Point p = tiles.point(cell);
        if (tiles.tile(p).symbol() != '.') views[cell] = ground_at(tiles, p);
    }
    if (scene.game == nullptr) return views;

    const Game& game = *scene.game;
    for (const Cell cell : scene.route) {
        if (views[cell].kind == Kind::floor) views[cell] = {Kind::route};
    }
    add_ghosts(views, scene);
    add_items(views, game);
    // A living snake may have run through one that died on the same step, and so goes on top.
    for (const bool alive : {false, true}) {
        for (const Snake& snake : game.snakes()) {
            if (snake.alive() == alive) add_snake(views, scene, snake);
        }
    }
    for (const Snake& snake : game.snakes()) {
        const CellView& head = views[snake.head];
        const bool shown_dead = head.kind == Kind::head && head.facing == Direction::none;
        // A snake that starved, or died with its mirror image, hit nothing itself.
        const bool hit = !snake.alive() && snake.move.crash != Crash::twin && !has_starved(snake);
        if (hit && shown_dead && views[snake.move.target].kind != Kind::head) {
            views[snake.move.target] = {Kind::crash};
        }
    }
    for (Cell cell = 0; cell < views.size(); ++cell) views[cell].on_hazard = game.is_hazard(cell);
    hide_unlit(views, scene);
    if (game.has(TwistId::shields)) {
        for (const Item& apple : game.food()) {
            if (views[apple.cell].kind == Kind::item) add_shields(views, game.maze(), apple);
        }
    }
    return views;
}

}  // namespace serpiente::terminal
