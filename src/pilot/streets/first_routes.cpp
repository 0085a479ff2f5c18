#include "pilot/streets/first_routes.hpp"

#include <algorithm>
#include <utility>

namespace serpiente::streets {
namespace {

/// Loops along the streets that pass through every cell once, one of them holding the whole body.
///
/// Two partners share two exits, so if both leave along their rows, or both along their columns,
/// each exit is entered once. Any such choice for every pair therefore makes loops. Changing the
/// choice for partners on two different loops splices those into one.
class Loops {
public:
    explicit Loops(const Trail& trail)
        : map_(&trail.map()), by_column_(map_->places()), joined_(map_->places()) {
        for (Place place = 0; place < map_->places(); ++place) {
            if (map_->is_floor(place)) by_column_[place] = !map_->is_floor(map_->exits(place)[0]);
        }
        const auto body = trail.places();
        for (std::size_t i = 0; i + 1 < body.size(); ++i) {
            if (next(body[i]) != body[i + 1]) switch_exits(body[i]);
        }
        join(trail.head());
    }

    /// The next place on the snake's loop, after splicing in any other loop that passes here.
    /// The body is on no other loop, so a splice only puts more free cells ahead of the head.
    Place advance(Place place) {
        const Place partner = map_->partner(place);
        if (map_->is_floor(partner) && !joined_[partner]) {
            join(partner);
            switch_exits(place);
        }
        return next(place);
    }

private:
    [[nodiscard]] Place next(Place place) const {
        return map_->exits(place)[by_column_[place] ? 1 : 0];
    }
    void switch_exits(Place place) {
        by_column_[place].flip();
        by_column_[map_->partner(place)].flip();
    }
    void join(Place place) {
        for (; !joined_[place]; place = next(place)) joined_[place] = true;
    }

    const StreetMap* map_;
    std::vector<bool> by_column_;
    std::vector<bool> joined_;  // Whether a place is on the snake's loop.
};

}  // namespace

std::optional<Route> direct_route(const Trail& trail, Dice& dice) {
    constexpr Place unreached = 0;  // A corner of the ring.
    std::vector<Place> came_from(trail.map().places(), unreached);
    came_from[trail.head()] = trail.head();

    std::vector<Place> wave{trail.head()};
    std::vector<Place> next_wave;
    for (std::uint32_t size = trail.size(); !wave.empty(); ++size) {
        // Ties go to whichever is first in the wave, so this varies the route.
        if (dice.one_in(4)) std::ranges::reverse(wave);
        for (const Place from : wave) {
            for (const Place to : trail.map().exits(from)) {
                if (came_from[to] != unreached || trail.free_from(to) > size) continue;
                came_from[to] = from;
                next_wave.push_back(to);
                if (!trail.is_food(to)) continue;

                Route route;
                for (Place at = to; at != trail.head(); at = came_from[at]) route.push_back(at);
                std::ranges::reverse(route);
                return route;
            }
        }
        std::swap(wave, next_wave);
        next_wave.clear();
    }
    return std::nullopt;
}

Route sure_route(const Trail& trail) {
    Loops loops(trail);
    Route route{loops.advance(trail.head())};
    while (!trail.is_food(route.back())) route.push_back(loops.advance(route.back()));
    return route;
}

}  // namespace serpiente::streets
