#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "pilot/streets/street_map.hpp"

namespace serpiente::streets {

/// The places that a head enters, in order. A whole route ends on the first food that it meets.
using Route = std::vector<Place>;

/// A snake's body from tail to head, and after it a route that is being tried.
///
/// The snake slides along the trail, so nothing is erased as it goes: a place is free again once
/// the trail has grown by the snake's length. Steps can be taken back.
class Trail {
public:
    /// When a place that is not floor is free.
    static constexpr std::uint32_t never = std::numeric_limits<std::uint32_t>::max();

    explicit Trail(const StreetMap& map);

    /// Starts again from a body, given from tail to head.
    void reset(std::span<const Place> body, std::span<const Place> food);

    [[nodiscard]] const StreetMap& map() const { return *map_; }
    [[nodiscard]] std::span<const Place> places() const { return {places_.data(), size_}; }
    [[nodiscard]] std::span<const Place> route() const { return places().subspan(length_); }
    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] std::uint32_t length() const { return length_; }
    [[nodiscard]] std::uint32_t steps() const { return size() - length_; }
    [[nodiscard]] Place head() const { return places_[size_ - 1]; }
    [[nodiscard]] bool is_food(Place place) const { return is_food_[place] != 0; }
    [[nodiscard]] bool has_eaten() const { return is_food(head()); }

    /// The size that the trail must have before the head may enter this place.
    [[nodiscard]] std::uint32_t free_from(Place place) const { return free_from_[place]; }
    [[nodiscard]] bool can_enter(Place place) const { return free_from(place) <= size(); }

    void enter(Place place) {
        const std::uint32_t index = size_++;
        if (index == places_.size()) make_room();
        places_[index] = place;
        overwritten_[index] = std::exchange(free_from_[place], index + length_);
    }

    /// Makes this the route, retracing only the part that differs from the present one.
    void follow(std::span<const Place> wanted);

private:
    void make_room();

    const StreetMap* map_;
    std::uint32_t size_ = 0;  // How much of `places_` is in use.
    std::uint32_t length_ = 0;
    std::vector<Place> places_;
    std::vector<std::uint32_t> free_from_;
    std::vector<std::uint32_t> overwritten_;  // For each step, what `free_from_` held before it.
    std::vector<std::uint8_t> is_food_;       // Bytes, which are quicker to test than bits.
};

}  // namespace serpiente::streets
