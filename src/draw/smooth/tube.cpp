#include "draw/smooth/tube.hpp"

#include <vector>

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

    void add(const Capsule& capsule) {
        const Rect part = capsule.bounds() & area_;
        if (part.empty()) return;
        const Vec along = capsule.to.centre - capsule.from.centre;
        const Vec scaled = along * (1 / std::max(dot(along, along), 1e-6F));
        const Vec start = capsule.from.centre - Vec{0.5F, 0.5F};
        const float first = capsule.from.radius;
        const float last = capsule.to.radius;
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

/// A colour as three numbers, which the compiler can work on for four pixels at a time.
struct Channels {
    float red;
    float green;
    float blue;

    static Channels of(Color c) {
        const auto level = [](std::uint32_t channel) { return real(static_cast<int>(channel)); };
        return {level(c.red()), level(c.green()), level(c.blue())};
    }

    [[nodiscard]] Channels towards(Channels other, float t) const {
        return {mix(red, other.red, t), mix(green, other.green, t), mix(blue, other.blue, t)};
    }

    [[nodiscard]] Color opaque() const {
        const auto byte = [](float level) { return static_cast<int>(level + 0.25F); };
        return rgb(
            static_cast<std::uint32_t>(byte(red) * 0x10000 + byte(green) * 0x100 + byte(blue)));
    }
};

void shade(Canvas canvas, Distances& distances, const TubeStyle& style, int drop) {
    const Rect area = canvas.clip();
    const int lift = rounded(0.11F * style.unit);
    const float gloss_depth = 0.2F * style.unit;
    const float gloss_edge = 1 / std::max(0.12F * style.unit, 1.F);
    const float gloss = style.glossy ? 0.24F : 0;
    const float stripe_from = style.stripe_from * style.unit;
    const float stripe_to = style.stripe_to * style.unit;
    const float opacity = style.opacity;
    const float shadow_opacity = style.shadow_opacity;
    const Channels body = Channels::of(style.skin.body);
    const Channels belly = Channels::of(style.skin.belly);
    const Channels marks = Channels::of(style.skin.marks);

    for (int y = area.y; y < area.bottom(); ++y) {
        const float* here = distances.from(area.x, y);
        const float* above = distances.from(area.x, y - drop);
        const float* below = distances.from(area.x, y + lift);
        const float* aslant = distances.from(area.x + lift / 2, y + lift);
        Color* pixels = &canvas.at(area.x, y);
        for (int i = 0; i < area.w; ++i) {
            const float shine = gloss * saturate((-aslant[i] - gloss_depth) * gloss_edge);
            const float stripe = inside(here[i] + stripe_from) - inside(here[i] + stripe_to);
            const Channels skin = belly.towards(body, inside(below[i]))
                                      .towards({255, 255, 255}, shine)
                                      .towards(marks, stripe);
            pixels[i] = Channels::of(pixels[i])
                            .towards({0, 0, 0}, opacity * shadow_opacity * inside(above[i]))
                            .towards(skin, opacity * inside(here[i]))
                            .opaque();
        }
    }
}

}  // namespace

void paint_tube(Canvas canvas, std::span<const Capsule> capsules, const TubeStyle& style) {
    const int drop = rounded(0.12F * style.unit);
    Rect area;
    for (const Capsule& capsule : capsules) area = area | capsule.bounds();
    area = area.grown(0, drop) & canvas.clip();

    std::vector<const Capsule*> near;
    for (int y = area.y; y < area.bottom(); y += tile_size) {
        for (int x = area.x; x < area.right(); x += tile_size) {
            const Rect tile = Rect{x, y, tile_size, tile_size} & area;
            Rect covered;
            near.clear();
            for (const Capsule& capsule : capsules) {
                if (!capsule.bounds().touches(tile.grown(drop))) continue;
                near.push_back(&capsule);
                Rect shadowed = capsule.bounds();
                shadowed.h += drop;
                covered = covered | (shadowed & tile);
            }
            if (covered.empty()) continue;

            Distances distances(covered.grown(drop));
            for (const Capsule* capsule : near) distances.add(*capsule);
            shade(canvas.within(covered), distances, style, drop);
        }
    }
}

}  // namespace serpiente
