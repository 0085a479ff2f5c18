#pragma once

#include <functional>
#include <string>

#include "app/ui/page.hpp"
#include "play/scene.hpp"

namespace serpiente {

using PageVisitor = std::function<void(const std::string& name, const Page&, const Scene&)>;

/// Walks through the game as a player who wins the first few levels, and shows `see` every
/// page, with each of its items selected in turn.
void tour(const std::string& language, const PageVisitor& see);

}  // namespace serpiente
