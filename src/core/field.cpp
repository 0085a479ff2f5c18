#include "core/field.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"

namespace serpiente {

Maze empty_field(Point floor, int snakes, bool wraps) {
    // Each snake has a lane to itself, and neighbours start from opposite ends.
    const bool in_rows = floor.y >= snakes;
    const int lanes = in_rows ? floor.y : floor.x;
    const int lane_length = in_rows ? floor.x : floor.y;
    if (lanes < snakes) {
        throw MazeError(
            MazeFault::grid,
            translatable(
                "the field is too small for {} snakes; make one side at least {} cells long",
                snakes, snakes));
    }

    std::vector rows(static_cast<std::size_t>(floor.y),
                     std::string(static_cast<std::size_t>(floor.x), '.'));
    for (int i = 0; i < snakes; ++i) {
        const bool forwards = i % 2 == 0;
        const int lead = std::max(start_length - 1, lane_length / 4);
        const auto lane = static_cast<std::size_t>((2 * i + 1) * lanes / (2 * snakes));
        const auto along = static_cast<std::size_t>(forwards ? lead : lane_length - 1 - lead);
        if (in_rows) {
            rows.at(lane).at(along) = forwards ? '>' : '<';
        } else {
            rows.at(along).at(lane) = forwards ? 'v' : '^';
        }
    }

    if (!wraps) {
        for (std::string& row : rows) row.insert(0, 1, '#').push_back('#');
        const std::string wall(rows.front().size(), '#');
        rows.insert(rows.begin(), wall);
        rows.push_back(wall);
    }
    return Maze(std::move(rows));
}

Maze without_outer_wall(const Maze& maze) {
    if (!maze.has_outer_wall()) return maze;

    const auto& rows = maze.rows();
    std::vector inner(rows.begin() + 1, rows.end() - 1);
    for (std::string& row : inner) row = row.substr(1, row.size() - 2);
    try {
        return Maze(std::move(inner));
    } catch (const MazeError& error) {
        throw MazeError(
            MazeFault::grid,
            Message(std::string("this maze cannot wrap: without its outer wall, ") + error.what())
                .or_summary(translatable("this maze cannot have open edges")));
    }
}

}  // namespace serpiente
