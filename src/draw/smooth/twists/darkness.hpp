#pragma once

#include <vector>

#include "draw/board_view.hpp"
#include "draw/paint/image.hpp"

namespace serpiente {

/// The twist `dark`. Outside a circle of light round each head, it paints a dim copy of the bare
/// ground over the board, so nothing that is there can show through.
class Darkness {
public:
    void update(const Frame& frame, GameChange change, Damage& damage);

    /// `ground` has its corner at `corner`, and covers the clip.
    void paint(Canvas canvas, const Image& ground, Point corner, Color shade) const;

    /// How much of an item in this cell shows by the heads' light, from 0 to 1.
    [[nodiscard]] float visibility(Cell cell) const;

    /// How bright it is at a place measured in cells, from 0 to 1.
    [[nodiscard]] float light_at(Vec place) const;

private:
    /// In cells. The light fades out over half a cell on each side of its radius.
    struct Light {
        float x = 0;
        float y = 0;
        float radius = 0;

        [[nodiscard]] float depth_of(Vec place) const {
            return radius - (place - Vec{x, y}).length();
        }
        friend bool operator==(const Light&, const Light&) = default;
    };
    /// A head as a step left it.
    struct Source {
        Cell cell = 0;
        float radius = 0;
    };

    static float depth_in(const std::vector<Light>& lights, Vec place);
    static float brightness_in(const std::vector<Light>& lights, Vec place);
    void add_head_light(Source from, Source to);
    void add_lights_past_portals(const Snake& snake);
    void add_light(Vec centre, float radius);
    void damage_changes(const std::vector<Light>& before, Damage& damage) const;

    Frame frame_;
    float ground_share_ = 1;  // How much of the ground shows in the dark; 1 if there is no dark.
    PerSnake<Source> last_sources_{};
    PerSnake<Source> sources_{};
    std::vector<Light> lights_;
};

}  // namespace serpiente
