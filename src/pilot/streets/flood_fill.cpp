#include "pilot/streets/flood_fill.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

// Counting bits is much of a flood's work. The instruction for it is not in the x86-64 baseline, so
// where the loader can choose between two versions of a function, GCC builds both. Clang 19 would
// leave out the constructors that only such a function calls.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define SERPIENTE_WITH_POPCNT [[gnu::target_clones("popcnt", "default")]]
#else
#define SERPIENTE_WITH_POPCNT
#endif

namespace serpiente::streets {
namespace {

enum Corner : std::uint8_t { top_left, top_right, bottom_left, bottom_right };

unsigned bits_in_row(Point size) { return static_cast<unsigned>((size.x + 1) / 2 + 1); }

unsigned words_for(Point size) {
    const unsigned rows_in_word = 64 / bits_in_row(size);
    return (static_cast<unsigned>((size.y + 1) / 2) + rows_in_word - 1) / rows_in_word;
}

/// One step of a flood. Each way of stepping returns how many cells it reached for the first time.
/// Reserved steps cost as much again, so there is a version without them.
template <bool any_reserved>
struct Wave {
    std::span<FloodFill::Cells> cells;
    unsigned row_bits;

    /// From top left and bottom right corners, the streets lead within the block, up or down.
    [[nodiscard, gnu::always_inline]] int step_between_rows() const {
        int reached = 0;
        std::uint64_t above = on_streets(cells.size() - 1, bottom_right) << row_bits;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const std::uint64_t below = i + 1 < cells.size() ? on_streets(i + 1, top_left)
                                                             : on_streets(0, top_left) >> row_bits;
            reached += arrive(i, top_right, on_streets(i, top_left) | above,
                              against_column(i, bottom_right) | against_row(i, top_left) >> 1U);
            above = on_streets(i, bottom_right);
            reached += arrive(i, bottom_left, above | below,
                              against_column(i, top_left) | against_row(i, bottom_right) << 1U);
        }
        return reached;
    }

    /// From the other two corners, they lead within the block, right or left.
    [[nodiscard, gnu::always_inline]] int step_between_columns() const {
        int reached = 0;
        std::uint64_t above = against_column(cells.size() - 1, bottom_left) << row_bits;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const std::uint64_t below = i + 1 < cells.size()
                                            ? against_column(i + 1, top_right)
                                            : against_column(0, top_right) >> row_bits;
            const std::uint64_t right = on_streets(i, top_right);
            const std::uint64_t left = on_streets(i, bottom_left);
            reached += arrive(i, top_left, left | right << 1U, against_row(i, top_right) | above);
            reached +=
                arrive(i, bottom_right, right | left >> 1U, against_row(i, bottom_left) | below);
            above = against_column(i, bottom_left);
        }
        return reached;
    }

    // The wave's cells, by how they must be left.
    [[nodiscard, gnu::always_inline]] std::uint64_t against_row(std::size_t i,
                                                                Corner corner) const {
        return any_reserved ? cells[i].reach[corner] & cells[i].exits_against_row[corner] : 0;
    }
    [[nodiscard, gnu::always_inline]] std::uint64_t against_column(std::size_t i,
                                                                   Corner corner) const {
        return any_reserved ? cells[i].reach[corner] & cells[i].exits_against_column[corner] : 0;
    }
    [[nodiscard, gnu::always_inline]] std::uint64_t on_streets(std::size_t i, Corner corner) const {
        return cells[i].reach[corner] ^ against_row(i, corner) ^ against_column(i, corner);
    }

    [[nodiscard, gnu::always_inline]] int arrive(std::size_t i, Corner corner,
                                                 std::uint64_t by_street,
                                                 std::uint64_t by_wrong_way) const {
        FloodFill::Cells& here = cells[i];
        if (any_reserved) by_street &= ~here.entries_against[corner];
        here.reach[corner] = (by_street | by_wrong_way) & here.open[corner];
        const std::uint64_t first_time = here.reach[corner] & here.unreached[corner];
        here.unreached[corner] ^= first_time;
        return std::popcount(first_time);
    }
};

