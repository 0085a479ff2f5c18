#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "learn/action_mask.hpp"
#include "learn/observer.hpp"

namespace serpiente {

/// Gives what the first snake sees, as Observer does, for games that have no `needs_details`. It
/// copies the bare maze and draws the snakes and items on that, which is far quicker while they are
/// few.
class SparseObserver {
public:
    /// The observer must outlive it, and show no details.
    explicit SparseObserver(const Observer& observer);

    /// Writes the observation, and returns what `action_mask` would.
    [[nodiscard]] ActionMask observe(const Game& game, std::span<std::uint8_t> out) const;

private:
    void draw_grid(const Game& game, std::span<std::uint8_t> grid) const;
    void draw_view(const Game& game, std::uint8_t* view) const;

    const Observer* observer_;
    std::vector<ContentCode> bare_maze_;
    /// The place in the view of a slot that comes this far after its corner. A slot that is out of
    /// sight gets the centre, which is drawn last, so that drawing needs no test.
    std::vector<std::uint8_t> places_;
};

}  // namespace serpiente
