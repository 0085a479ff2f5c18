#include "pilot/streets/reservations.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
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
    if (all_.empty() || all_.back().until <= time) return false;
    std::vector<bool> is_counted(map_->places());  // For each pair, by the lower of its partners.
    std::vector<Place> fenced_to(map_->places());  // For each block, another or itself.
    std::iota(fenced_to.begin(), fenced_to.end(), Place{0});
    const auto root = [&](Place block) {
        while (fenced_to[block] != block) block = fenced_to[block] = fenced_to[fenced_to[block]];
        return block;
    };

    for (const Reservation& reservation : all_) {
        if (reservation.until <= time) continue;
        const Step wrong_way = map_->mirror(reservation.step);
        for (const Step side : {Step{wrong_way.from, reservation.step.to},
                                Step{reservation.step.from, wrong_way.to}}) {
            const Place pair = std::min(side.from, map_->partner(side.from));
            if (pair == StreetMap::nowhere || is_counted[pair]) continue;
            is_counted[pair] = true;

            const Place one = root(map_->block_entered(side.from, side.to));
            const Place other = root(map_->block_entered(side.to, side.from));
            if (one == other) return true;
            fenced_to[one] = other;
        }
    }
    return false;
}

}  // namespace serpiente::streets
