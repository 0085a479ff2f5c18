#include "pilot/path_search.hpp"

#include <algorithm>
#include <array>

namespace serpiente {

Walk PathSearch::walk_to(const Visit& visit) const {
    Walk walk;
    for (const Visit* at = &visit; at->steps > 0; at = &visits_[at->from]) walk.push_back(at->step);
    std::ranges::reverse(walk);
    return walk;
}

void PathSearch::expand(const Lookahead& lookahead, const Options& options, std::uint32_t index) {
    const Visit here = visits_[index];
    const int steps = here.steps + 1;

    std::array<WalkStep, 3> open;
    std::size_t count = 0;
    for (unsigned i = 0; i < all_directions.size(); ++i) {
        const Direction direction =
            all_directions[(i + options.first_direction) % all_directions.size()];
        const auto landing = lookahead.next(here.step, direction);
        if (!landing) continue;
        const Cell cell = *landing;
        const int wait = lookahead.steps_until_free(cell, options.margin);
        if (wait > 0 && wait + here.growth > steps) continue;
        if (index == 0 && options.avoid_heads && lookahead.is_contested(cell)) continue;
        open[count++] = {direction, cell};
    }

    const int contacts = here.contacts + static_cast<int>(open.size() - count);
    for (const WalkStep& step : std::span(open).first(count)) {
        std::uint32_t& seen = index_of_[step.cell];
        if (seen == 0 || seen >= visits_.size() || visits_[seen].step.cell != step.cell) {
            seen = static_cast<std::uint32_t>(visits_.size());
            visits_.emplace_back();
        } else if (visits_[seen].steps < steps || visits_[seen].contacts >= contacts) {
            continue;
        }
        const int growth = std::min(here.growth + lookahead.growth_at(step.cell), max_growth);
        visits_[seen] = {step, index, steps, growth, contacts};
    }
}

}  // namespace serpiente
