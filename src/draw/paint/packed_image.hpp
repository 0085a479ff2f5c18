#pragma once

#include <vector>

#include "draw/paint/image.hpp"

namespace serpiente {

/// A picture kept as runs of one colour, and so small if most of it is flat. A row that is the
/// same as the one above shares its runs.
class PackedImage {
public:
    explicit PackedImage(const Image& image);

    /// Replaces what is on the canvas with it, as Canvas::copy does with an Image.
    void copy_to(Canvas canvas, Point corner) const;

    [[nodiscard]] std::size_t run_count() const { return runs_.size(); }

private:
    struct Run {
        Color color;
        int end = 0;  // The first x after it.
    };

    Rect bounds_;
    std::vector<Run> runs_;
    std::vector<std::size_t> first_runs_;  // Of each row.
};

}  // namespace serpiente
