#include "app/editor/editor.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace serpiente {
namespace {

/// A larger grid is checked when a stroke ends, and not at every move of the pointer.
constexpr int most_cells_checked_live = 128 * 128;

constexpr std::size_t most_faults_found = 8;

/// Takes a start or a portal out of a grid, so that the rest can be judged without it.
void leave_out(std::vector<std::string>& rows, Point at) {
    char& symbol = rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)];
    const Tile culprit(symbol);
    if (culprit.is_start()) {
        symbol = '.';
        return;
    }
    for (std::string& row : rows) {
        std::ranges::replace(row, static_cast<char>('A' + culprit.letter()), '#');
        std::ranges::replace(row, static_cast<char>('a' + culprit.letter()), '.');
    }
}

/// The maze that is left without the starts and portals that are at fault, if any is.
std::shared_ptr<const Maze> valid_part(std::vector<std::string> rows,
                                       std::vector<MazeWarning>& faults) {
    while (faults.size() < most_faults_found) {
        try {
            return std::make_shared<Maze>(rows);
        } catch (const MazeError& error) {
            const auto at = error.at();
            if (at || faults.empty()) faults.push_back({at, error.what(), error.fault()});
            // In these the cell at fault need not be a start or a portal.
            if (!at || error.fault() == MazeFault::grid || error.fault() == MazeFault::portal_shape)
                break;
            leave_out(rows, *at);
        }
    }
    return nullptr;
}

void examine(Sketch& sketch) {
    const auto maze = valid_part(sketch.tiles.rows(), sketch.findings);
    if (!maze) return;
    if (sketch.findings.empty()) {
        sketch.maze = maze;
        sketch.findings = review(maze);
    }
    const CellSet food = food_cells(*maze, maze->starts());
    for (Cell cell = 0; cell < food.size(); ++cell) {
        sketch.no_food_cells[cell] = !food[cell] && sketch.tiles.tile(cell).is_floor();
    }
}

}  // namespace

Editor::Editor(MazeText maze) : maze_(std::move(maze)) {
    auto& rows = maze_.rows;
    rows.resize(std::max<std::size_t>(rows.size(), Maze::min_side));
    const std::size_t widest = std::ranges::max(rows, {}, &std::string::size).size();
    for (std::string& row : rows) row.resize(std::max<std::size_t>(widest, Maze::min_side), '.');
}

Point Editor::size() const {
    return {static_cast<int>(maze_.rows.front().size()), static_cast<int>(maze_.rows.size())};
}

Point Editor::nearest_cell(Point point) const {
    return {std::clamp(point.x, 0, size().x - 1), std::clamp(point.y, 0, size().y - 1)};
}

const std::shared_ptr<const Sketch>& Editor::sketch() {
    const bool unchecked = stroking() && size().x * size().y > most_cells_checked_live;
    if (sketch_ && sketch_->tiles.rows() == maze_.rows && (unchecked || !sketch_unchecked_))
        return sketch_;

    Sketch sketch{.tiles = TileGrid(maze_.rows)};
    sketch.no_food_cells.resize(sketch.tiles.cell_count());
    if (!unchecked) examine(sketch);
    sketch_unchecked_ = unchecked;
    return sketch_ = std::make_shared<Sketch>(std::move(sketch));
}

void Editor::begin_stroke(Point at, bool erases) {
    end_stroke();
    before_stroke_ = maze_;
    stroke_ = Stroke{tool, mirror, erases, {}};
    extend_stroke(pen_ = at);
}

void Editor::extend_stroke(Point to) {
    if (!stroke_ || (to == pen_ && !stroke_->path.empty())) return;
    if (freehand()) {
        std::ranges::copy_if(line_cells(pen_, to), std::back_inserter(stroke_->path),
                             [&](Point p) { return p == nearest_cell(p); });
    } else {
        stroke_->path.push_back(nearest_cell(to));
    }
    pen_ = to;
    if (stroke_->path.empty()) return;
    maze_.rows = before_stroke_.rows;
    draw_stroke(*stroke_, maze_.rows);
}

void Editor::end_stroke() {
    if (std::exchange(stroke_, std::nullopt)) record(before_stroke_);
}

void Editor::cancel_stroke() {
    if (std::exchange(stroke_, std::nullopt)) maze_ = before_stroke_;
}

void Editor::resize(Point size) {
    end_stroke();
    if (just_resized_) undo();
    const Point before = this->size();
    edit([&] { resize_grid(maze_.rows, size); });
    just_resized_ = this->size() != before;
}

void Editor::set(std::string_view key, std::string_view value) {
    edit([&] { maze_.set(key, value); });
}

void Editor::adopt(const MazeText& other) {
    edit([&] {
        maze_.rows = Editor(other).maze_.rows;
        maze_.header = other.header;
    });
}

bool Editor::undo() {
    end_stroke();
    just_resized_ = false;
    return history_.undo(maze_);
}

bool Editor::redo() {
    end_stroke();
    just_resized_ = false;
    return history_.redo(maze_);
}

void Editor::edit(const std::function<void()>& change) {
    end_stroke();
    const MazeText before = maze_;
    change();
    record(before);
}

void Editor::record(const MazeText& before) {
    just_resized_ = false;
    history_.record(before, maze_);
}

}  // namespace serpiente
