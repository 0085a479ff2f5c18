#include "pilot/scout.hpp"

#include <algorithm>
#include <array>

namespace serpiente {

Walk Scout::walk_to(const Visit& visit) const {
    Walk walk;
    for (const Visit* at = &visit; at->steps > 0; at = &visits_[at->from]) {
        walk.push_back(at->stride);
    }
    std::ranges::reverse(walk);
    return walk;
}

void Scout::begin(const Future& future) {
    places_.resize(future.view().maze().cell_count());
    visits_.assign(1, {.stride = {future.heading(), future.head()}});
}

void Scout::expand(const Future& future, const Options& options, std::uint32_t index) {
    const Maze& maze = future.view().maze();
    const Visit here = visits_[index];
    const int steps = here.steps + 1;

    std::array<Stride, 3> open;
    std::size_t count = 0;
    for (unsigned i = 0; i < all_directions.size(); ++i) {
        const Direction direction = all_directions[(i + options.twist) % all_directions.size()];
        if (direction == !here.stride.direction) continue;
        const Cell cell = maze.next(here.stride.cell, direction);
        const int wait = future.wait(cell, options.margin);
        if (wait > 0 && wait + here.gained > steps) continue;
        if (index == 0 && options.wary && future.is_contested(cell)) continue;
        open[count++] = {direction, cell};
    }

    const int snugness = here.snugness + static_cast<int>(open.size() - count);
    for (const Stride& stride : std::span(open).first(count)) {
        std::uint32_t& place = places_[stride.cell];
        const bool is_new =
            place == 0 || place >= visits_.size() || visits_[place].stride.cell != stride.cell;
        if (is_new) {
            place = static_cast<std::uint32_t>(visits_.size());
            visits_.emplace_back();
        } else if (visits_[place].steps < steps || visits_[place].snugness >= snugness) {
            continue;
        }
        const int gained = std::min(here.gained + future.gain(stride.cell), max_growth);
        visits_[place] = {stride, index, steps, gained, snugness};
    }
}

}  // namespace serpiente
