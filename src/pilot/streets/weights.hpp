#pragma once

#include <array>
#include <cstdint>

#include "core/direction.hpp"

namespace serpiente::streets {

/// What goes into the cost of a route. `RouteScorer` and `Compactness` say how each is measured.
enum class Weight : std::uint8_t {
    step,         ///< Each step of the route.
    wrong_way,    ///< Each that goes the wrong way, besides.
    next_food,    ///< The mean way to a free cell afterwards.
    later_food,   ///< The same without the oldest part of the body, for the foods after that.
    latest_food,  ///< And without more of it.
    later_cut,    ///< The share of the body that `later_food` leaves out.
    latest_cut,   ///< The share that `latest_food` does.
    contact,      ///< A reward for body that lies against body.
    partner,      ///< For body that takes both of two partners, and so blocks no free cell.
    wall,         ///< For body that lies against the border.
    outer,        ///< For body that lies far from the middle.
    side,         ///< For body on the side of the field where most of it is.
    crowd,        ///< For body that has more of it within a few cells.
    temperature,  ///< How much worse a route the search will accept, at first.
};

struct Weights {
    std::array<double, static_cast<std::size_t>(Weight::temperature) + 1> values{};

    double& operator[](Weight weight) { return values[static_cast<std::size_t>(weight)]; }
    double operator[](Weight weight) const { return values[static_cast<std::size_t>(weight)]; }
};

/// Weights for a 30×30 field, at evenly spaced fills from empty to full.
using WeightTable = std::array<Weights, 6>;

/// The table that bench_tuner found.
extern const WeightTable tuned_weights;

/// The weights for a snake that covers the share `fill` of a field.
Weights weights_for(const WeightTable& table, Point size, double fill);

/// How the planner searches. This decides how quick a game is, and never whether it is won.
struct Tuning {
    double effort = 1;  ///< Scales the work that a plan may take.
    WeightTable weights = tuned_weights;
};

}  // namespace serpiente::streets
