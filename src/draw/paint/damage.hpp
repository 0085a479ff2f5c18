#pragma once

#include <span>
#include <vector>

#include "draw/paint/geometry.hpp"

// Source: XSnake, whose `DibujaBloque` and `RedibujaPantalla` also draw only what has changed.

namespace serpiente {

/// The parts of a picture that must be painted again, often called dirty rectangles.
class Damage {
public:
    explicit Damage(Rect picture) : picture_(picture) {}

    /// Rectangles are joined where that costs less than painting them apart.
    void add(Rect area) {
        area = area & picture_;
        if (area.empty()) return;
        for (auto other = parts_.begin(); other != parts_.end();) {
            const Rect both = area | *other;
            if (both.area() > area.area() + other->area() && parts_.size() < most_parts) {
                ++other;
            } else {
                area = both;
                parts_.erase(other);
                other = parts_.begin();
            }
        }
        parts_.push_back(area);
    }

    void add_all() { parts_ = {picture_}; }

    [[nodiscard]] std::span<const Rect> parts() const { return parts_; }

private:
    static constexpr std::size_t most_parts = 96;

    Rect picture_;
    std::vector<Rect> parts_;
};

/// Where something that moves was last painted, so that it can be erased.
class PaintedAreas {
public:
    /// Damages the old places and the new.
    void move_to(std::vector<Rect> places, Damage& damage) {
        for (const Rect place : places) damage.add(place);
        for (const Rect place : places_) damage.add(place);
        places_ = std::move(places);
    }

private:
    std::vector<Rect> places_;
};

}  // namespace serpiente
