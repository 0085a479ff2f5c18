#pragma once

#include <algorithm>
#include <array>

#include "draw/paint/canvas.hpp"

/// Marks a function that loops over many pixels. Where it can, the compiler makes a second copy of
/// it for processors with AVX2, which work on eight pixels at a time and not four. The program
/// chooses as it starts, and both copies give the very same pixels.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define SERPIENTE_PIXEL_LOOP [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define SERPIENTE_PIXEL_LOOP [[gnu::flatten]]
#endif

/// Goes before a loop in which no turn reads what another writes, so that GCC need not check that.
#if defined(__clang__)
#define SERPIENTE_INDEPENDENT_TURNS
#else
#define SERPIENTE_INDEPENDENT_TURNS _Pragma("GCC ivdep")
#endif

namespace serpiente {

/// So many pixels of a row are worked on at once.
inline constexpr int block_width = 8;

/// The width of the fewest whole blocks that hold so many pixels.
constexpr int in_whole_blocks(int width) { return (width + block_width - 1) & -block_width; }

/// Replaces each pixel of an area with `repainted(place, pixel)`.
///
/// Most rows are short, and going one by one through the pixels that are left over from whole
/// blocks would double their time. So the last block overlaps the one before it, and is worked out
/// first.
[[gnu::flatten]] void repaint(Canvas canvas, Rect area, auto repainted) {
    const Rect part = area & canvas.clip();
    if (part.empty()) return;
    const int last = part.w - block_width;
    const int before_last = in_whole_blocks(last);
    for (int y = part.y; y < part.bottom(); ++y) {
        Color* row = &canvas.at(part.x, y);
        if (last < 0) {
            for (int i = 0; i < part.w; ++i) row[i] = repainted(Point{part.x + i, y}, row[i]);
            continue;
        }
        std::array<Color, block_width> last_block;
        Color* aside = last_block.data();
        for (int i = 0; i < block_width; ++i)
            aside[i] = repainted(Point{part.x + last + i, y}, row[last + i]);
        SERPIENTE_INDEPENDENT_TURNS
        for (int i = 0; i < before_last; ++i) row[i] = repainted(Point{part.x + i, y}, row[i]);
        std::ranges::copy(last_block, row + last);
    }
}

}  // namespace serpiente
