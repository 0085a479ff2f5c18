#pragma once

#include <string>
#include <vector>

#include "draw/board_view.hpp"
#include "draw/paint/image.hpp"

namespace serpiente {

/// Particle effects: bursts of drops, rising points and confetti. Each is a function of its age, so
/// none needs stepping. Places and speeds are in cells.
class Effects {
public:
    void add_burst(Vec at, Color color, float strength, TimePoint now);
    /// Chips that tumble from something that has broken.
    void add_debris(Vec at, Color color, int count, TimePoint now);
    /// The points for a meal, unless there are none.
    void add_points(Vec at, int points, Direction eater_heading, TimePoint now);
    void add_confetti(Point board_size, TimePoint now);

    void update(const Frame& frame, Damage& damage);
    /// Drops and chips fly out from under a head, so that they never hide its face.
    void paint_under_snakes(Canvas canvas) const { paint_particles(canvas, false); }
    void paint_over_snakes(Canvas canvas) const;
    [[nodiscard]] bool animating() const { return !particles_.empty() || !labels_.empty(); }

private:
    struct Particle {
        TimePoint born;
        float life;  // In seconds.
        Vec start;
        Vec velocity;  // Air slows this to nothing.
        float fall;    // The speed at which it then sinks.
        float size;
        float spin;  // 0 for a round drop; otherwise it is confetti or a chip.
        Color color;
        bool over_snakes = false;
        Vec pixel;  // Where it is on this frame.
    };
    struct Label {
        TimePoint born;
        Vec start;
        std::string text;
        Rect area;
        Image image;
    };

    [[nodiscard]] float age(TimePoint born) const { return seconds(frame_.now - born); }
    void paint_particles(Canvas canvas, bool over_snakes) const;
    [[nodiscard]] Rect box(const Label& label) const;
    [[nodiscard]] float text_size() const;

    Frame frame_;
    std::vector<Particle> particles_;
    std::vector<Label> labels_;
    PaintedAreas painted_;
};

}  // namespace serpiente
