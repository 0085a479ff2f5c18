#include "draw/smooth/tube.hpp"

#include <array>
#include <utility>
#include <vector>

#include "draw/paint/pixel_loop.hpp"

namespace serpiente {
namespace {

constexpr int tile_size = 128;  // Large pictures go in tiles, so that the distances stay in cache.
constexpr float far_away = 1000;
constexpr int block = 8;  // So many pixels of a row are worked on at once.

/// The distance from each pixel of an area to the tube's surface, which is negative inside, and
/// the tube's colour there.
class Distances {
public:
    explicit Distances(Rect area)
        : wanted_(area),
          area_{area.x, area.y, area.w + block, area.h},
          values_(static_cast<std::size_t>(area_.area()), far_away),
          nearest_(values_.size()) {}

    /// The distances from (x, y) rightwards.
    [[nodiscard]] float* from(int x, int y) { return &values_[area_.index_of({x, y})]; }

    /// Finds the colours from (x, y) rightwards.
    void find_colors(int x, int y, std::span<Color> colors) const {
        for (std::size_t i = area_.index_of({x, y}); Color & color : colors)
            color = colors_[static_cast<std::size_t>(nearest_[i++])];
    }

    SERPIENTE_PIXEL_LOOP void add(const Capsule& capsule, Rect bounds, Color usual) {
        const Rect part = bounds & wanted_;
        if (part.empty()) return;
        const Vec along = capsule.to.centre - capsule.from.centre;
        const Vec scaled = along * (1 / std::max(dot(along, along), 1e-6F));
        const Vec start = capsule.from.centre - Vec{0.5F, 0.5F};
        const float first = capsule.from.radius;
        const float last = capsule.to.radius;
        const int first_index = static_cast<int>(colors_.size());
        const Color first_color = capsule.from.color.value_or(usual);
        const Color last_color = capsule.to.color.value_or(usual);
        const int gaps = first_color == last_color ? 0 : most_gaps;
        for (int i = 0; i <= gaps; ++i)
            colors_.push_back(mix(first_color, last_color, real(i) / most_gaps));
        const int width = (part.w + block - 1) / block * block;
        for (int y = part.y; y < part.bottom(); ++y) {
            float* row = from(part.x, y);
            int* nearest = &nearest_[area_.index_of({part.x, y})];
            for (int i = 0; i < width; ++i) {
                const Vec p = Vec::of(Point{part.x + i, y}) - start;
                const float t = saturate(dot(p, scaled));
                const float distance = (p - along * t).length() - mix(first, last, t);
                const int here = first_index + static_cast<int>(t * real(gaps));
                // With an `if` or a `?` here, GCC would go one pixel at a time.
                nearest[i] += static_cast<int>(distance < row[i]) * (here - nearest[i]);
                row[i] = std::min(row[i], distance);
            }
        }
    }

private:
    static constexpr int most_gaps = 12;  // Between the colours along one capsule.

