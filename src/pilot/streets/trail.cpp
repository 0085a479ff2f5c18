#include "pilot/streets/trail.hpp"

#include <algorithm>

namespace serpiente::streets {

Trail::Trail(const StreetMap& map) : map_(&map), free_from_(map.places()) {
    for (Place place = 0; place < map.places(); ++place) {
        if (!map.is_floor(place)) free_from_[place] = never;
    }
}

void Trail::reset(std::span<const Place> body, std::span<const Place> food) {
    for (const Place place : places()) free_from_[place] = 0;
    size_ = 0;
    length_ = static_cast<std::uint32_t>(body.size());
    for (const Place place : body) enter(place);

    is_food_.assign(map_->places(), 0);
    for (const Place place : food) is_food_[place] = 1;
}

void Trail::follow(std::span<const Place> wanted) {
    const auto first_new = std::ranges::mismatch(wanted, route()).in1;
    const auto shared = static_cast<std::uint32_t>(first_new - wanted.begin());
    for (std::size_t i = size_; i-- > length_ + shared;) free_from_[places_[i]] = overwritten_[i];
    size_ = length_ + shared;
    for (const Place place : wanted.subspan(shared)) enter(place);
}

void Trail::make_room() {
    places_.resize(places_.size() + map_->area());
    overwritten_.resize(places_.size());
}

}  // namespace serpiente::streets
