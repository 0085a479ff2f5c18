#include "draw/smooth/tube.hpp"

#include <utility>
#include <vector>

#include "draw/paint/pixel_loop.hpp"

namespace serpiente {
namespace {

constexpr int tile_size = 128;  // Large pictures go in tiles, so that the distances stay in cache.
constexpr int band_height = 8;  // A tile is shaded in bands, each as narrow as the tube allows.
constexpr float far_away = 1000;
constexpr float soft_edge = 0.5F;  // A pixel whose centre is this far outside has none of the tube.

/// The distance from each pixel of an area to the tube's surface, which is negative inside, and
/// the tube's colour there.
class Distances {
public:
    explicit Distances(Rect area)
        : wanted_(area),
          area_{area.x, area.y, area.w + block_width, area.h},
          values_(static_cast<std::size_t>(area_.area()), far_away),
          colors_(values_.size()) {}

    [[nodiscard]] Rect area() const { return area_; }
    [[nodiscard]] std::span<const float> values() const { return values_; }
    [[nodiscard]] std::span<const std::uint32_t> colors() const { return colors_; }

    void add(const Capsule& capsule, Rect bounds, Color usual) {
        const Rect part = bounds & wanted_;
        if (part.empty()) return;
        const Color from = capsule.from.color.value_or(usual);
        const Color to = capsule.to.color.value_or(usual);
        if (from == to) return add_in(part, capsule, [=](float) { return from; });
        add_in(part, capsule, [=](float t) { return mix(from, to, t); });
    }

private:
    /// `color_at` gives the colour from 0, at the capsule's start, to 1.
    template <typename ColorAt>
    SERPIENTE_PIXEL_LOOP void add_in(Rect part, const Capsule& capsule, ColorAt color_at) {
        const Vec along = capsule.to.centre - capsule.from.centre;
        const Vec scaled = along * (1 / std::max(dot(along, along), 1e-6F));
        const Vec start = capsule.from.centre - Vec{0.5F, 0.5F};
        const float first = capsule.from.radius;
        const float last = capsule.to.radius;
        const int width = in_whole_blocks(part.w);
        for (int y = part.y; y < part.bottom(); ++y) {
            const std::size_t index = area_.index_of({part.x, y});
            float* nearest = &values_[index];
            std::uint32_t* colors = &colors_[index];
            SERPIENTE_INDEPENDENT_TURNS
            for (int i = 0; i < width; ++i) {
                const Vec p = Vec::of(Point{part.x + i, y}) - start;
                const float t = saturate(dot(p, scaled));
                const float distance = (p - along * t).length() - mix(first, last, t);
                const std::uint32_t color = color_at(t).argb;
                // With an `if` or a `?` here, GCC would go one pixel at a time.
                colors[i] +=
                    static_cast<std::uint32_t>(distance < nearest[i]) * (color - colors[i]);
                nearest[i] = std::min(nearest[i], distance);
            }
        }
    }

    Rect wanted_;
    Rect area_;  // Wider than that, so that every row can end with a whole block.
    std::vector<float> values_;
    std::vector<std::uint32_t> colors_;
};

/// How far past the end that they share a capsule may be nearer to a pixel than its neighbour is.
/// `way` goes along the capsule to that end, and the neighbour goes on from `joint` to `beyond`.
float overhang(Vec way, const Circle& joint, const Circle& beyond) {
    const float whole = joint.radius + soft_edge;
    const Vec onward = beyond.centre - joint.centre;
    const float ahead = dot(onward, way);
    if (ahead < 0.01F) return whole;
    const float aside = std::abs(dot(onward, way.across()));
    const float narrowing = std::abs(joint.radius - beyond.radius);
    return std::min(whole, soft_edge + whole * (aside + 2 * narrowing) / ahead);
}

/// The pixels for which one capsule of a chain may be the nearest. A bend is many short capsules,
/// whose round ends lie almost wholly within their neighbours.
Rect share_of(std::span<const Capsule> chain, std::size_t index) {
    const auto& [from, to] = chain[index];
    const float length = (to.centre - from.centre).length();
    if (length < 0.01F) return chain[index].bounds();
    const Vec way = (to.centre - from.centre) * (1 / length);
    const auto same = [](const Circle& a, const Circle& b) {
        return (a.centre - b.centre).length() + std::abs(a.radius - b.radius) < 0.001F;
    };
    float back = from.radius + soft_edge;
    float on = to.radius + soft_edge;
    if (index > 0 && same(chain[index - 1].to, from))
        back = overhang(way * -1, from, chain[index - 1].from);
    if (index + 1 < chain.size() && same(to, chain[index + 1].from))
        on = overhang(way, to, chain[index + 1].to);

    const Vec side = way.across() * (std::max(from.radius, to.radius) + soft_edge);
    Rect share;
    for (const Vec end : {from.centre - way * back, to.centre + way * on})
        share = share | Rect::around(end - side, 0) | Rect::around(end + side, 0);
    return share & chain[index].bounds();
}

/// The part of an area that shapes with these bounds may touch, with shadows that fall by `drop`.
Rect covered_part(Rect area, std::span<const Rect> bounds, int drop) {
    Rect covered;
    for (Rect shadowed : bounds) {
        shadowed.h += drop;
        covered = covered | (shadowed & area);
    }
    return covered;
}

/// How much of a pixel at this distance from the surface lies deeper than `depth`.
float inside(float distance, float depth = 0) { return saturate((soft_edge - depth) - distance); }

/// A colour as three numbers, which the compiler can work on for several pixels at a time.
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

