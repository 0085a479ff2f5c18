#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "app/editor/history.hpp"
#include "app/editor/sketch.hpp"
#include "app/editor/strokes.hpp"
#include "formats/maze_file.hpp"

namespace serpiente {

/// A maze being edited. It knows nothing of keys, pointers or files.
class Editor {
public:
    /// Rows that are short, or too few, are made up with floor.
    explicit Editor(MazeText maze);

    /// With the stroke in progress, if there is one.
    [[nodiscard]] const MazeText& maze() const { return maze_; }
    [[nodiscard]] Point size() const;
    [[nodiscard]] Point nearest_cell(Point point) const;

    /// Made again only when the grid has changed.
    const std::shared_ptr<const Sketch>& sketch();

    // A stroke is shown as it goes, and is one step to undo when it ends. Off the grid, a freehand
    // tool leaves no mark, and any other keeps to the nearest cell.
    void begin_stroke(Point at, bool erases = false);
    void extend_stroke(Point to);
    void end_stroke();
    void cancel_stroke();
    [[nodiscard]] bool stroking() const { return stroke_.has_value(); }

    [[nodiscard]] bool freehand() const { return tool == Tool::pencil || tool == Tool::eraser; }

    /// Several in a row are one edit, so going too far and coming back loses nothing.
    void resize(Point size);
    void set(std::string_view key, std::string_view value);

    /// Takes another state's grid and header, as one edit.
    void adopt(const MazeText& other);

    void next_mirror() { mirror = static_cast<Mirror>((static_cast<int>(mirror) + 1) % 4); }

    bool undo();
    bool redo();

    Tool tool = Tool::pencil;
    Mirror mirror = Mirror::none;

private:
    void edit(const std::function<void()>& change);
    void record(const MazeText& before);

    MazeText maze_;
    MazeText before_stroke_;
    std::optional<Stroke> stroke_;
    Point pen_;  // Where the stroke has got to, on the grid or off it.
    History history_;
    bool just_resized_ = false;
    std::shared_ptr<const Sketch> sketch_;
    bool sketch_unchecked_ = false;  // Whether the maze check was skipped for it.
};

}  // namespace serpiente
