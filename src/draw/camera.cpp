#include "draw/camera.hpp"

#include <utility>

#include "app/ui/twist_signs.hpp"
#include "app/ui/wanted_items.hpp"

namespace serpiente {
namespace {

constexpr float map_side = 104;  // The longer one, in the layout's units.
constexpr std::size_t most_items_on_map = 200;
constexpr Color map_floor = rgb(0x10141C);
constexpr Color map_wall = rgb(0x8791A3);
constexpr Color map_hazard = rgb(0xF5A85A).faded(0.45F);
constexpr Color map_item = rgb(0xFF5A4F);

/// The head to follow: a player's own, or once those are out of a match, a living one's.
SnakeId followed_snake(const Scene& scene) {
    for (const SnakeSet among : {scene.own, all_snakes}) {
        for (const Snake& snake : scene.game->snakes()) {
            if (snake.alive() && among[snake.id]) return snake.id;
        }
    }
    return scene.own_snake().id;
}

Image picture_of_walls(const Maze& maze, Rect map) {
    Image cells(maze.width(), maze.height());
    for_each_point(cells.bounds(),
                   [&](Point p) { cells.at(p) = maze.tile(p).is_floor() ? map_floor : map_wall; });
    return cells.resized(map.w, map.h);
}

}  // namespace

void Camera::update(const Frame& frame, const BoardView& view, Rect seen, Damage& damage) {
    const Rect board = frame.grid.area();
    const Vec head = view.head_of(followed_snake(frame.scene));
    const Vec way = head - seen.centre();
    const Point scroll{std::clamp(rounded(way.x), 0, std::max(0, board.w - seen.w)),
                       std::clamp(rounded(way.y), 0, std::max(0, board.h - seen.h))};
    if (std::exchange(scroll_, scroll) != scroll) damage.add(seen);
    grid_ = frame.grid;
    seen_ = seen;

    const Rect old_map = map_;
    place_map(frame, head - Vec::of(scroll));
    if (map_.empty()) return;
    const Maze& maze = frame.game().maze();
    if (maze_ != maze.fingerprint() || walls_.bounds() != Rect{0, 0, map_.w, map_.h})
        walls_ = picture_of_walls(maze, map_);
    maze_ = maze.fingerprint();
    if (watcher_.update(&frame.game(), frame.scene.corrections) == GameChange::none &&
        map_ == old_map)
        return;
    find_dots(frame, view);
    damage.add(old_map.grown(rim_));
    damage.add(map_.grown(rim_));
}

/// The map is at the top right, unless the head comes near there.
void Camera::place_map(const Frame& frame, Vec head) {
    const float longer = std::min(map_side * frame.unit, real(std::min(seen_.w, seen_.h)) / 3);
    const Vec size = Vec::of(grid_.size) * (longer / real(std::max(grid_.size.x, grid_.size.y)));
    rim_ = std::max(1, rounded(1.5F * frame.unit));
    const Rect inside = seen_.grown(-5 * rim_);
    map_ = {inside.right() - rounded(size.x), inside.y, rounded(size.x), rounded(size.y)};
    if (map_.grown(4 * grid_.cell).contains({rounded(head.x), rounded(head.y)})) map_.x = inside.x;
}

/// In the dark, the map shows no more than the followed head and the items that are known.
void Camera::find_dots(const Frame& frame, const BoardView& view) {
    dots_.clear();
    const auto add = [&](Cell cell, int least, Color color) {
        const Rect area = on_map(frame.rect(cell));
        dots_.push_back({area.centred(std::max(area.w, least), std::max(area.h, least)), color});
    };
    const Game& game = frame.game();
    if (game.rules().has_hazards()) {
        const auto [corner, size] = game.safe_area();
        const Rect safe = on_map(grid_.rect(corner) | grid_.rect(corner + size - Point{1, 1}));
        Rect rest{0, 0, map_.w, map_.h};
        for (const Rect side : {rest.cut_top(safe.y), rest.cut_bottom(map_.h - safe.bottom()),
                                rest.cut_left(safe.x), rest.cut_right(map_.w - safe.right())})
            dots_.push_back({side, map_hazard});
    }
    for (const Snake& snake : game.snakes()) {
        if (!snake.alive() || is_in_darkness(frame.scene)) continue;
        const Color color = mix(view.color_of(snake.id), white, 0.35F);
        for (const Segment& part : game.body(snake)) add(part.cell, rim_, color);
    }
    const std::vector<Item> items = wanted_items(game);
    for (const Item& item : std::span(items).first(std::min(items.size(), most_items_on_map)))
        add(item.cell, (items.size() > few_apples ? 1 : 3) * rim_, map_item);
    add(game.snake(followed_snake(frame.scene)).head, 2 * rim_, white);
}

Rect Camera::on_map(Rect pixels) const {
    const Rect board = grid_.area();
    const auto across = [&](int x) {
        return rounded(real(x - board.x) * real(map_.w) / real(board.w));
    };
    const auto down = [&](int y) {
        return rounded(real(y - board.y) * real(map_.h) / real(board.h));
    };
    const Point corner{across(pixels.x), down(pixels.y)};
    return {corner.x, corner.y, across(pixels.right()) - corner.x,
            down(pixels.bottom()) - corner.y};
}

void Camera::paint_map(Canvas canvas, const Palette& palette) const {
    if (map_.empty() || !map_.grown(rim_).touches(canvas.clip())) return;
    canvas.fill_round(map_.grown(rim_), 2 * palette.roundness * real(rim_), white.faded(0.75F));
    canvas = canvas.within(map_);
    canvas.copy(walls_, map_.corner());
    canvas.fill(on_map(seen_.moved(scroll_)).moved(map_.corner()), white.faded(0.22F));
    for (const auto& [area, color] : dots_) canvas.fill(area.moved(map_.corner()), color);
}

}  // namespace serpiente