    [[nodiscard]] Channels times(Channels other) const {
        return {red * other.red, green * other.green, blue * other.blue};
    }

    friend Channels operator*(Channels c, float k) { return {c.red * k, c.green * k, c.blue * k}; }
    friend Channels operator+(Channels a, Channels b) {
        return {a.red + b.red, a.green + b.green, a.blue + b.blue};
    }

    [[nodiscard]] Color opaque() const {
        const auto byte = [](float level) { return static_cast<int>(level); };
        return rgb(
            static_cast<std::uint32_t>(byte(red) * 0x10000 + byte(green) * 0x100 + byte(blue)));
    }
};

/// The part of each channel that is left on a skin's underside.
Channels shadow_of(const Skin& skin) {
    const Channels body = Channels::of(skin.body);
    const Channels belly = Channels::of(skin.belly);
    const auto part = [](float left, float all) { return saturate((left + 1) / (all + 1)); };
    return {part(belly.red, body.red), part(belly.green, body.green), part(belly.blue, body.blue)};
}

/// The depths, in cells, between which a line of the skin's marks runs along the tube.
std::pair<float, float> line_depths(const TubeStyle& style) {
    if (style.outlined) return {-1, 0.07F};
    if (style.markings == Markings::stripe) return {0.27F, 1};
    if (style.markings == Markings::rails) return {0.1F, 0.18F};
    return {};
}

/// Most tubes have no line, and shading them is a quarter less work.
template <bool HasLine>
SERPIENTE_PIXEL_LOOP void shade(Canvas canvas, const Distances& distances,
                                std::span<const Rect> bounds, const TubeStyle& style, int drop) {
    // This keeps a level that is all but whole from falling by one.
    constexpr float rounding = 0.25F;
    const int lift = rounded(0.11F * style.unit);
    const float gloss_depth = 0.2F * style.unit;
    const float gloss_edge = 1 / std::max(0.12F * style.unit, 1.F);
    const float full_gloss = style.skin.scheme == ColorScheme::metal ? 0.5F : 0.2F;
    const float gloss = style.glossy ? full_gloss : 0;
    const float rim_depth = std::max(0.035F * style.unit, 0.9F);
    const float rim_darkness = style.glossy ? 0.3F : 0;
    const float line_from = line_depths(style).first * style.unit;
    const float line_to = line_depths(style).second * style.unit;
    const float opacity = style.opacity;
    const float fill_opacity = style.fill_opacity;
    const float shadow_opacity = style.shadow_opacity;
    const Channels shadow = shadow_of(style.skin);
    const Channels marks = Channels::of(style.skin.marks);

    const Rect known = distances.area();
    const std::span values = distances.values();
    const std::span colors = distances.colors();

    // The layers are the ground, its shadow, the skin, its shine and its line. The share that is
    // left of each is the same for all three channels.
    const auto shaded = [&](Point p, Color ground) {
        const auto distance = [&](int right, int down) {
            return values[known.index_of(p + Point{right, down})];
        };
        const float here = distance(0, 0);
        const float shine =
            gloss * saturate((-gloss_depth - distance(lift / 2, lift)) * gloss_edge);
        const float within_rim = inside(here, rim_depth);
        const Channels light = shadow.towards({1, 1, 1}, inside(distance(0, lift)) * within_rim);
        const float line = HasLine ? inside(here, line_from) - inside(here, line_to) : 0;

        const float cover = opacity * mix(fill_opacity, 1, line) * inside(here);
        const float of_ground =
            (1 - opacity * shadow_opacity * inside(distance(0, -drop))) * (1 - cover);
        const float of_line = cover * line;
        const float of_shine = (cover - of_line) * shine;
        const float of_skin = (cover - of_line - of_shine) * mix(1 - rim_darkness, 1, within_rim);
        const float glint = 255 * of_shine + rounding;
        return (Channels::of(ground) * of_ground +
                Channels::of({colors[known.index_of(p)]}).times(light) * of_skin +
                Channels{glint, glint, glint} + marks * of_line)
            .opaque();
    };
    for (Rect rest = canvas.clip(); !rest.empty();)
        repaint(canvas, covered_part(rest.cut_top(band_height), bounds, drop), shaded);
}

}  // namespace

void paint_tube(Canvas canvas, std::span<const Capsule> capsules, const TubeStyle& style) {
    const int drop = rounded(0.12F * style.unit);
    const bool has_line = line_depths(style).second > 0;
    Rect area;
    std::vector<Rect> bounds;
    bounds.reserve(capsules.size());
    for (std::size_t i = 0; i < capsules.size(); ++i)
        area = area | bounds.emplace_back(share_of(capsules, i));
    area = area.grown(0, drop) & canvas.clip();

    for (int y = area.y; y < area.bottom(); y += tile_size) {
        for (int x = area.x; x < area.right(); x += tile_size) {
            const Rect covered =
                covered_part(Rect{x, y, tile_size, tile_size} & area, bounds, drop);
            if (covered.empty()) continue;

            // Shading reads distances above, below and a little to the right.
            Rect read = covered.grown(0, drop);
            read.w += drop / 2;
            Distances distances(read);
            for (std::size_t i = 0; i < capsules.size(); ++i)
                distances.add(capsules[i], bounds[i], style.skin.body);
            (has_line ? shade<true> : shade<false>)(canvas.within(covered), distances, bounds,
                                                    style, drop);
        }
    }
}

}  // namespace serpiente
