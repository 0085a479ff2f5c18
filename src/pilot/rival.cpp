#include "pilot/rival.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/chance.hpp"
#include "pilot/appetite.hpp"

namespace serpiente {

Direction Rival::steer(const View& view) {
    future_.reset(view);
    look(future_);

    // Between equal marks, it goes straight on; and otherwise turns as the whim takes it.
    Direction best = Direction::none;
    std::pair best_rank{std::numeric_limits<int>::min(), 0};
    for (const Direction direction : all_directions) {
        const Move move = view.foresee(direction);
        if (move.direction != direction || move.crash != Crash::none) continue;
        const int liking = direction == view.self().heading
                               ? 100
                               : whim(view, -static_cast<int>(bits(direction)), 100);
        const std::pair rank{mark(future_, {direction, move.target}), liking};
        if (rank <= best_rank) continue;
        best = direction;
        best_rank = rank;
    }
    return best;
}

int Rival::whim(const View& view, int topic, int count) const {
    const Hash hash = Hash().add_all(character_, view.steps(), topic);
    return static_cast<int>(hash.value() % static_cast<unsigned>(count));
}

Direction Rival::way_to_meal(const Future& future) {
    // Trying the present heading first keeps its lines straight.
    const auto meals = find_meals(future, scout_, {sight, 0, ordinal(future.heading())}, 1);
    return meals.empty() ? Direction::none : meals.front().front().direction;
}

int Rival::room_after(Future& future, Stride move) {
    if (!future.go(move.direction)) return 0;
    const bool is_free = escapes_.find(future, {.limit = sight}).has_value();
    future.rewind();
    return is_free ? int{sight} : std::min(escapes_.room(), int{sight} - 1);
}

std::unique_ptr<Pilot> make_rival(Strength strength, std::uint64_t character) {
    if (strength == Strength::easy) return make_easy_rival(character);
    if (strength == Strength::normal) return make_normal_rival(character);
    return make_hard_rival(character);
}

}  // namespace serpiente
