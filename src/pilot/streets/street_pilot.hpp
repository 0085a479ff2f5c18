#pragma once

#include <memory>

#include "pilot/pilot.hpp"

namespace serpiente::streets {

/// A pilot that keeps to one-way streets and so cannot lose, as docs/autopilot.md explains, or null
/// if that guarantee would not hold from this position. It must steer every step from this one on.
///
/// `effort` scales the search: less is quicker to compute and takes more steps, but is as safe.
std::unique_ptr<Pilot> make_street_pilot(const PlayerView& view, double effort = 1);

}  // namespace serpiente::streets
