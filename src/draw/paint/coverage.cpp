#include "draw/paint/coverage.hpp"

#include <utility>

namespace serpiente {

Coverage::Coverage(std::span<const Vec> corners, Rect area)
    : area_(area),
      stride_(area.w + 1),
      changes_(static_cast<std::size_t>(stride_ * area.h)),
      crossed_(static_cast<std::size_t>(area.h), {.begin = area.w, .end = 0}),
      cover_(static_cast<std::size_t>(area.w)) {
    const Vec left{real(area.x), 0};
    for (Vec last = corners.back(); const Vec corner : corners)
        add_edge(std::exchange(last, corner) - left, corner - left);
}

Coverage::Row Coverage::row(int y) {
    const int row = y - area_.y;
    const auto [begin, end] = crossed_[static_cast<std::size_t>(row)];
    const float* changes = changes_.data() + std::ptrdiff_t{row} * stride_;
    std::uint8_t* cover = cover_.data();
    float sum = 0;
    for (int x = begin; x < end; ++x) {
        sum += changes[x];
        cover[x - begin] = static_cast<std::uint8_t>(std::min(255 * std::abs(sum) + 0.5F, 255.F));
    }
    return {area_.x + begin, {cover, static_cast<std::size_t>(std::max(end - begin, 0))}};
}

/// An edge that goes down adds to the cover on its right, and one that goes up takes that away.
void Coverage::add_edge(Vec from, Vec to) {
    const float sign = from.y < to.y ? 1 : -1;
    if (sign < 0) std::swap(from, to);
    if (to.y - from.y < 1e-6F) return;
    const float slope = (to.x - from.x) / (to.y - from.y);
    const auto x_at = [&](float y) {
        return std::clamp(from.x + slope * (y - from.y), 0.F, real(area_.w) - 0.25F);
    };
    const int first = std::max(area_.y, static_cast<int>(std::floor(from.y)));
    for (int y = first; y < area_.bottom() && real(y) < to.y; ++y) {
        const float top = std::max(from.y, real(y));
        const float bottom = std::min(to.y, real(y + 1));
        const float enters = x_at(top);
        const float leaves = x_at(bottom);
        add_crossing(y - area_.y, std::min(enters, leaves), std::max(enters, leaves),
                     sign * (bottom - top));
    }
}

/// Notes the part of an edge that is within one row.
void Coverage::add_crossing(int row, float left, float right, float height) {
    const int first = static_cast<int>(left);
    const int last = static_cast<int>(right);
    float* changes = changes_.data() + std::ptrdiff_t{row} * stride_;
    const float per_pixel = first == last ? 0 : height / (right - left);
    for (int x = first; x <= last; ++x) {
        const float from = std::max(left, real(x));
        const float to = std::min(right, real(x + 1));
        const float share = first == last ? height : per_pixel * (to - from);
        // This pixel changes only on the edge's right. The next has the rest of the change.
        const float on_left = (from + to) / 2 - real(x);
        changes[x] += share * (1 - on_left);
        changes[x + 1] += share * on_left;
    }
    Crossed& crossed = crossed_[static_cast<std::size_t>(row)];
    crossed = {std::min(crossed.begin, first), std::max(crossed.end, last + 1)};
}

}  // namespace serpiente
