#pragma once

#include <cstdint>

#include "core/direction.hpp"

// Source: Con Clase, for the fourteen codes and the fifth bit.

namespace serpiente {

/// The shape of one cell of a snake, as a five-bit code that is also its column in a sprite sheet.
///
///     head   its direction                            1, 2, 4, 8
///     body   opposite of the move in + the move out   5, 10, 3, 6, 9, 12
///     tail   15 - opposite of the move out            7, 11, 13, 14
///
/// The fifth bit marks a cell where the snake ate: an open mouth on the head, a bulge elsewhere.
class Section {
public:
    static constexpr unsigned shape_bits = 0b0'1111;
    static constexpr unsigned fifth_bit = 0b1'0000;

    constexpr Section() = default;
    constexpr explicit Section(unsigned code) : code_(static_cast<std::uint8_t>(code)) {}

    static constexpr Section head(Direction facing) { return Section(bits(facing)); }
    static constexpr Section body(Direction in, Direction out) {
        return Section(bits(!in) + bits(out));
    }
    static constexpr Section tail(Direction out) { return Section(15 - bits(!out)); }

    [[nodiscard]] constexpr Section with_bulge(bool bulge = true) const {
        return Section(code_ | (bulge ? fifth_bit : 0U));
    }
    [[nodiscard]] constexpr int code() const { return code_; }
    [[nodiscard]] constexpr unsigned shape() const { return code_ & shape_bits; }
    [[nodiscard]] constexpr bool has_bulge() const { return (code_ & fifth_bit) != 0; }

    friend constexpr bool operator==(Section, Section) = default;

private:
    std::uint8_t code_ = 0;
};

}  // namespace serpiente
