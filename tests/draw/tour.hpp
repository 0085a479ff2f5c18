#pragma once

#include <functional>
#include <string>

#include "app/page.hpp"
#include "app/scene.hpp"

namespace serpiente {

using Sight = std::function<void(const std::string& name, const Page&, const Scene&)>;

/// Walks through the game as a player who wins the first few levels, and shows `see` every
/// page, with each of its items selected in turn.
void tour(const std::string& language, const Sight& see);

}  // namespace serpiente
