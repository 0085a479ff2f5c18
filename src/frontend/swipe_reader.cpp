#include "frontend/swipe_reader.hpp"

namespace serpiente {
namespace {

// Lengths along the path, in points.
constexpr float path_step = 2;
constexpr float slanting_swipe = 28;  // By then, even a slanting one must be decided.
constexpr float leg = 32;
constexpr float corner = 16;  // Left out between two legs, since a finger rounds it off.
constexpr float kept_path = 2 * leg + corner;

constexpr float least_advance = 28;     // Of a leg, in its new direction.
constexpr float corner_cosine = 0.64F;  // Two legs are at least 50 degrees apart.
constexpr float clear_ratio = 1.4F;     // Of a clear swipe's length to its drift.
constexpr Duration rest = 200ms;

}  // namespace

Direction nearest_direction(Vec way) {
    return std::ranges::max(all_directions, {},
                            [way](Direction each) { return dot(way, Vec::of(each)); });
}

std::vector<Direction> SwipeReader::move_to(Vec place, TimePoint now) {
    std::vector<Direction> turns;
    if ((place - path_.back()).length() < path_step) return turns;
    if (last_ != Direction::none && now - moved_at_ > rest) {
        path_ = {path_.back()};
        last_ = Direction::none;
    }
    moved_at_ = now;

    for (Vec way = place - path_.back(); way.length() >= path_step; way = place - path_.back()) {
        path_.push_back(path_.back() + way * (path_step / way.length()));
        if (real(path_.size() - 1) * path_step > kept_path) path_.pop_front();
        const Direction turn = last_ == Direction::none ? first_turn() : later_turn();
        if (turn != Direction::none) turns.push_back(last_ = turn);
    }
    return turns;
}

Direction SwipeReader::lift() const {
    const Vec way = path_.back() - path_.front();
    return last_ == Direction::none && way.length() >= least_ ? nearest_direction(way)
                                                              : Direction::none;
}

Direction SwipeReader::first_turn() const {
    const Vec way = path_.back() - path_.front();
    const Vec axis = Vec::of(nearest_direction(way));
    const bool is_clear = dot(way, axis) >= clear_ratio * std::abs(dot(way, axis.across()));
    const float needed = is_clear ? least_ : std::max(least_, slanting_swipe);
    return way.length() >= needed ? nearest_direction(way) : Direction::none;
}

Direction SwipeReader::later_turn() const {
    const Vec recent = path_.back() - behind(leg);
    const Direction turn = nearest_direction(recent);
    if (turn == last_ || dot(recent, Vec::of(turn)) < least_advance) return Direction::none;

    // A path too short to have an earlier leg was going the way of its last turn.
    Vec earlier = behind(leg + corner) - behind(kept_path);
    if (earlier.length() < corner / 2) earlier = Vec::of(last_);
    const bool is_corner =
        dot(recent, earlier) <= corner_cosine * recent.length() * earlier.length();
    return is_corner ? turn : Direction::none;
}

Vec SwipeReader::behind(float distance) const {
    const auto steps = static_cast<std::size_t>(distance / path_step);
    return steps < path_.size() ? path_[path_.size() - 1 - steps] : path_.front();
}

}  // namespace serpiente
