#include "pilot/streets/flood_fill.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

// Counting bits is much of a flood's work. The instruction for it is not in the x86-64 baseline, so
// where the loader can choose between two versions of a function, both are built.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__)
#define SERPIENTE_WITH_POPCNT [[gnu::target_clones("popcnt", "default")]]
#else
#define SERPIENTE_WITH_POPCNT
#endif

namespace serpiente::streets {
namespace {

using Word = FloodFill::Word;

enum Corner : std::uint8_t { top_left, top_right, bottom_left, bottom_right };

unsigned bits_in_row(Point size) { return static_cast<unsigned>(size.x / 2 + 1); }

unsigned words_for(Point size) {
    const unsigned rows_in_word = 64 / bits_in_row(size);
    return (static_cast<unsigned>(size.y / 2) + rows_in_word - 1) / rows_in_word;
}

/// One step of a flood. Each way of stepping returns how many cells it reached for the first time.
struct Wave {
    std::span<Word> reach;
    std::span<Word> unreached;
    std::span<Word> open;
    unsigned row_bits;

    /// From top left and bottom right corners, the streets lead within the block, up or down.
    [[nodiscard, gnu::always_inline]] int step_between_rows() const {
        int reached = 0;
        std::uint64_t above = reach.back()[bottom_right] << row_bits;
        for (std::size_t i = 0; i < reach.size(); ++i) {
            const Word& here = reach[i];
            const std::uint64_t below =
                i + 1 < reach.size() ? reach[i + 1][top_left] : reach[0][top_left] >> row_bits;
            reached += arrive(i, top_right, here[top_left] | above);
            reached += arrive(i, bottom_left, here[bottom_right] | below);
            above = here[bottom_right];
        }
        return reached;
    }

    /// From the other two corners, they lead within the block, right or left.
    [[nodiscard, gnu::always_inline]] int step_between_columns() const {
        int reached = 0;
        for (std::size_t i = 0; i < reach.size(); ++i) {
            const Word& here = reach[i];
            reached += arrive(i, top_left, here[bottom_left] | here[top_right] << 1U);
            reached += arrive(i, bottom_right, here[top_right] | here[bottom_left] >> 1U);
        }
        return reached;
    }

    [[nodiscard, gnu::always_inline]] int arrive(std::size_t i, Corner corner,
                                                 std::uint64_t cells) const {
        cells &= open[i][corner];
        const std::uint64_t first_time = cells & unreached[i][corner];
        reach[i][corner] = cells;
        unreached[i][corner] ^= first_time;
        return std::popcount(first_time);
    }
};

/// Spreads a wave until it has reached every free cell, opening a cell of `body` before each step.
SERPIENTE_WITH_POPCNT FloodFill::Result spread(Wave wave, int free_cells,
                                               std::span<const Place> body,
                                               std::span<const FloodFill::Bit> bits) {
    const std::uint32_t corner = bits[body.back()].corner;
    bool between_rows = corner == top_left || corner == bottom_right;
    int total = 0;
    std::uint32_t steps = 0;
    for (int remaining = free_cells; remaining > 0; ++steps) {
        total += remaining;
        if (steps < body.size()) bits[body[steps]].toggle(wave.open);
        remaining -= between_rows ? wave.step_between_rows() : wave.step_between_columns();
        between_rows = !between_rows;
    }
    return {.mean_steps = static_cast<double>(total) / std::max(free_cells, 1),
            .work = steps * static_cast<std::uint32_t>(wave.open.size())};
}

}  // namespace

bool FloodFill::is_affordable(Point size) {
    // At worst, a flood takes a step for every cell.
    constexpr unsigned max_work = 300'000;
    return bits_in_row(size) < 64 &&
           words_for(size) * static_cast<unsigned>(size.x * size.y) <= max_work;
}

FloodFill::FloodFill(const StreetMap& map)
    : row_bits_(bits_in_row(map.size())), bits_(map.places()), floor_(words_for(map.size())) {
    assert(is_affordable(map.size()));
    const unsigned words = words_for(map.size());
    for (Place place = 0; place < map.places(); ++place) {
        if (!map.is_floor(place)) continue;
        const auto x = static_cast<unsigned>(map.point(place).x);
        const auto y = static_cast<unsigned>(map.point(place).y);
        bits_[place] = {.word = y / 2 % words,
                        .corner = y % 2 * 2 + x % 2,
                        .mask = std::uint64_t{1} << (y / 2 / words * row_bits_ + x / 2)};
        bits_[place].toggle(floor_);
    }
}

void FloodFill::reset(const SimulatedSnake& snake) {
    without_body_ = floor_;
    tail_ = snake.length();
}

FloodFill::Result FloodFill::measure(const SimulatedSnake& snake, std::uint32_t tail) {
    assert(tail < snake.now());
    const auto history = snake.history();
    const std::uint32_t real_tail = std::min(tail, snake.length());
    while (tail_ < real_tail) bits_[history[tail_++]].toggle(without_body_);
    while (tail_ > real_tail) bits_[history[--tail_]].toggle(without_body_);

    open_ = without_body_;
    for (const Place place : history.subspan(std::max(tail, snake.length()))) {
        bits_[place].toggle(open_);
    }
    unreached_ = open_;
    reach_.assign(open_.size(), {});
    bits_[snake.head()].toggle(reach_);

    const auto body = history.subspan(tail);
    const auto free_cells = static_cast<int>(snake.map().area() - body.size());
    return spread({reach_, unreached_, open_, row_bits_}, free_cells, body, bits_);
}

}  // namespace serpiente::streets