/// Reserves a step, or releases it.
void toggle(Step step, std::span<const FloodFill::Bit> bits, std::span<FloodFill::Cells> cells) {
    const FloodFill::Bit& from = bits[step.from];
    const FloodFill::Bit& to = bits[step.to];
    const bool is_in_row = from.corner / 2 == to.corner / 2;
    from.toggle(is_in_row ? cells[from.word].exits_against_row
                          : cells[from.word].exits_against_column);
    to.toggle(cells[to.word].entries_against);
}

/// Spreads a wave until it has reached every free cell, opening a cell of body before each step.
SERPIENTE_WITH_POPCNT FloodFill::Result spread(std::span<FloodFill::Cells> cells, unsigned row_bits,
                                               std::span<const FloodFill::Bit> bits,
                                               const SimulatedSnake& snake, std::uint32_t tail) {
    for (FloodFill::Cells& word : cells) word.unreached = word.open;

    // Food may fall in the spare cell even while the body holds its place.
    const FloodFill::Bit& spare = bits[snake.map().spare()];
    cells[spare.word].unreached[spare.corner] |= spare.mask;

    int free_cells = 0;
    for (const FloodFill::Cells& word : cells) {
        for (const std::uint64_t corners : word.unreached) free_cells += std::popcount(corners);
    }
    const auto history = snake.history();
    const FloodFill::Bit& head = bits[snake.head()];
    head.toggle(cells[head.word].reach);

    const auto all = snake.reservations().all();
    auto oldest = std::ranges::upper_bound(all, tail, {}, &Reservations::Reservation::index);
    for (auto each = oldest; each != all.end(); ++each) toggle(each->step, bits, cells);

    const bool has_bulges = snake.map().size() != StreetMap::even_size(snake.map().size());
    bool between_rows = head.corner == top_left || head.corner == bottom_right;
    int total = 0;
    std::uint32_t work = 0;
    for (int remaining = free_cells; remaining > 0; between_rows = !between_rows) {
        total += remaining;
        for (; oldest != all.end() && oldest->index <= tail; ++oldest)
            toggle(oldest->step, bits, cells);
        if (tail < history.size()) {
            const FloodFill::Bit& left = bits[history[tail++]];
            left.toggle(cells[left.word].open);
        }
        if (oldest == all.end() && !has_bulges) {
            remaining -= between_rows ? Wave<false>{cells, row_bits}.step_between_rows()
                                      : Wave<false>{cells, row_bits}.step_between_columns();
            work += 2;
        } else {
            remaining -= between_rows ? Wave<true>{cells, row_bits}.step_between_rows()
                                      : Wave<true>{cells, row_bits}.step_between_columns();
            work += 3;
        }
    }
    return {.mean_steps = static_cast<double>(total) / std::max(free_cells, 1),
            .work = work * static_cast<std::uint32_t>(cells.size()) / 2};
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
        bits_[place].toggle(floor_[bits_[place].word].open);
    }

    // The step across a bulge is like one that is reserved for ever.
    for (Place place = 0; place < map.places(); ++place) {
        if (const Place across = map.across_bulge(place); across != StreetMap::nowhere)
            toggle({place, across}, bits_, floor_);
    }
}

void FloodFill::reset(const SimulatedSnake& snake) {
    without_body_ = floor_;
    tail_ = snake.start();
}

FloodFill::Result FloodFill::measure(const SimulatedSnake& snake, std::uint32_t tail) {
    assert(tail < snake.now());
    const auto history = snake.history();
    const std::uint32_t real_tail = std::min(tail, snake.start());
    const auto toggle_body = [&](Place place) {
        bits_[place].toggle(without_body_[bits_[place].word].open);
    };
    while (tail_ < real_tail) toggle_body(history[tail_++]);
    while (tail_ > real_tail) toggle_body(history[--tail_]);

    cells_ = without_body_;
    for (const Place place : history.subspan(std::max(tail, snake.start()))) {
        bits_[place].toggle(cells_[bits_[place].word].open);
    }
    return spread(cells_, row_bits_, bits_, snake, tail);
}

}  // namespace serpiente::streets
