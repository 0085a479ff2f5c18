#include "pilot/streets/loops.hpp"

#include <cassert>
#include <utility>

namespace serpiente::streets {

Loops::Loops(const StreetMap& map, std::span<const Place> body)
    : map_(&map), next_(map.places()), is_entered_(map.places()), is_on_snakes_loop_(map.places()) {
    for (std::size_t i = 1; i < body.size(); ++i) {
        const Step step{body[i - 1], body[i]};
        link(step);
        if (!map.is_street(step)) link(map.mirror(step));
    }
    if (!exist_) return;

    // Partners share their exits, and as many of those are left as there are partners to use them.
    for (Place place = 0; place < map.places(); ++place) {
        if (!map.is_floor(place) || next_[place] != StreetMap::nowhere) continue;
        const auto [by_row, by_column] = map.exits(place);
        link({place, by_row == StreetMap::nowhere || is_entered_[by_row] ? by_column : by_row});
    }
    assert(exist_);
    mark_loop(body.back());
}

Place Loops::advance(Place head) {
    assert(exist_);

    // Two steps that run opposite ways along the sides of a square can swap their ends.
    const Step step{head, next_[head]};
    const Place other = map_->is_street(step) ? map_->partner(head) : map_->mirror(step).from;
    if (other != StreetMap::nowhere && !is_on_snakes_loop_[other] &&
        map_->is_street({other, next_[other]}) == map_->is_street(step)) {
        mark_loop(other);
        std::swap(next_[head], next_[other]);
    }
    return next_[head];
}

void Loops::link(Step step) {
    if (step.to == StreetMap::nowhere) exist_ = false;
    if (next_[step.from] == step.to) return;
    if (next_[step.from] != StreetMap::nowhere || is_entered_[step.to]) exist_ = false;
    next_[step.from] = step.to;
    is_entered_[step.to] = true;
}

void Loops::mark_loop(Place place) {
    for (; !is_on_snakes_loop_[place]; place = next_[place]) is_on_snakes_loop_[place] = true;
}

}  // namespace serpiente::streets
