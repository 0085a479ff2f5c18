#pragma once

#include <string>
#include <vector>

#include "draw/theme.hpp"

namespace serpiente {

/// A name by each snake's head, while the game stands still and for its first moments.
class NameTags {
public:
    void update(const Frame& frame, const BoardView& view, Damage& damage);
    void paint(Canvas canvas, const Palette& palette) const;

private:
    struct Tag {
        std::string name;
        Color color;
        Rect area;
        Direction towards_head = Direction::down;

        [[nodiscard]] Rect bounds() const { return area.grown(area.h / 3 + 2); }
        friend bool operator==(const Tag&, const Tag&) = default;
    };

    static std::vector<Tag> place(const Frame& frame, const BoardView& view);

    std::vector<Tag> tags_;
};

}  // namespace serpiente
