#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "pilot/view.hpp"

namespace serpiente {

/// A computer player of one snake in one game. The same views always get the same commands.
class Pilot {
public:
    Pilot() = default;
    Pilot(const Pilot&) = delete;
    Pilot& operator=(const Pilot&) = delete;
    virtual ~Pilot() = default;

    /// The command for the next step, for a living snake in a running game. Ask once for each step;
    /// the first may be any step of the game.
    virtual Direction steer(const View& view) = 0;

    /// The cells that it means to pass through, starting with the one that its last command leads
    /// to.
    [[nodiscard]] virtual std::span<const Cell> route() const { return {}; }
};

/// The best player there is for whatever game it finds itself in.
std::unique_ptr<Pilot> make_autopilot();

/// The autopilot's way of playing wherever it has no guarantee.
std::unique_ptr<Pilot> make_explorer();

/// Always takes a shortest way to food. It is the baseline that the others are measured against.
std::unique_ptr<Pilot> make_greedy();

enum class Strength : std::uint8_t { easy, normal, hard };

/// `character` seeds a rival's own whims, which have nothing to do with the game's seed.
std::unique_ptr<Pilot> make_rival(Strength strength, std::uint64_t character);

}  // namespace serpiente
