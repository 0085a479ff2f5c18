#pragma once

#include <functional>

#include "app/app.hpp"

namespace serpiente {

/// How long the computer may play on before the front end has a turn to draw and to read input.
inline constexpr Duration catch_up_budget = 24ms;

/// Advances the app until it has done all that is due by `now`, or `clock` says that the budget is
/// spent. A fast game has many steps due in each frame, and takes only some of them in each call.
inline void catch_up(App& app, TimePoint now, const std::function<TimePoint()>& clock) {
    const TimePoint give_up = clock() + catch_up_budget;
    do {
        app.advance(now);
    } while (app.deadline().value_or(TimePoint::max()) <= now && clock() < give_up);
}

}  // namespace serpiente
