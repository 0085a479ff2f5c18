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

    /// Made again only when the grid has changed.
    const std::shared_ptr<const Sketch>& sketch();

    // A stroke is shown as it goes, and is one step to undo when it ends.
    void begin_stroke(Point at, bool erases = false);
    void extend_stroke(Point to);
    void end_stroke();
    void cancel_stroke();
    [[nodiscard]] bool stroking() const { return stroke_.has_value(); }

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

    MazeText maze_;
    MazeText before_stroke_;
    std::optional<Stroke> stroke_;
    History history_;
    std::shared_ptr<const Sketch> sketch_;
    bool sketch_is_rough_ = false;
};

}  // namespace serpiente
