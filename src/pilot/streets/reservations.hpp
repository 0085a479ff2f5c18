#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "pilot/streets/street_map.hpp"

namespace serpiente::streets {

/// The mirror steps that a body's wrong-way steps have reserved. While one is reserved, the place
/// that it starts from may be left no other way, and the one that it leads to entered no other way.
class Reservations {
public:
    struct Reservation {
        Step step;
        std::uint32_t index = 0;  ///< Where the wrong-way step ends, in the snake's history.
        std::uint32_t until = 0;  ///< The time from which that step is no part of the body.
    };

    /// The map must outlive them.
    explicit Reservations(const StreetMap& map) : map_(&map), of_place_(map.places()) {}

    /// Oldest first, with those that have run out.
    [[nodiscard]] std::span<const Reservation> all() const { return all_; }

    /// The only way out of a place at this time, or `nowhere` if none is reserved.
    [[nodiscard]] Place exit(Place from, std::uint32_t time) const {
        return of_place_[from].exit_until > time ? of_place_[from].exit : StreetMap::nowhere;
    }

    /// The time from which the way into a place is not reserved.
    [[nodiscard]] std::uint32_t entry_until(Place to) const { return of_place_[to].entry_until; }

    /// Whether those in force at this time may keep the head out of some cells for ever.
    [[nodiscard]] bool form_closed_fence(std::uint32_t time) const;

    void add(const Reservation& reservation);

    /// Makes a street the only way out of its place, or lets the head choose again. This is no
    /// mirror, and is not among `all`.
    void require(Step step, bool is_required) {
        of_place_[step.from].exit = step.to;
        of_place_[step.from].exit_until =
            is_required ? std::numeric_limits<std::uint32_t>::max() : 0;
    }

    /// Takes back those from this index on.
    void go_back_to(std::uint32_t index) {
        for (; !all_.empty() && all_.back().index >= index; all_.pop_back(), replaced_.pop_back()) {
            const auto [from, to] = all_.back().step;
            of_place_[from].exit = replaced_.back().exit;
            of_place_[from].exit_until = replaced_.back().exit_until;
            of_place_[to].entry_until = replaced_.back().entry_until;
        }
    }

private:
    struct OfPlace {
        Place exit = StreetMap::nowhere;
        std::uint32_t exit_until = 0;
        std::uint32_t entry_until = 0;
    };

    const StreetMap* map_;
    std::vector<OfPlace> of_place_;
    std::vector<Reservation> all_;
    std::vector<OfPlace> replaced_;  // What each of `all_` overwrote.
};

}  // namespace serpiente::streets
