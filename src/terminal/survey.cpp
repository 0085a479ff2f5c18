#include "terminal/survey.hpp"

namespace serpiente::terminal {
namespace {

using Kind = Spot::Kind;

/// The sides of `p` on which there is more of what `belongs` accepts.
unsigned sides_where(Point p, const auto& belongs) {
    unsigned sides = 0;
    for (const Direction side : all_directions) {
        if (belongs(p + offset(side))) sides |= bits(side);
    }
    return sides;
}

Spot ground_at(const Plan& plan, Point p) {
    const Tile tile = plan.tile(p);
    if (tile.is_exit()) return {Kind::exit, tile.letter()};
    if (tile.is_floor()) return {};
    const unsigned joins = sides_where(p, [&](Point other) {
        return plan.contains(other) && plan.tile(other).symbol() == tile.symbol();
    });
    return tile.is_portal() ? Spot{Kind::portal, tile.letter(), joins} : Spot{Kind::wall, 0, joins};
}

void add_food(std::vector<Spot>& spots, const Game& game) {
    const int side = game.rules().food_size;
    const auto inside = [&](Point p) { return p.x >= 0 && p.y >= 0 && p.x < side && p.y < side; };
    for (const Cell corner : game.food()) {
        for (int i = 0; i < side * side; ++i) {
            const Point part{i % side, i / side};
            spots[game.maze().cell(game.maze().point(corner) + part)] = {Kind::food, 0,
                                                                         sides_where(part, inside)};
        }
    }
    if (const auto& extra = game.extra()) spots[extra->cell] = {Kind::extra, (extra->life + 7) / 8};
}

void add_snake(std::vector<Spot>& spots, const Game& game, int index, Direction turning) {
    const Snake& snake = game.snake(index);
    const std::vector<Segment> body = game.body(snake);
    // The dead are out of the way, but for those whose crash ended the game.
    if (!snake.alive() && (game.running() || body.front().track.entered < game.steps() - 1)) return;

    for (int age = 0; const Segment& part : body) {
        const unsigned behind = &part == &body.back() ? 0 : bits(!part.track.in);
        spots[part.cell] = {Kind::body, index, behind | bits(part.track.out), age++};
    }
    Spot& head = spots[body.front().cell];
    head.kind = Kind::head;
    if (snake.alive()) head.facing = turning == Direction::none ? snake.heading : turning;
}

}  // namespace

std::vector<Spot> survey(const Plan& plan, const Scene& scene) {
    std::vector<Spot> spots(plan.cell_count());
    for (Cell cell = 0; cell < spots.size(); ++cell)
        spots[cell] = ground_at(plan, plan.point(cell));
    if (scene.game == nullptr) return spots;

    const Game& game = *scene.game;
    for (const Cell cell : scene.route) {
        if (spots[cell].kind == Kind::floor) spots[cell] = {Kind::route};
    }
    if (scene.ghost != nullptr && scene.ghost->snake(0).alive()) {
        for (const Segment& part : scene.ghost->body(scene.ghost->snake(0))) {
            spots[part.cell] = {Kind::ghost};
        }
    }
    add_food(spots, game);
    for (int i = 0; i < game.setup().snakes; ++i) {
        add_snake(spots, game, i, scene.turning.at(static_cast<std::size_t>(i)));
    }
    for (const Snake& snake : game.snakes()) {
        const Spot& head = spots[snake.head];
        const bool shown_dead = head.kind == Kind::head && head.facing == Direction::none;
        if (!snake.alive() && shown_dead && spots[snake.move.target].kind != Kind::head) {
            spots[snake.move.target] = {Kind::crash};
        }
    }
    return spots;
}

}  // namespace serpiente::terminal
