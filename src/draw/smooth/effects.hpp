#pragma once

#include <string>
#include <vector>

#include "draw/board_view.hpp"

namespace serpiente {

/// Sparks, rising points and confetti. Each is a function of its age, so none needs stepping.
/// Places and speeds are in cells.
class Effects {
public:
    void burst(Vec at, Color color, float strength, Time now);
    void announce(Vec at, std::string text, Time now);
    void celebrate(Point board_size, Time now);
    void clear() { *this = {}; }

    void update(const Frame& frame, Damage& damage);
    /// Drops fly out from under a head, so that they never hide its face.
    void paint_under_snakes(Canvas canvas) const { paint_sparks(canvas, false); }
    void paint_over_snakes(Canvas canvas) const;
    [[nodiscard]] bool animating() const { return !sparks_.empty() || !labels_.empty(); }

private:
    struct Spark {
        Time born;
        float life;  // In seconds.
        Vec start;
        Vec velocity;  // Air slows this to nothing.
        float fall;    // The speed at which it then sinks.
        float size;
        float spin;  // 0 for a round drop; otherwise a fluttering scrap of paper.
        Color color;
    };
    struct Label {
        Time born;
        Vec start;
        std::string text;
        Rect area;
    };

    [[nodiscard]] float age(Time born) const { return seconds(frame_.now - born); }
    void paint_sparks(Canvas canvas, bool paper) const;
    [[nodiscard]] Vec place(const Spark& spark) const;
    [[nodiscard]] Rect box(const Label& label) const;
    [[nodiscard]] float text_size() const;

    Frame frame_;
    std::vector<Spark> sparks_;
    std::vector<Label> labels_;
    Footprint footprint_;
};

}  // namespace serpiente
