#pragma once

#include <map>
#include <optional>
#include <vector>

#include "draw/board_view.hpp"
#include "draw/paint/image.hpp"
#include "draw/smooth/effects.hpp"
#include "draw/smooth/style.hpp"

namespace serpiente {

/// The food and the extra, as they are seen. The rules remove a food as the step begins; here it
/// stays until the mouth reaches it, and only then does the next one spring up.
class Larder {
public:
    explicit Larder(const Style& style) : style_(&style) {}

    void update(const Frame& frame, GameWatcher::Change change, Effects& effects, Damage& damage);
    void paint(Canvas canvas);
    [[nodiscard]] bool animating() const { return !fresh_.empty(); }

private:
    struct Morsel {
        Cell cell = 0;
        std::optional<Extra> extra;  // Otherwise it is a food.
        std::int64_t points = 0;
        Direction eaten_going = Direction::none;
    };
    struct Sprout {
        Cell cell = 0;
        std::optional<Time> shown_at;
    };

    void note_step(Effects& effects);
    void remember();
    void swallow(Effects& effects);
    [[nodiscard]] std::vector<Rect> moving_parts() const;
    [[nodiscard]] Vec middle(Cell cell, int side) const;
    [[nodiscard]] float apple_scale() const;
    [[nodiscard]] float growth(Cell cell) const;
    void put_apple(Canvas canvas, Cell cell, float scale);
    void put_extra(Canvas canvas, const Extra& extra, float scale) const;

    const Style* style_;
    Frame frame_;
    std::vector<Cell> food_;  // These three are as they were before the latest step.
    std::optional<Extra> extra_;
    std::array<std::int64_t, max_snakes> scores_{};
    std::vector<Morsel> bitten_;
    std::vector<Sprout> fresh_;
    float breath_ = 0;             // Seconds of play, which time the apples' swelling.
    std::map<int, Image> apples_;  // By size, in quarters of a pixel.
    Footprint footprint_;
};

}  // namespace serpiente
