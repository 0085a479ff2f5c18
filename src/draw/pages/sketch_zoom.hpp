#pragma once

#include "draw/grid.hpp"

namespace serpiente {

/// Which part of a sketch the editor shows, and how large.
class SketchZoom {
public:
    /// Enlarges a grid that fits into `area`, to cells of at most `largest_cell`.
    Grid apply(Grid fitted, Rect area, int largest_cell) {
        middle_of_area_ = area.centre();
        fitted_cell_ = real(fitted.cell);
        most_ = std::max(1.F, real(largest_cell) / fitted_cell_);
        Grid grid{.size = fitted.size, .cell = rounded(fitted_cell_ * std::min(factor_, most_))};

        if (grid.cell == fitted.cell) {
            shift_ = {};
            return fitted;
        }

        const Rect whole = area.centred(grid.area().w, grid.area().h);
        const Vec slack =
            Vec::of(Point{std::max(0, whole.w - area.w), std::max(0, whole.h - area.h)}) *
            (0.5F / real(grid.cell));
        shift_ = {std::clamp(shift_.x, -slack.x, slack.x), std::clamp(shift_.y, -slack.y, slack.y)};
        const Vec pixels = shift_ * real(grid.cell);
        grid.origin = whole.corner() - Point{rounded(pixels.x), rounded(pixels.y)};
        grid.cropped = (grid.area() & area) != grid.area();
        return grid;
    }

    /// What was at the pixel `from` moves to `to`, and grows by `ratio`.
    void pinch(Vec from, Vec to, float ratio) {
        const auto in_cells = [this](Vec pixel) {
            return (pixel - middle_of_area_) * (1 / (fitted_cell_ * factor_));
        };
        const Vec held = shift_ + in_cells(from);
        factor_ = std::clamp(factor_ * ratio, 1.F, most_);
        shift_ = held - in_cells(to);
    }

private:
    float factor_ = 1;
    Vec shift_;  // From the middle of the sketch to the middle of what is shown, in cells.

    // As of the last `apply`.
    Vec middle_of_area_;
    float fitted_cell_ = 1;
    float most_ = 1;
};

}  // namespace serpiente
