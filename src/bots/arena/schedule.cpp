#include "bots/arena/schedule.hpp"

#include <algorithm>
#include <numeric>

#include "core/hash.hpp"

namespace serpiente {

Schedule::Schedule(std::size_t bots, int games, bool duels) : rounds_(games) {
    if (!duels) {
        std::vector<std::size_t>& all = groups_.emplace_back(bots);
        std::iota(all.begin(), all.end(), 0);
        return;
    }
    for (std::size_t first = 0; first < bots; ++first) {
        for (std::size_t second = first + 1; second < bots; ++second)
            groups_.push_back({first, second});
    }
}

Schedule::Entry Schedule::at(int game) const {
    const std::size_t round = static_cast<std::size_t>(game) / groups_.size();
    std::vector<std::size_t> bots = groups_[static_cast<std::size_t>(game) % groups_.size()];

    // Moving everyone on by a seat would keep the same neighbours, so after each lap they are
    // shuffled.
    const std::size_t lap = round / bots.size();
    for (std::size_t i = 2; lap > 0 && i < bots.size(); ++i)
        std::swap(bots[i], bots[1 + Hash().add_all(lap, i).value() % i]);
    std::ranges::rotate(bots, bots.begin() + static_cast<std::ptrdiff_t>(round % bots.size()));
    return {static_cast<int>(round), std::move(bots)};
}

}  // namespace serpiente
