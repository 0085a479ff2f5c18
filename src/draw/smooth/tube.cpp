#include "draw/smooth/tube.hpp"

namespace serpiente {
namespace {

constexpr int tile_size = 128;  // Large pictures go in tiles, so that the distances stay in cache.
constexpr float far_away = 1000;

/// The distance from each pixel of an area to the tube's surface: negative inside.
class Distances {
public:
    explicit Distances(Rect area)
        : area_(area), values_(static_cast<std::size_t>(area.area()), far_away) {}

    /// The distances from (x, y) rightwards.
    [[nodiscard]] float* from(int x, int y) {
        return values_.data() + std::ptrdiff_t{y - area_.y} * area_.w + (x - area_.x);
    }

    void add(const Link& link) {
        const Rect part = link.bounds() & area_;
        if (part.empty()) return;
        const Vec along = link.to.centre - link.from.centre;
        const Vec scaled = along * (1 / std::max(dot(along, along), 1e-6F));
        const Vec start = link.from.centre - Vec{0.5F, 0.5F};
        const float first = link.from.radius;
        const float last = link.to.radius;
        for (int y = part.y; y < part.bottom(); ++y) {
            float* row = from(part.x, y);
            for (int i = 0; i < part.w; ++i) {
                const Vec p = Vec::of(Point{part.x + i, y}) - start;
                const float t = saturate(dot(p, scaled));
                row[i] = std::min(row[i], (p - along * t).length() - mix(first, last, t));
            }
        }
    }

private:
    Rect area_;
    std::vector<float> values_;
};

float inside(float distance) { return saturate(0.5F - distance); }

void shade(Canvas canvas, Distances& distances, const TubeLook look, int drop) {
    const Rect area = canvas.clip();
    const int belly = rounded(0.11F * look.unit);
    const float gloss_depth = 0.2F * look.unit;
    const float gloss_edge = 1 / std::max(0.12F * look.unit, 1.F);
    const float gloss = look.glossy ? 0.24F : 0;
    const float stripe_from = look.stripe_from * look.unit;
    const float stripe_to = look.stripe_to * look.unit;

    for (int y = area.y; y < area.bottom(); ++y) {
        const float* here = distances.from(area.x, y);
        const float* above = distances.from(area.x, y - drop);
        const float* below = distances.from(area.x, y + belly);
        const float* aslant = distances.from(area.x + belly / 2, y + belly);
        Color* pixels = &canvas.at(area.x, y);
        for (int i = 0; i < area.w; ++i) {
            const float stripe = inside(here[i] + stripe_from) - inside(here[i] + stripe_to);
            Color color = mix(look.skin.belly, look.skin.body, inside(below[i]));
            color = mix(color, white, gloss * saturate((-aslant[i] - gloss_depth) * gloss_edge));
            color = mix(color, look.skin.marks, stripe);
            color = color.faded(inside(here[i])).over(look.shadow.faded(inside(above[i])));
            pixels[i] = color.faded(look.opacity).over(pixels[i]);
        }
    }
}

}  // namespace

void paint_tube(Canvas canvas, std::span<const Link> links, const TubeLook& look) {
    const int drop = rounded(0.12F * look.unit);
    Rect area;
    for (const Link& link : links) area = area | link.bounds();
    area = area.grown(0, drop) & canvas.clip();

    std::vector<const Link*> near;
    for (int y = area.y; y < area.bottom(); y += tile_size) {
        for (int x = area.x; x < area.right(); x += tile_size) {
            const Rect tile = Rect{x, y, tile_size, tile_size} & area;
            Rect covered;
            near.clear();
            for (const Link& link : links) {
                if (!link.bounds().touches(tile.grown(drop))) continue;
                near.push_back(&link);
                covered = covered | link.bounds();
            }
            covered = covered.grown(0, drop) & tile;
            if (near.empty() || covered.empty()) continue;

            Distances distances(covered.grown(drop));
            for (const Link* link : near) distances.add(*link);
            shade(canvas.within(covered), distances, look, drop);
        }
    }
}

}  // namespace serpiente
