#include "core/maze_review.hpp"

#include <algorithm>

#include "core/game.hpp"
#include "core/reachability.hpp"

namespace serpiente {
namespace {

/// Whether a snake that sets off from here, and cannot reverse, ever gets onto a food cell.
bool has_way_out(const Maze& maze, const Start& start, const CellSet& food) {
    struct State {
        Cell cell;
        Direction heading;
    };
    std::vector<State> pending{{start.body.front(), start.facing}};
    CellSet seen(maze.cell_count());
    for (const Cell part : start.body) seen[part] = true;

    while (!pending.empty()) {
        const auto [cell, heading] = pending.back();
        pending.pop_back();
        for (const Direction direction : all_directions) {
            const Cell next = maze.next(cell, direction);
            if (direction == !heading || seen[next] || !maze.tile(next).is_floor()) continue;
            if (food[next]) return true;
            seen[next] = true;
            pending.push_back({next, direction});
        }
    }
    return false;
}

/// Whether a snake that nobody steers crashes at once or enters a passage with no way out.
bool faces_dead_end(const Maze& maze, const Start& start, const CellSet& food) {
    const Cell ahead = maze.next(start.body[0], start.facing);
    if (!maze.tile(ahead).is_floor()) return true;
    const Start moved{start.facing, {ahead, start.body[0], start.body[1]}};
    return !has_way_out(maze, moved, food);
}

void review_start(const Maze& maze, const Start& start, const CellSet& food,
                  std::vector<MazeWarning>& warnings) {
    const Cell head = start.body.front();
    if (faces_dead_end(maze, start, food)) {
        warnings.push_back({maze.point(head), "this start faces a dead end", MazeFault::dead_end});
    }

    const CellSet reached = reachable_from(maze, {&start, 1});
    const CellSet returning = leading_to(maze, head);
    const auto warn_of_first = [&](auto is_at_fault, MazeFault fault, const std::string& verb) {
        for (Cell cell = 0; cell < maze.cell_count(); ++cell) {
            if (!food[cell] || !is_at_fault(cell)) continue;
            const auto number = std::ranges::count_if(
                maze.starts(), [&](const Start& other) { return other.body.front() <= head; });
            warnings.push_back(
                {maze.point(cell),
                 "food can appear here, but start " + std::to_string(number) + " cannot " + verb,
                 fault});
            return;
        }
    };
    warn_of_first([&](Cell cell) { return !reached[cell]; }, MazeFault::food_unreachable,
                  "reach it");
    warn_of_first([&](Cell cell) { return reached[cell] && !returning[cell]; },
                  MazeFault::no_way_back, "come back from it");
}

}  // namespace

std::vector<MazeWarning> review(const std::shared_ptr<const Maze>& maze) {
    std::vector<MazeWarning> warnings;
    const CellSet food = food_cells(*maze, maze->starts());
    for (const Start& start : maze->starts()) review_start(*maze, start, food, warnings);

    for (const RuleSet* set : rule_sets) {
        // These need no more room for food than classic does.
        if (set == &conclase_rules || set->rules.battlesnake) continue;
        try {
            const Game trial({.rules = set->usual(), .maze = maze});
        } catch (const Error& error) {
            warnings.push_back({{},
                                "under " + std::string(set->name) + " rules " + error.what(),
                                MazeFault::no_room_for_food});
        }
    }
    return warnings;
}

}  // namespace serpiente
