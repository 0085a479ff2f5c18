#include "draw/smooth/head.hpp"

#include "draw/smooth/pictures.hpp"
#include "draw/smooth/skins.hpp"

// In the head's own coordinates the snout points along x, and one unit is a cell.

namespace serpiente {
namespace {

constexpr Color pupil = rgb(0x1B1838);
constexpr Color tongue_red = rgb(0xF0365A);
constexpr Color throat = rgb(0x5A1030);

Vec eye_place(const Head& head, float side) { return {-0.06F - 0.12F * head.mouth, 0.25F * side}; }
Vec squashing(const Head& head) { return {1 - 0.22F * head.squash, 1 + 0.2F * head.squash}; }

Pen pen_for(const Head& head, Canvas canvas) {
    const Vec by = squashing(head);
    return Pen(canvas, head.centre, head.size, head.angle).stretched(by.x, by.y);
}

void paint_mouth(const Pen& pen, float open, float opacity) {
    const Vec middle{0.33F, 0};
    const Vec radii{0.24F * open, 0.2F + 0.11F * open};
    pen.ellipse(middle, radii, 0, throat.faded(opacity));
    pen.ellipse(middle + Vec{0.08F * open, 0}, {0.13F * open, 0.15F}, 0, tongue_red.faded(opacity));
    for (const float side : {-1.F, 1.F}) {
        const Vec root{middle.x - 0.86F * radii.x, 0.14F * side};
        pen.polygon({root + Vec{-0.02F, -0.055F * side}, root + Vec{0.18F * open, 0},
                     root + Vec{0.03F * open, 0.055F * side}},
                    white.faded(opacity));
    }
}

/// Smiling eyes, rosy cheeks and a grin, all upright whichever way the head points, and a crown.
void paint_joy(const Pen& pen) {
    for (const float side : {-1.F, 1.F}) {
        pen.ellipse({0.31F * side, 0.1F}, {0.1F, 0.07F}, 0, rgb(0xFF8FA8));
        pen.circle({0.19F * side, -0.13F}, 0.18F, white);
        pen.arc({0.19F * side, -0.07F}, 0.095F, pi + 0.2F, 2 * pi - 0.2F, 0.06F, pupil);
    }
    pen.blob(
        {{-0.2F, 0.1F}, {-0.2F, 0.1F}, {0.2F, 0.1F}, {0.2F, 0.1F}, {0.16F, 0.36F}, {-0.16F, 0.36F}},
        throat);
    pen.ellipse({0, 0.28F}, {0.1F, 0.06F}, 0, tongue_red);
    paint_crown(pen.at({0.04F, -0.58F}, 0.72F, 0.12F));
}

void paint_spiral(const Pen& eye, Color color) {
    eye.arc({0.025F, 0}, 0.04F, 0, pi, 0.042F, color);
    eye.arc({-0.01F, 0}, 0.075F, pi, 2 * pi, 0.042F, color);
    eye.arc({0.03F, 0}, 0.115F, 0.1F, pi, 0.042F, color);
}

}  // namespace

void Head::add_to(std::vector<Capsule>& capsules, const Skin& skin) const {
    const Color color = color_along(skin, 0);
    if (happy)
        return capsules.push_back({{centre, 0.52F * size, color}, {centre, 0.52F * size, color}});
    const Vec by = squashing(*this);
    const Vec forward = Vec::at_angle(angle) * size;
    const auto circle = [&](Vec p, float radius) {
        return Circle{centre + forward * (p.x * by.x) + forward.across() * (p.y * by.y),
                      radius * size, color};
    };
    capsules.push_back(
        {circle({-0.08F, 0}, 0.43F), circle({0.16F + 0.07F * mouth, 0}, 0.35F + 0.07F * mouth)});
    capsules.push_back({circle(eye_place(*this, -1), 0.25F), circle(eye_place(*this, 1), 0.25F)});
}

void Head::paint_halo(Canvas canvas, Color color) const {
    Pen(canvas, centre, size, angle).arc({}, 0.52F, -2.45F, 2.45F, 0.26F, color);
}

void Head::paint_tongue(Canvas canvas) const {
    if (tongue <= 0.02F) return;
    const Pen pen = pen_for(*this, canvas);
    const Vec fork{0.36F + 0.46F * tongue, 0};
    pen.line({0.2F, 0}, fork, 0.085F, tongue_red);
    for (const float side : {-1.F, 1.F})
        pen.line(fork, fork + Vec{0.13F, 0.09F * side}, 0.06F, tongue_red);
}

void Head::paint_face(Canvas canvas, const Skin& skin, float opacity) const {
    if (!bounds().touches(canvas.clip())) return;
    if (happy) return paint_joy(Pen(canvas, centre, 1.1F * size));
    const Pen pen = pen_for(*this, canvas);
    const Color dark = pupil.faded(opacity);
    const Vec forward = Vec::at_angle(angle);
    const Vec look{dot(gaze, forward), dot(gaze, forward.across())};
    if (mouth > 0.12F) paint_mouth(pen, mouth, opacity);

    for (const float side : {-1.F, 1.F}) {
        const Color nostril =
            mix(skin.belly, pupil, 0.45F).faded(opacity * saturate(1 - 5 * mouth));
        pen.circle({0.36F, 0.1F * side}, 0.033F, nostril);

        const Pen eye = pen.at(eye_place(*this, side));
        if (blink > 0.5F && !dazed && !dizzy) {
            eye.curve({-0.02F, -0.12F}, {0.11F, 0}, {-0.02F, 0.12F}, 0.06F, dark);
            continue;
        }
        eye.circle({}, 0.205F, mix(skin.belly, pupil, 0.25F).faded(opacity));
        eye.circle({}, 0.18F, white.faded(opacity));
        if (dazed) {
            eye.line({-0.08F, -0.08F}, {0.08F, 0.08F}, 0.06F, dark);
            eye.line({-0.08F, 0.08F}, {0.08F, -0.08F}, 0.06F, dark);
        } else if (dizzy) {
            paint_spiral(eye.at({}, 1.15F, spin * side), dark);
        } else {
            eye.circle(look * 0.07F, 0.105F - 0.035F * squash, dark);
            eye.at(look * 0.07F, 1, -angle).circle({-0.035F, -0.04F}, 0.034F, white.faded(opacity));
            if (drowsy) eye.ellipse({-0.08F, 0}, {0.12F, 0.18F}, 0, skin.belly.faded(opacity));
        }
    }
}

}  // namespace serpiente
