#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "pilot/streets/simulated_snake.hpp"

namespace serpiente::streets {

/// Measures how far away the next food will be, by flood-filling the streets from the head, 64
/// cells at a time. Body cells open as the tail would leave them, and the fill may go round in
/// circles until they do.
///
/// The field is cut into blocks of 2×2 cells, and each corner of a block has its own bits. A step
/// always leads from two opposite corners to the other two, so it touches only half the bits.
/// Several rows of blocks share a word, with a spare bit between them, and rows go to the words
/// in turn, so that the row below is the same bits of the next word.
class FloodFill {
public:
    /// The bits of some blocks, for each corner in reading order.
    using Word = std::array<std::uint64_t, 4>;

    /// Where a place is among the words. One that is not floor has no mask.
    struct Bit {
        std::uint32_t word = 0;
        std::uint32_t corner = 0;
        std::uint64_t mask = 0;

        void toggle(Word& its_word) const { its_word[corner] ^= mask; }
    };

    /// What a flood knows of the cells of one word.
    struct Cells {
        Word open{};               ///< Where it may go now.
        Word unreached{};          ///< Of the cells that were free at the start.
        Word reach{};              ///< Where the head could be now.
        Word exits_against_row{};  ///< Where a reserved step starts.
        Word exits_against_column{};
        Word entries_against{};  ///< Where one ends.
    };

    struct Result {
        double mean_steps = 0;
        std::uint32_t work = 0;  ///< Steps taken, times words in each.
    };

    /// Whether a field is small enough for its floods to be worth their time.
    static bool is_affordable(Point size);

    explicit FloodFill(const StreetMap& map);

    /// Takes note of a new body, before any route of it is measured.
    void reset(const SimulatedSnake& snake);

    /// The mean earliest arrival over the free cells, for a body that is the snake's history from
    /// index `tail` on. It is quickest when `tail` changes little between calls.
    Result measure(const SimulatedSnake& snake, std::uint32_t tail);

private:
    unsigned row_bits_;
    std::vector<Bit> bits_;
    std::vector<Cells> floor_;
    std::vector<Cells> without_body_;  // The floor, less the real body from `tail_` on.
    std::uint32_t tail_ = 0;           // An index in the snake's history.
    std::vector<Cells> cells_;
};

}  // namespace serpiente::streets
