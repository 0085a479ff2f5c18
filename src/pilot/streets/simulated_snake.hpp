#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "pilot/streets/reservations.hpp"

namespace serpiente::streets {

/// The places that a head enters, in order. A whole route ends when it eats.
using Route = std::vector<Place>;

/// What a route starts from.
struct Position {
    std::span<const Place> body;  ///< From tail to head.
    std::span<const Place> food;  ///< Where the route may end. There is at least one.

    /// Whether the body must always be part of a cycle through every place, which makes it safe to
    /// grow by any amount at any time. Without that, it is safe only to grow by one cell on eating.
    bool keeps_cycle = false;
    std::int64_t growth = 0;  ///< Cells still to be gained.

    /// Whether the spare cell holds neither food nor body, so that its neighbour is like any other.
    bool spare_is_empty = false;
};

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
    explicit SimulatedSnake(const StreetMap& map);

    /// Starts again, with no route.
    void reset(const Position& position);

    [[nodiscard]] const StreetMap& map() const { return *map_; }
    [[nodiscard]] std::span<const Place> history() const { return {history_.data(), now_}; }
    [[nodiscard]] std::span<const Place> route() const { return history().subspan(start_); }
    [[nodiscard]] std::uint32_t now() const { return now_; }
    [[nodiscard]] std::uint32_t start() const { return start_; }
    [[nodiscard]] std::uint32_t steps() const { return now_ - start_; }
    [[nodiscard]] Place head() const { return history_[now_ - 1]; }
    [[nodiscard]] bool keeps_cycle() const { return keeps_cycle_; }

    /// The length that it has or is growing to.
    [[nodiscard]] std::uint32_t length() const { return length_; }

    /// The index in the history of the tail of a body of this length.
    [[nodiscard]] std::uint32_t tail_for(std::uint32_t length) const {
        return now_ - std::min(length, now_);
    }

    /// The time from which the head may enter this place.
    [[nodiscard]] std::uint32_t free_from(Place place) const { return free_from_[place]; }
    [[nodiscard]] bool is_free(Place place) const { return free_from(place) <= now_; }

    /// The time from which no body is left in this block. The route counts only if it must keep a
    /// cycle.
    [[nodiscard]] std::uint32_t block_free_from(Place block) const {
        return block_free_from_[block];
    }

    /// Whether a head that enters this place at this time eats there.
    [[nodiscard]] bool eats(Place place, std::uint32_t time) const {
        return is_food_[place] != 0 && can_grow(free_from(place), time);
    }
    [[nodiscard]] bool has_eaten() const {
        return is_food_[head()] != 0 && steps() > 0 && can_grow(overwritten_[now_ - 1], now_ - 1);
    }

    [[nodiscard]] const Reservations& reservations() const { return reservations_; }

    /// Where a head at this place and time may go without choosing a wrong way, as far as the
    /// history so far can tell. Either may be `nowhere`, but not both for the real head.
    [[nodiscard, gnu::always_inline]] std::array<Place, 2> open_exits(Place from,
                                                                      std::uint32_t time) const {
        const auto if_open = [](Place exit, bool is_open) {
            return is_open ? exit : StreetMap::nowhere;
        };
        const Place reserved = reservations_.exit(from, time);
        if (reserved != StreetMap::nowhere) return {if_open(reserved, free_from(reserved) <= time)};

        const auto [by_row, by_column] = map_->exits(from);
        bool is_row_open = is_unclaimed(by_row, time);
        bool is_column_open = is_unclaimed(by_column, time);
        if (keeps_cycle_) {
            is_row_open &= !breaks_cycle(from, by_row, time);
            is_column_open &= !breaks_cycle(from, by_column, time);
        }
        return {if_open(by_row, is_row_open), if_open(by_column, is_column_open)};
    }

    /// The wrong ways that such a head may choose, because their mirrors can be reserved.
    [[nodiscard, gnu::always_inline]] std::array<Place, 2> open_wrong_ways(
        Place from, std::uint32_t time) const {
        if (keeps_cycle_ || reservations_.exit(from, time) != StreetMap::nowhere) return {};
        const auto can_reserve = [&](Step mirror) {
            return is_unclaimed(mirror.to, time) && free_from(mirror.from) < time &&
                   reservations_.exit(mirror.from, time) == StreetMap::nowhere;
        };
        std::array<Place, 2> ways = map_->wrong_ways(from);
        for (Place& way : ways) {
            if (!is_unclaimed(way, time) || !can_reserve(map_->mirror({from, way})))
                way = StreetMap::nowhere;
        }
        return ways;
    }
    [[nodiscard]] std::array<Place, 2> open_wrong_ways() const {
        return open_wrong_ways(head(), now_);
    }

    [[nodiscard]] bool can_enter(Place place) const {
        const auto is_among = [&](std::array<Place, 2> ways) {
            return ways[0] == place || ways[1] == place;
        };
        return is_among(open_exits(head(), now_)) || is_among(open_wrong_ways());
    }

    void enter(Place place) {
        assert(is_free(place));
        const std::uint32_t index = now_++;
        if (index == history_.size()) make_room();
        history_[index] = place;
        overwritten_[index] = std::exchange(free_from_[place], index + length_);
        if (tracks_blocks_at(index)) enter_blocks(index);
        if (index > 0 && !map_->is_street({history_[index - 1], place})) reserve_mirror(index);
    }

    /// Takes these steps, up to the first that is not allowed.
    void follow(std::span<const Place> steps);

    /// Makes this the route, retracing only the part that differs from the present one.
    void set_route(std::span<const Place> wanted);

private:
    /// Food in the spare cell may share its place with the tail. Eating it would hold the tail in
    /// the head's way, so the head passes by the other cell, unless that food is the last.
    [[nodiscard]] bool can_grow(std::uint32_t free_from, std::uint32_t time) const {
        return free_from < time || length_ == map_->area();
    }

    [[nodiscard]] bool is_unclaimed(Place place, std::uint32_t time) const {
        return std::max(free_from(place), reservations_.entry_until(place)) <= time;
    }

    /// A body is part of a cycle through every place as long as it comes back to a block only by
    /// the way that it left, which is when the head's partner is part of it. To come back any other
    /// way would close a ring round some free cells.
    [[nodiscard]] bool breaks_cycle(Place from, Place exit, std::uint32_t time) const {
        return block_free_from(map_->block_entered(from, exit)) > time &&
               free_from(map_->partner(from)) <= time;
    }

    [[nodiscard]] bool tracks_blocks_at(std::uint32_t index) const {
        return keeps_cycle_ || index < start_;
    }

    void enter_blocks(std::uint32_t index);
    void reserve_mirror(std::uint32_t index);
    void go_back_to(std::uint32_t time);
    void make_room();

    const StreetMap* map_;
    bool keeps_cycle_ = false;
    std::uint32_t start_ = 0;  // How much of `history_` is the real body.
    std::uint32_t now_ = 0;    // How much of it is in use.
    std::uint32_t length_ = 0;
    std::vector<Place> history_;
    std::vector<std::uint32_t> free_from_;
    std::vector<std::uint32_t> overwritten_;  // For each step, what `free_from_` held before it.
    std::vector<std::uint32_t> block_free_from_;
    std::vector<std::uint32_t> overwritten_blocks_;  // The same, with two for each step.
    Reservations reservations_;
    std::vector<std::uint8_t> is_food_;  // Bytes, which are quicker to test than bits.
};

}  // namespace serpiente::streets
