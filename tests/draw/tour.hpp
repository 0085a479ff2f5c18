#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "app/ui/page.hpp"
#include "play/scene.hpp"

namespace serpiente {

using PageVisitor = std::function<void(const std::string& name, const Page&, const Scene&)>;

/// What the pages of a tour are made for. The tour itself always finds its way with keys.
enum class Device : std::uint8_t { desktop, finger, gamepad, terminal };

/// Walks through the game as a player who wins the first few levels, and shows `see` every
/// page, with each of its items selected in turn.
void tour(const std::string& language, const PageVisitor& see, Device device = Device::desktop);

}  // namespace serpiente
