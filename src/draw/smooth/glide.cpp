#include "draw/smooth/glide.hpp"

#include <limits>

namespace serpiente {
namespace {

constexpr float pushes_per_cell = 4;
constexpr float longest_push = 8;  // In cells. A snake that was farther out than this jumps.

}  // namespace

std::optional<Vec> Spine::point(const Maze& maze, float place) const {
    const float back = std::max(real(front) - place, 0.F);
    const auto index = static_cast<std::size_t>(back);
    const Vec ahead = Vec::of(maze.point(cells[index]));
    const Vec behind = Vec::of(maze.point(cells[std::min(index + 1, cells.size() - 1)]));
    if ((ahead - behind).length() > 1) return std::nullopt;
    return mix(ahead, behind, back - real(index));
}

void Glide::start(const Maze& maze, const Spine& drawn, const Spine& actual, float head,
                  float shift, TimePoint now) {
    Glide next;
    next.head_ = head;
    next.strength_ = 1;
    next.started_at_ = now;
    bool differs = false;
    bool is_pushed = false;
    const float end = std::max(actual.rear(), drawn.rear() - shift);
    for (int i = 0; head - real(i) / pushes_per_cell > end; ++i) {
        const float place = head - real(i) / pushes_per_cell;
        const auto from = drawn.point(maze, place + shift);
        const auto to = actual.point(maze, place);
        if (!from || !to) {
            // A snake cannot slide across an edge or a portal, but the part ahead of one can.
            if (is_pushed && differs) return stop();
            break;
        }
        differs = differs || (*from - *to).length() > 0;
        const float length = next.pushes_.emplace_back(*from - *to + push(place + shift)).length();
        next.reach_ = std::max(next.reach_, length);
        is_pushed = length > 0;
        if (is_pushed) next.rear_ = place;
    }
    if (!differs) return;
    if (is_pushed) next.rear_ = std::numeric_limits<float>::lowest();
    *this = std::move(next);
    if (reach_ > longest_push) stop();
}

/// Past either end of those that were measured, the push stays the same.
Vec Glide::push(float place) const {
    if (!running()) return {};
    const std::size_t last = pushes_.size() - 1;
    const float back = std::clamp((head_ - place) * pushes_per_cell, 0.F, real(last));
    const auto index = static_cast<std::size_t>(back);
    return mix(pushes_[index], pushes_[std::min(index + 1, last)], back - real(index)) * strength_;
}

}  // namespace serpiente
