#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "pilot/streets/street_map.hpp"

namespace serpiente::streets {

/// The places that a head enters, in order. A whole route ends on the first food that it meets.
using Route = std::vector<Place>;

/// A snake on a StreetMap, for trying out routes. Its history is one list of places: the real body
/// from tail to head, and then the route so far. Time is counted in places of that list.
///
/// Nothing is erased as it moves. A place is free again once the history has grown by the snake's
/// length, so steps are cheap to take and to take back.
class SimulatedSnake {
public:
    /// When a place that is not floor is free.
    static constexpr std::uint32_t never = std::numeric_limits<std::uint32_t>::max();

    /// The map must outlive the snake.
    explicit SimulatedSnake(const StreetMap& map) : map_(&map), free_from_(map.places()) {
        for (Place place = 0; place < map.places(); ++place) {
            if (!map.is_floor(place)) free_from_[place] = never;
        }
    }

    /// Starts again from a body, given from tail to head.
    void reset(std::span<const Place> body, std::span<const Place> food) {
        for (const Place place : history()) free_from_[place] = 0;
        now_ = 0;
        length_ = static_cast<std::uint32_t>(body.size());
        for (const Place place : body) enter(place);

        is_food_.assign(map_->places(), 0);
        for (const Place place : food) is_food_[place] = 1;
    }

    [[nodiscard]] const StreetMap& map() const { return *map_; }
    [[nodiscard]] std::span<const Place> history() const { return {history_.data(), now_}; }
    [[nodiscard]] std::span<const Place> route() const { return history().subspan(length_); }
    [[nodiscard]] std::uint32_t now() const { return now_; }
    [[nodiscard]] std::uint32_t length() const { return length_; }
    [[nodiscard]] std::uint32_t steps() const { return now_ - length_; }
    [[nodiscard]] Place head() const { return history_[now_ - 1]; }
    [[nodiscard]] bool is_food(Place place) const { return is_food_[place] != 0; }
    [[nodiscard]] bool has_eaten() const { return is_food(head()); }

    /// The time from which the head may enter this place.
    [[nodiscard]] std::uint32_t free_from(Place place) const { return free_from_[place]; }
    [[nodiscard]] bool can_enter(Place place) const { return free_from(place) <= now_; }

    void enter(Place place) {
        assert(can_enter(place));
        const std::uint32_t index = now_++;
        if (index == history_.size()) make_room();
        history_[index] = place;
        overwritten_[index] = std::exchange(free_from_[place], index + length_);
    }

    /// Makes this the route, retracing only the part that differs from the present one.
    void set_route(std::span<const Place> wanted) {
        const auto first_new = std::ranges::mismatch(wanted, route()).in1;
        const auto shared = static_cast<std::uint32_t>(first_new - wanted.begin());
        for (std::size_t i = now_; i-- > length_ + shared;)
            free_from_[history_[i]] = overwritten_[i];
        now_ = length_ + shared;
        for (const Place place : wanted.subspan(shared)) enter(place);
    }

private:
    void make_room() {
        history_.resize(history_.size() + map_->area());
        overwritten_.resize(history_.size());
    }

    const StreetMap* map_;
    std::uint32_t now_ = 0;  // How much of `history_` is in use.
    std::uint32_t length_ = 0;
    std::vector<Place> history_;
    std::vector<std::uint32_t> free_from_;
    std::vector<std::uint32_t> overwritten_;  // For each step, what `free_from_` held before it.
    std::vector<std::uint8_t> is_food_;       // Bytes, which are quicker to test than bits.
};

}  // namespace serpiente::streets
