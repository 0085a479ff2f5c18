#include "core/portals.hpp"

#include <algorithm>
#include <string>

#include "core/error.hpp"

namespace serpiente {

Portals::Portals(const TileGrid& tiles) : tiles_(&tiles) {
    for (int y = 0; y < tiles.height(); ++y) {
        for (int x = 0; x < tiles.width(); ++x) add({x, y});
    }
    for (char capital = 'A'; const Letter& letter : letters_) check_pairing(letter, capital++);
}

Point Portals::landing(Point entry, Direction direction) const {
    const Letter& letter = letters_.at(static_cast<std::size_t>(tiles_->tile(entry).letter()));
    if (letter.exit) return *letter.exit;

    const bool in_first = letter.rectangles[0].contains(entry);
    const Region& from = letter.rectangles[in_first ? 0 : 1];
    const Region& to = letter.rectangles[in_first ? 1 : 0];
    Point p = entry - from.corner + to.corner;
    if (direction == Direction::left) p.x = to.corner.x;
    if (direction == Direction::right) p.x = to.corner.x + to.size.x - 1;
    if (direction == Direction::up) p.y = to.corner.y;
    if (direction == Direction::down) p.y = to.corner.y + to.size.y - 1;
    return tiles_->beside(p, direction);
}

void Portals::add(Point p) {
    const Tile tile = tiles_->tile(p);
    if (!tile.is_portal() && !tile.is_exit()) return;
    Letter& letter = letters_.at(static_cast<std::size_t>(tile.letter()));
    const std::string name{'\'', tile.symbol(), '\''};

    if (tile.is_exit()) {
        if (letter.exit)
            throw MazeError(MazeFault::too_many_portals,
                            "a second " + name + "; a one-way exit is one cell", p);
        letter.exit = p;
    } else if (std::ranges::none_of(letter.rectangles, [&](auto& r) { return r.contains(p); })) {
        letter.rectangles.push_back(measure(p));
        if (letter.rectangles.size() > 2) {
            throw MazeError(MazeFault::too_many_portals,
                            "a third portal " + name + "; a letter marks two rectangles", p);
        }
    }
}

/// The rectangle whose top left cell is `corner`. No other cell of its letter may touch it.
Region Portals::measure(Point corner) const {
    const char symbol = tiles_->tile(corner).symbol();
    const auto same = [&](Point p) {
        return tiles_->contains(p) && tiles_->tile(p).symbol() == symbol;
    };
    Region rectangle{corner, {1, 1}};
    while (same(corner + Point{rectangle.size.x, 0})) ++rectangle.size.x;
    while (same(corner + Point{0, rectangle.size.y})) ++rectangle.size.y;

    for (int y = 0; y < rectangle.size.y; ++y) {
        for (int x = 0; x < rectangle.size.x; ++x) {
            const Point p = corner + Point{x, y};
            const bool spills = std::ranges::any_of(all_directions, [&](Direction side) {
                const Point other = tiles_->beside(p, side);
                return same(other) && !rectangle.contains(other);
            });
            if (spills || !same(p)) {
                throw MazeError(MazeFault::portal_shape,
                                std::string("portal '") + symbol +
                                    "' must be a filled rectangle that neither touches its twin "
                                    "nor spans an edge",
                                p);
            }
        }
    }
    return rectangle;
}

void Portals::check_pairing(const Letter& letter, char capital) {
    const std::string name{'\'', capital, '\''};
    const std::string twin{'\'', static_cast<char>(capital - 'A' + 'a'), '\''};
    const auto& rectangles = letter.rectangles;

    if (letter.exit && rectangles.size() != 1) {
        throw MazeError(MazeFault::portal_unpaired,
                        "the one-way exit " + twin + " needs exactly one portal " + name,
                        letter.exit);
    }
    if (!letter.exit && rectangles.size() == 1) {
        throw MazeError(MazeFault::portal_unpaired,
                        "portal " + name + " leads nowhere; add a second " + name +
                            " apart from it, or a one-way exit " + twin,
                        rectangles[0].corner);
    }
    if (rectangles.size() == 2 && rectangles[0].size != rectangles[1].size) {
        throw MazeError(MazeFault::portal_sizes,
                        "the two portals " + name + " differ in size; make them equal",
                        rectangles[1].corner);
    }
}

}  // namespace serpiente
