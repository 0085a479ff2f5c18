#pragma once

#include "draw/board_view.hpp"
#include "draw/paint/image.hpp"
#include "draw/palette.hpp"

namespace serpiente {

/// Keeps the head in the middle of a cropped board, and paints a small map of the whole.
class Camera {
public:
    /// `seen` is the part of the screen that shows the board, and `view` has been updated.
    void update(const Frame& frame, const BoardView& view, Rect seen, Damage& damage);

    /// What to add to a pixel of the screen to get the grid's pixel that is seen there.
    [[nodiscard]] Point scroll() const { return scroll_; }

    void paint_map(Canvas canvas, const Palette& palette) const;

private:
    struct Dot {
        Rect area;  // Within the map.
        Color color;
    };

    void place_map(const Frame& frame, Vec head);
    void find_dots(const Frame& frame, const BoardView& view);
    [[nodiscard]] Rect on_map(Rect pixels) const;

    Grid grid_;
    Rect seen_;
    Point scroll_;
    Rect map_;
    int rim_ = 1;
    GameWatcher watcher_;
    std::uint64_t maze_ = 0;  // The fingerprint of the one that `walls_` shows.
    Image walls_;
    std::vector<Dot> dots_;
};

}  // namespace serpiente
