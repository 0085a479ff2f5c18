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
            const int apart = area.area() + other->area() + cost_of_a_part;
            if (both.area() > apart && parts_.size() < most_parts) {
                ++other;
            } else {
                area = both;
                parts_.erase(other);
                other = parts_.begin();
            }
        }
        for (Rect& other : parts_) {
            area = trimmed(area, other);
            other = trimmed(other, area);
        }
        parts_.push_back(area);
        std::erase_if(parts_, [](Rect part) { return part.empty(); });
    }

    void add_all() { parts_ = {picture_}; }

    [[nodiscard]] std::span<const Rect> parts() const { return parts_; }

private:
    static constexpr std::size_t most_parts = 96;
    static constexpr int cost_of_a_part = 600;  // In pixels, besides its own.

    /// `part` without an end that lies wholly under `cover`, and so would be painted twice.
    static Rect trimmed(Rect part, Rect cover) {
        const Rect shared = part & cover;
        if (shared.empty()) return part;
        if (shared.w == part.w && shared.y == part.y) {
            part.cut_top(shared.h);
        } else if (shared.w == part.w && shared.bottom() == part.bottom()) {
            part.cut_bottom(shared.h);
        } else if (shared.h == part.h && shared.x == part.x) {
            part.cut_left(shared.w);
        } else if (shared.h == part.h && shared.right() == part.right()) {
            part.cut_right(shared.w);
        }
        return part;
    }

    Rect picture_;
    std::vector<Rect> parts_;
};

/// Where something that moves was last painted, so that it can be erased.
class PaintedAreas {
public:
    /// Damages the old places and the new.
    void move_to(std::vector<Rect> places, Damage& damage) {
        for (const Rect place : places) damage.add(place);
        for (std::size_t i = 0; i < places_.size(); ++i) {
            if (i >= places.size() || places_[i] != places[i]) damage.add(places_[i]);
        }
        places_ = std::move(places);
    }

private:
    std::vector<Rect> places_;
};

}  // namespace serpiente
