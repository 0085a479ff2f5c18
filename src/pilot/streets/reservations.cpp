#include "pilot/streets/reservations.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace serpiente::streets {

void Reservations::add(const Reservation& reservation) {
    assert(reservation.step.from != StreetMap::nowhere);
    OfPlace& from = of_place_[reservation.step.from];
    OfPlace& to = of_place_[reservation.step.to];
    all_.push_back(reservation);
    replaced_.push_back({std::exchange(from.exit, reservation.step.to),
                         std::exchange(from.exit_until, reservation.until),
                         std::exchange(to.entry_until, reservation.until)});
}

// Loops are spliced where two partners swap their exits, and a wrong-way step and its mirror each
// take that choice from one pair. Such a pair is a piece of fence between two blocks.
bool Reservations::form_closed_fence(std::uint32_t time) const {
    std::vector<Place> pairs;                    // Each by the lower of its two partners.
    std::vector<std::pair<Place, Place>> joins;  // A block, and one that it has been fenced to.
    const auto root = [&](Place block) {
        for (const auto& [joined, to] : joins) {
            if (joined == block) block = to;
        }
        return block;
    };

    for (const Reservation& reservation : all_) {
        if (reservation.until <= time) continue;
        const Step wrong_way = map_->mirror(reservation.step);
        for (const Step side : {Step{wrong_way.from, reservation.step.to},
                                Step{reservation.step.from, wrong_way.to}}) {
            const Place pair = std::min(side.from, map_->partner(side.from));
            if (pair == StreetMap::nowhere || std::ranges::count(pairs, pair) != 0) continue;
            pairs.push_back(pair);

            const Place one = root(map_->block_entered(side.from, side.to));
            const Place other = root(map_->block_entered(side.to, side.from));
            if (one == other) return true;
            joins.emplace_back(one, other);
        }
    }
    return false;
}

}  // namespace serpiente::streets
