#pragma once

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

#include "core/error.hpp"

// The body of a link is a row of bits, six to a character, the highest first.
//
// A number takes fewer bits the smaller it is. It is written with 4 added, after a zero for each
// bit that it then has beyond three. So 0 is 100, 3 is 111, and 4 is 01000.

namespace serpiente {

/// The characters of base64url, in the order of their values.
inline constexpr std::string_view link_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

inline Message damaged_link() { return translatable("the link is damaged"); }
inline Message too_large_for_link() { return translatable("this is more than a link can hold"); }

class BitWriter {
public:
    void bit(bool set) {
        if (count_ % 6 == 0) values_ += '\0';
        if (set) values_.back() = static_cast<char>(values_.back() | 32 >> count_ % 6);
        ++count_;
    }

    /// The lowest `count` bits of a value.
    void bits(std::size_t value, int count) {
        while (count-- > 0) bit((value >> count & 1U) != 0);
    }

    void number(std::size_t value) {
        const int width = static_cast<int>(std::bit_width(value + 4));
        bits(0, width - 3);
        bits(value + 4, width);
    }

    [[nodiscard]] std::string characters() const {
        std::string text = values_;
        for (char& value : text) value = link_alphabet[static_cast<std::size_t>(value)];
        return text;
    }

private:
    std::string values_;  // Each is from 0 to 63.
    std::size_t count_ = 0;
};

/// Throws Error if it is asked for more than there is. The text must outlive it.
class BitReader {
public:
    explicit BitReader(std::string_view characters) : characters_(characters) {}

    bool bit() {
        if (count_ / 6 == characters_.size()) throw Error(damaged_link());
        if (count_ % 6 == 0) value_ = link_alphabet.find(characters_[count_ / 6]);
        return (value_ & 32U >> count_++ % 6) != 0;
    }

    std::size_t bits(int count) {
        std::size_t value = 0;
        while (count-- > 0) value = 2 * value + (bit() ? 1 : 0);
        return value;
    }

    /// It throws Error if the number is above `most`.
    std::size_t number(std::size_t most) {
        int width = 2;  // Of what follows the first bit that is set.
        while (!bit()) {
            if (++width > 30) throw Error(damaged_link());
        }
        const std::size_t value = (std::size_t{1} << width) + bits(width) - 4;
        if (value > most) throw Error(too_large_for_link());
        return value;
    }

private:
    std::string_view characters_;
    std::size_t value_ = 0;  // Of the character that is being read.
    std::size_t count_ = 0;
};

}  // namespace serpiente
