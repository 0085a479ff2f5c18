#include "terminal/board_cells.hpp"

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

void add_item(std::vector<CellView>& views, const Maze& maze, const Item& item) {
    const int side = item.side;
    const auto inside = [&](Point p) { return p.x >= 0 && p.y >= 0 && p.x < side && p.y < side; };
    for (int i = 0; i < side * side; ++i) {
        const Point part{i % side, i / side};
        views[maze.cell(maze.point(item.cell) + part)] = {
            .kind = Kind::item, .joins = sides_where(part, inside), .item = item};
    }
}

void add_snake(std::vector<CellView>& views, const Game& game, const Snake& snake,
               Direction turning) {
    const std::vector<Segment> body = game.body(snake);
    // A dead snake is shown only if its crash ended the game.
    if (!snake.alive() && (game.running() || snake.last_step() < game.steps())) return;

    for (int from_head = 0; const Segment& part : body) {
        const unsigned behind = &part == &body.back() ? 0 : bits(!part.track.in);
        views[part.cell] = {.kind = Kind::body,
                            .joins = behind | bits(part.track.out),
                            .snake = snake.id,
                            .from_head = from_head++};
    }
    CellView& head = views[body.front().cell];
    head.kind = Kind::head;
    if (snake.alive()) head.facing = turning == Direction::none ? snake.heading : turning;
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
    if (scene.ghost != nullptr && scene.ghost->snake(first_snake).alive()) {
        for (const Segment& part : scene.ghost->body(scene.ghost->snake(first_snake))) {
            views[part.cell] = {Kind::ghost};
        }
    }
    for (const ItemKind kind : item_kinds) {
        for (const Item& item : game.board().items(kind)) add_item(views, game.maze(), item);
    }
    for (const Snake& snake : game.snakes()) add_snake(views, game, snake, scene.turning[snake.id]);
    for (const Snake& snake : game.snakes()) {
        const CellView& head = views[snake.head];
        const bool shown_dead = head.kind == Kind::head && head.facing == Direction::none;
        if (!snake.alive() && shown_dead && views[snake.move.target].kind != Kind::head) {
            views[snake.move.target] = {Kind::crash};
        }
    }
    return views;
}

}  // namespace serpiente::terminal
