#pragma once

#include <vector>

#include "draw/board_view.hpp"

namespace serpiente {

/// While a person's snake heads for a portal, a row of dots leads to the cell where it will come
/// out. The dots stand still, so they are painted only as they come and go.
class PortalTrails {
public:
    void update(const Frame& frame, Damage& damage);
    void paint(Canvas canvas) const;

private:
    struct Trail {
        Point portal;
        Point landing;
        Direction heading = Direction::none;
        int letter = 0;

        /// The places of the dots, in cells.
        [[nodiscard]] std::vector<Vec> dots() const;
        friend bool operator==(const Trail&, const Trail&) = default;
    };

    static std::vector<Trail> find(const Frame& frame);

    Grid grid_;
    float unit_ = 1;  // Pixels in a magnified cell.
    std::vector<Trail> trails_;
    PaintedAreas painted_;
};

}  // namespace serpiente
