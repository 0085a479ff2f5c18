#pragma once

#include <compare>
#include <map>

#include "draw/paint/image.hpp"
#include "draw/smooth/style.hpp"

namespace serpiente {

/// The drawings of a game with twists. Where two overlap, the later one is on top.
enum class Art : std::uint8_t {
    halo,
    danger_cell,
    crate_mark,
    floor_arrow,
    warp_hole,
    speed_lines,
    statue,
    stone,
    rotten_fruit,
    mine,
    lock,
    crate,
    toadstool,
    wings,
    food,
    spoiling_food,
    rot_warning,
    magnet_pull,
    shields,
    pair_badge,
    key,
    extra,
    power,
    blast,
    ring,
    pointer,
    bubbles,
    lotus,
    icon,
};

/// All that decides a picture's pixels, apart from the style.
struct Picture {
    static constexpr int phases = 48;  ///< The `phase` of a whole cycle, or of a full life.
    static constexpr int turn = 16;    ///< The `angle` of a whole turn.

    Art art = Art::food;
    int look = 0;  ///< Which of its kind it is.
    /// How far its animation has gone, how much life it has left, or how cracked it is.
    int phase = 0;
    int angle = 0;
    int size = 0;  ///< The pixels in one unit of the drawing.

    /// It covers no pixel that is farther than this from its centre, across or down.
    [[nodiscard]] int reach() const { return size * 21 / 20 + 2; }

    friend auto operator<=>(const Picture&, const Picture&) = default;
};

/// The nearest `Picture::angle` to the direction of `way`.
inline int picture_angle(Vec way) { return rounded(way.angle() / (2 * pi) * Picture::turn); }

/// The `Picture::phase` of an animation that has this many frames, after so many cycles.
inline int picture_phase(float cycles, int frames) {
    return static_cast<int>(cycles * real(frames)) % frames * (Picture::phases / frames);
}

/// Paints each picture once, with its outline and shadow, and copies it from then on.
class PictureCache {
public:
    explicit PictureCache(const SmoothStyle& style) : style_(&style) {}

    /// The pixels that a picture covers if it is centred on this one.
    [[nodiscard]] Rect bounds(const Picture& picture, Point centre) {
        return find(picture).bounds.moved(centre);
    }

    void draw(Canvas canvas, const Picture& picture, Point centre, float opacity = 1);

private:
    struct Entry {
        Image image;
        Rect bounds;  // Relative to the centre.
    };

    const Entry& find(const Picture& picture);

    const SmoothStyle* style_;
    Fruit fruit_ = Fruit::usual;  // That of the entries.
    std::map<Picture, Entry> entries_;
    int pixel_count_ = 0;
};

}  // namespace serpiente
