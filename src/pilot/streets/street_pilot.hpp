#pragma once

#include <memory>

#include "pilot/pilot.hpp"
#include "pilot/streets/weights.hpp"

namespace serpiente::streets {

/// A pilot that keeps to one-way streets and so cannot lose, as docs/autopilot.md explains, or null
/// if that guarantee would not hold from this position. It must steer every step from this one on.
/// With two odd sides and rules other than `pure`, the guarantee leaves out the last cell.
std::unique_ptr<Pilot> make_street_pilot(const PlayerView& view, const Tuning& tuning = {});

}  // namespace serpiente::streets
