#pragma once

#include <span>
#include <vector>

#include "pilot/streets/street_map.hpp"

namespace serpiente::streets {

/// Loops that pass through every place once, of which one holds a whole body. A head can follow its
/// own loop for ever, and reaches the others by splicing them in.
class Loops {
public:
    /// The map must outlive them. The body runs from tail to head, by streets and wrong ways.
    Loops(const StreetMap& map, std::span<const Place> body);

    /// The head's next place. If another loop touches the step there, it is spliced in first. The
    /// body is on no other loop, so that only puts more free cells ahead of the head.
    Place advance(Place head);

    /// They do unless a step is neither a street nor a wrong way, or a mirror is in another's way.
    [[nodiscard]] bool exist() const { return exist_; }

private:
    void link(Step step);
    void mark_loop(Place place);

    const StreetMap* map_;
    std::vector<Place> next_;
    std::vector<bool> is_entered_;
    std::vector<bool> is_on_snakes_loop_;
    bool exist_ = true;
};

}  // namespace serpiente::streets
