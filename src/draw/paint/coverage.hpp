#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "draw/paint/geometry.hpp"

namespace serpiente {

/// How much of each pixel a polygon covers.
///
/// Going along a row, the cover changes only where an edge crosses it. So each edge notes those
/// changes, and adding them up from the left gives the cover. The method is that of Raph Levien's
/// font-rs and of stb_truetype.
class Coverage {
public:
    /// The cover of some pixels of a row, from 0 to 255. The rest of the row has none.
    struct Row {
        int x = 0;  ///< Of the first.
        std::span<const std::uint8_t> cover;
    };

    /// `area` is the rows that are wanted, and must be as wide as the polygon.
    Coverage(std::span<const Vec> corners, Rect area);

    /// It lasts until the next call.
    [[nodiscard]] Row row(int y);

private:
    /// The columns of a row that edges have crossed.
    struct Crossed {
        int begin = 0;
        int end = 0;
    };

    void add_edge(Vec from, Vec to);
    void add_crossing(int row, float left, float right, float height);

    Rect area_;
    int stride_;
    std::vector<float> changes_;
    std::vector<Crossed> crossed_;
    std::vector<std::uint8_t> cover_;
};

}  // namespace serpiente
