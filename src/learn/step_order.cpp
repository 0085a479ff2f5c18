#include "learn/step_order.hpp"

#include <algorithm>
#include <array>

namespace serpiente {
namespace {

/// Episodes are sorted within blocks of this many, so that the order still sweeps through memory.
constexpr std::size_t block_size = 256;

enum class StepKind : std::uint8_t { restart, straight, turn, reversal };
constexpr std::size_t step_kinds = 4;

/// For the bits of each heading, and each action.
constexpr auto kind_of_step = [] {
    std::array<std::array<StepKind, all_directions.size()>, bits(Direction::left) + 1> table{};
    table.at(bits(Direction::none)).fill(StepKind::restart);
    for (const Direction heading : all_directions) {
        for (const Direction way : all_directions) {
            const StepKind unless_it_turns =
                way == heading ? StepKind::straight : StepKind::reversal;
            table.at(bits(heading)).at(ordinal(way)) =
                is_turn(heading, way) ? StepKind::turn : unless_it_turns;
        }
    }
    return table;
}();

}  // namespace

std::span<const std::uint32_t> StepOrder::next(std::span<const std::int64_t> actions) {
    goes_backwards_ = !goes_backwards_;
    const std::size_t blocks = (order_.size() + block_size - 1) / block_size;
    auto out = order_.begin();
    std::array<std::array<std::uint32_t, block_size>, step_kinds> sorted{};
    for (std::size_t block = 0; block < blocks; ++block) {
        const std::size_t first = block_size * (goes_backwards_ ? blocks - 1 - block : block);
        std::array<std::size_t, step_kinds> counts{};
        for (std::size_t i = first; i < std::min(first + block_size, order_.size()); ++i) {
            // Another thread of Python's may have changed an action since it was checked.
            const std::size_t action = static_cast<std::size_t>(actions[i]) % all_directions.size();
            const auto kind = static_cast<std::size_t>(kind_of_step[bits(headings_[i])][action]);
            sorted[kind][counts[kind]++] = static_cast<std::uint32_t>(i);
        }
        for (std::size_t kind = 0; kind < step_kinds; ++kind)
            out = std::copy_n(sorted[kind].begin(), counts[kind], out);
    }
    return order_;
}

}  // namespace serpiente
