#include "pilot/rival.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/chance.hpp"
#include "pilot/appetite.hpp"

namespace serpiente {

Direction Rival::steer(const View& view) {
    future_.reset(view);
    int meals = 0;
    for (const Snake& snake : view.snakes()) meals += snake.foods_eaten;
    if (std::exchange(meals_seen_, meals) != meals) last_meal_ = view.steps();
    look(future_);

    // Between equal marks, it goes straight on; and otherwise turns as the whim takes it.
    Direction best = Direction::none;
    std::pair best_rank{std::numeric_limits<int>::min(), 0};
    for (const Direction direction : all_directions) {
        const Move move = view.foresee(direction);
        if (move.direction != direction || move.crash != Crash::none) continue;
        const int liking = direction == view.self().heading
                               ? 100
                               : whim(view, turning + static_cast<int>(ordinal(direction)), 100);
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
    return way_to_nearest(future, scout_, {.limit = sight, .twist = ordinal(future.heading())});
}

int Rival::famine(const View& view) const {
    return (view.steps() - last_meal_) / (view.maze().width() + view.maze().height());
}

bool Rival::gives_way(const Future& future, int stubbornness) {
    const View& view = future.view();
    const bool is_stand_off = std::ranges::any_of(all_directions, [&](Direction direction) {
        const Cell cell = view.foresee(direction).target;
        return worth(view, cell, 1) > 0 && future.is_contested(cell);
    });

    // They can also guard a food from further off. That shows only in nobody eating.
    const int odds = is_stand_off ? stubbornness : yields_in_famine_one_in;
    if ((is_stand_off || famine(view) > 0) && whim(view, yielding, odds) == 0) {
        giving_way_until_ = view.steps() + shortest_sulk + whim(view, sulking, shortest_sulk + 1);
    }
    return view.steps() < giving_way_until_;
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
