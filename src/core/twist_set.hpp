#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <string_view>

namespace serpiente {

/// The twists, in the order in which they act. Checksums depend on it, so a new one goes last.
enum class TwistId : std::uint8_t {
    zen,
    walls,
    warp,
    poison,
    mirror,
    keys,
    magnet,
    statues,
    wings,
    mines,
    crates,
    flip,
    shields,
    dark,
    arrows,
    powers,
    rot,
    faster,
};

/// What recordings and the command line call each one.
inline constexpr auto twist_names = std::to_array<std::string_view>(
    {"zen", "walls", "warp", "poison", "mirror", "keys", "magnet", "statues", "wings", "mines",
     "crates", "flip", "shields", "dark", "arrows", "powers", "rot", "faster"});

inline constexpr auto all_twists = [] {
    std::array<TwistId, twist_names.size()> ids{};
    for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = static_cast<TwistId>(i);
    return ids;
}();

constexpr std::string_view name_of(TwistId twist) {
    return twist_names.at(static_cast<std::size_t>(twist));
}

constexpr std::optional<TwistId> find_twist(std::string_view name) {
    const auto found = std::ranges::find(all_twists, name, name_of);
    return found == all_twists.end() ? std::nullopt : std::optional(*found);
}

/// Any number of twists, as one bit for each.
struct TwistSet {
    static constexpr int all_bits = (1 << all_twists.size()) - 1;

    constexpr TwistSet() = default;
    constexpr explicit TwistSet(int of_bits) : bits(of_bits) {}
    constexpr TwistSet(std::initializer_list<TwistId> twists) {
        for (const TwistId twist : twists) bits |= bit_of(twist);
    }

    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    [[nodiscard]] constexpr int count() const { return std::popcount(static_cast<unsigned>(bits)); }
    [[nodiscard]] constexpr bool has(TwistId twist) const { return (bits & bit_of(twist)) != 0; }
    [[nodiscard]] constexpr bool has_any(TwistSet others) const {
        return (bits & others.bits) != 0;
    }
    [[nodiscard]] constexpr TwistSet with(TwistId twist, bool on = true) const {
        return TwistSet(on ? bits | bit_of(twist) : bits & ~bit_of(twist));
    }

    /// The twists that it has, in order.
    [[nodiscard]] constexpr auto members() const {
        return all_twists | std::views::filter([set = *this](TwistId id) { return set.has(id); });
    }

    constexpr explicit operator int() const { return bits; }
    friend constexpr bool operator==(TwistSet, TwistSet) = default;

    int bits = 0;

private:
    static constexpr int bit_of(TwistId twist) { return 1 << static_cast<int>(twist); }
};

}  // namespace serpiente
