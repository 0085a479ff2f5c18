#include "draw/paint/packed_image.hpp"

#include <algorithm>
#include <cstring>

namespace serpiente {

PackedImage::PackedImage(const Image& image) : bounds_(image.bounds()) {
    if (bounds_.empty()) return;
    const auto width = static_cast<std::size_t>(bounds_.w);
    for (int y = 0; y < bounds_.h; ++y) {
        const std::span row(&image.at(0, y), width);
        if (y > 0 && std::memcmp(row.data(), &image.at(0, y - 1), row.size_bytes()) == 0) {
            first_runs_.push_back(first_runs_.back());
            continue;
        }
        first_runs_.push_back(runs_.size());
        for (auto end = row.begin(); end != row.end();) {
            const Color color = *end;
            end = std::find_if(end, row.end(), [color](Color other) { return other != color; });
            runs_.push_back({color, static_cast<int>(end - row.begin())});
        }
    }
    runs_.shrink_to_fit();
}

void PackedImage::copy_to(Canvas canvas, Point corner) const {
    canvas = canvas.scrolled(Point{} - corner);
    const Rect part = bounds_ & canvas.clip();
    if (part.empty()) return;
    for (int y = part.y; y < part.bottom(); ++y) {
        const auto row = static_cast<std::size_t>(y);
        if (y > part.y && first_runs_[row] == first_runs_[row - 1]) {
            std::copy_n(&canvas.at(part.x, y - 1), part.w, &canvas.at(part.x, y));
            continue;
        }
        const Run* run = &runs_[first_runs_[row]];
        while (run->end <= part.x) ++run;
        for (int x = part.x; x < part.right(); ++run) {
            const int end = std::min(run->end, part.right());
            std::fill_n(&canvas.at(x, y), end - x, Color(run->color));
            x = end;
        }
    }
}

}  // namespace serpiente
