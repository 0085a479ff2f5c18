#include "draw/smooth/body_gradient.hpp"

#include <functional>

namespace serpiente {
namespace {

constexpr float shortest_gradient = 4;  // In cells. A shorter snake shows only the start of it.
constexpr float tone_exponent = 0.7F;   // Below 1, so that tones change fastest behind the head.
constexpr int longest_stride = 8;

}  // namespace

void BodyGradient::reset(const std::vector<Segment>& body) {
    cells_.clear();
    for (const Segment& part : body) cells_.push_back(part.cell);
}

void BodyGradient::advance(Cell head, int length) {
    cells_.push_front(head);
    while (std::ssize(cells_) > length) cells_.pop_back();
}

std::vector<Cell> BodyGradient::set_levels(int head, int count) {
    const bool same_levels = count == levels();
    boundaries_.resize(static_cast<std::size_t>(count));
    const int length = static_cast<int>(cells_.size());
    // Far apart, boundaries move seldom and by several cells, which makes fewer rectangles.
    const int stride = std::clamp(length / 60, 1, longest_stride);
    std::vector<Cell> changed;
    for (int level = 0; int& boundary : boundaries_) {
        const float tone = (real(level++) + 0.5F) / real(count);
        const float behind = real(length - 1) * std::pow(tone, 1 / tone_exponent);
        const int moved = stride * rounded(std::floor((real(head) - behind) / real(stride)));
        if (same_levels && moved != boundary) {
            const int last = std::min(head - std::min(moved, boundary), length - 1);
            for (int back = std::max(head - std::max(moved, boundary), 0); back <= last; ++back)
                changed.push_back(cells_[static_cast<std::size_t>(back)]);
        }
        boundary = moved;
    }
    return changed;
}

float BodyGradient::tone(const BodyPath& path, const PathPiece& piece, float t) const {
    const int centre = piece.track.entered;
    if (levels() > 0) return mix(tone_after(centre - 1), tone_after(centre), saturate(t + 0.5F));
    const float length = std::max(path.head - path.tail, shortest_gradient);
    return std::pow(saturate((path.head - real(centre) - t) / length), tone_exponent);
}

/// The tone where the cell at this place meets the next one towards the head.
float BodyGradient::tone_after(int place) const {
    const auto end = std::ranges::lower_bound(boundaries_, place, std::greater{});
    return real(end - boundaries_.begin()) / real(levels());
}

}  // namespace serpiente