    Rect wanted_;
    Rect area_;  // Wider than that, so that every row can end with a whole block.
    std::vector<float> values_;
    std::vector<int> nearest_;  // The index of each pixel's colour.
    std::vector<Color> colors_{Color{}};
};

/// How far past the end that they share a capsule may be nearer to a pixel than its neighbour is.
/// `way` goes along the capsule to that end, and the neighbour goes on from `joint` to `beyond`.
float overhang(Vec way, const Circle& joint, const Circle& beyond) {
    const float whole = joint.radius + 1;
    const Vec onward = beyond.centre - joint.centre;
    const float ahead = dot(onward, way);
    if (ahead < 0.01F) return whole;
    const float aside = std::abs(dot(onward, way.across()));
    const float narrowing = std::abs(joint.radius - beyond.radius);
    return std::min(whole, 1 + whole * (aside + 2 * narrowing) / ahead);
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
    float back = from.radius + 1;
    float on = to.radius + 1;
    if (index > 0 && same(chain[index - 1].to, from))
        back = overhang(way * -1, from, chain[index - 1].from);
    if (index + 1 < chain.size() && same(to, chain[index + 1].from))
        on = overhang(way, to, chain[index + 1].to);

    const Vec side = way.across() * (std::max(from.radius, to.radius) + 1);
    Rect share;
    for (const Vec end : {from.centre - way * back, to.centre + way * on})
        share = share | Rect::around(end - side, 0) | Rect::around(end + side, 0);
    return share & chain[index].bounds();
}

float inside(float distance) { return saturate(0.5F - distance); }

/// The blocks of a row of `width` pixels from the first to the last that the tube or its shadow
/// touches, as the pixel that they begin with and the one after them.
inline std::pair<int, int> touched_blocks(const float* here, const float* above, int width) {
    const auto is_touched = [&](int first) {
        int count = 0;
        for (int i = first; i < first + block; ++i)
            count += static_cast<int>(std::min(here[i], above[i]) < 0.5F);
        return count > 0;
    };
    int begin = 0;
    int end = (width + block - 1) / block * block;
    while (begin < end && !is_touched(begin)) begin += block;
    while (begin < end && !is_touched(end - block)) end -= block;
    return {begin, end};
}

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
        const auto byte = [](float level) { return static_cast<int>(level + 0.25F); };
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

SERPIENTE_PIXEL_LOOP void shade(Canvas canvas, Distances& distances, const TubeStyle& style,
                                int drop) {
    const Rect area = canvas.clip();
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
    std::array<Color, tile_size> row_colors;
    std::array<Color, tile_size> row_pixels;

    for (int y = area.y; y < area.bottom(); ++y) {
        const float* here = distances.from(area.x, y);
        const float* above = distances.from(area.x, y - drop);
        const float* below = distances.from(area.x, y + lift);
        const float* aslant = distances.from(area.x + lift / 2, y + lift);
        const auto [begin, end] = touched_blocks(here, above, area.w);
        if (begin >= end) continue;
        Color* colors = row_colors.data();
        distances.find_colors(area.x + begin, y, {colors + begin, colors + end});
        // The last block may end outside the canvas, so the work is done on a copy of the row.
        Color* pixels = row_pixels.data();
        const int count = std::min(end, area.w) - begin;
        std::copy_n(&canvas.at(area.x + begin, y), count, pixels + begin);
        for (int i = begin; i < end; ++i) {
            const float shine = gloss * saturate((-aslant[i] - gloss_depth) * gloss_edge);
            const float rim = 1 - inside(here[i] + rim_depth);
            const float line = inside(here[i] + line_from) - inside(here[i] + line_to);
            const Channels light = shadow.towards({1, 1, 1}, inside(below[i]) * (1 - rim));

            // The layers are the ground, its shadow, the skin, its shine and its line. The share
            // that is left of each is the same for all three channels.
            const float cover = opacity * mix(fill_opacity, 1, line) * inside(here[i]);
            const float of_ground = (1 - opacity * shadow_opacity * inside(above[i])) * (1 - cover);
            const float of_line = cover * line;
            const float of_shine = (cover - of_line) * shine;
            const float of_skin = (cover - of_line - of_shine) * (1 - rim * rim_darkness);
            const float glint = 255 * of_shine;
            pixels[i] = (Channels::of(pixels[i]) * of_ground +
                         Channels::of(colors[i]).times(light) * of_skin +
                         Channels{glint, glint, glint} + marks * of_line)
                            .opaque();
        }
        std::copy_n(pixels + begin, count, &canvas.at(area.x + begin, y));
    }
}

}  // namespace

void paint_tube(Canvas canvas, std::span<const Capsule> capsules, const TubeStyle& style) {
    const int drop = rounded(0.12F * style.unit);
    Rect area;
    std::vector<Rect> bounds;
    bounds.reserve(capsules.size());
    for (std::size_t i = 0; i < capsules.size(); ++i)
        area = area | bounds.emplace_back(share_of(capsules, i));
    area = area.grown(0, drop) & canvas.clip();

    for (int y = area.y; y < area.bottom(); y += tile_size) {
        for (int x = area.x; x < area.right(); x += tile_size) {
            const Rect tile = Rect{x, y, tile_size, tile_size} & area;
            Rect covered;
            for (Rect shadowed : bounds) {
                shadowed.h += drop;
                covered = covered | (shadowed & tile);
            }
            if (covered.empty()) continue;

            // Shading reads distances above, below and a little to the right.
            Rect read = covered.grown(0, drop);
            read.w += drop / 2;
            Distances distances(read);
            for (std::size_t i = 0; i < capsules.size(); ++i)
                distances.add(capsules[i], bounds[i], style.skin.body);
            shade(canvas.within(covered), distances, style, drop);
        }
    }
}

}  // namespace serpiente
