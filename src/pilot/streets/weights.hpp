#pragma once

#include <array>
#include <cstdint>

#include "core/direction.hpp"

namespace serpiente::streets {

/// What goes into the cost of a route. `RouteScorer`, `Compactness` and `place_rewards` say how
/// each is measured. Those from `later_food` on grow with the field.
enum class Weight : std::uint8_t {
    step,           ///< Each step of the route.
    wrong_way,      ///< Each that goes the wrong way, besides.
    next_food,      ///< The mean way to a free cell afterwards.
    later_food,     ///< The same without the oldest part of the body, for the foods after that.
    latest_food,    ///< And without more of it.
    contact,        ///< A reward for body that lies against body.
    stale_contact,  ///< What that loses when one of the two is much older.
    diagonal,       ///< A reward for body that meets body at a corner.
    partner,      ///< A further reward if the two are partners, which together block no free cell.
    wall,         ///< A reward for body that lies against the border.
    outer,        ///< A reward for body that lies far from the middle.
    side,         ///< A reward for body on the side of the field where most of it is.
    far_wall,     ///< What `wall` loses on that side, and gains on the opposite one.
    crowd,        ///< A reward for body that has more of it within a few cells.
    close_crowd,  ///< The same within a cell or two.
    near_food,    ///< A cost for body near the food, where the next route will want room.
    near_head,    ///< A cost for body near where the route starts.
    near_tail,    ///< A cost for body near the tail, where room is about to open.
    ring,         ///< What the beam search charges for closing a ring round free cells.
    temperature,  ///< How much worse a route the search will accept, at first.
};

inline constexpr std::size_t weight_count = static_cast<std::size_t>(Weight::temperature) + 1;

struct Weights {
    std::array<float, weight_count> values{};

    float& operator[](Weight weight) { return values[static_cast<std::size_t>(weight)]; }
    float operator[](Weight weight) const { return values[static_cast<std::size_t>(weight)]; }
};

/// A weight on a 30×30 field, at evenly spaced fills from empty to full.
using WeightByFill = std::array<float, 6>;

/// A row for each `Weight`, in order.
using WeightTable = std::array<WeightByFill, weight_count>;

/// The table that was found by playing. docs/autopilot.md says how.
extern const WeightTable tuned_weights;

/// The weights for a snake that covers the share `fill` of a field.
Weights weights_for(const WeightTable& table, Point size, double fill);

/// How the planner searches. This decides how quick a game is, and never whether it is won.
struct Tuning {
    double effort = 1;  ///< Scales the work that a plan may take.
    WeightTable weights = tuned_weights;

    /// On a field as small as this, a frame has time to try each meal on several layouts.
    std::uint32_t largest_area_to_lay_again = 100;
};

}  // namespace serpiente::streets
