#include "pilot/streets/trail.hpp"

#include <algorithm>

namespace serpiente::streets {

Trail::Trail(const StreetMap& map) : map_(&map), free_from_(map.places()) {
    for (Place place = 0; place < map.places(); ++place) {
        if (!map.is_floor(place)) free_from_[place] = never;
    }
}

void Trail::reset(std::span<const Place> body, std::span<const Place> food) {
    for (const Place place : places_) free_from_[place] = 0;
    places_.assign(body.begin(), body.end());
    overwritten_.clear();
    length_ = size();
    for (std::uint32_t i = 0; i < length_; ++i) free_from_[places_[i]] = i + length_;

    is_food_.assign(map_->places(), false);
    for (const Place place : food) is_food_[place] = true;
}

void Trail::follow(std::span<const Place> wanted) {
    const auto first_new = std::ranges::mismatch(wanted, route()).in1;
    const auto shared = static_cast<std::size_t>(first_new - wanted.begin());
    while (overwritten_.size() > shared) {
        free_from_[head()] = overwritten_.back();
        overwritten_.pop_back();
        places_.pop_back();
    }
    for (const Place place : wanted.subspan(shared)) enter(place);
}

}  // namespace serpiente::streets
