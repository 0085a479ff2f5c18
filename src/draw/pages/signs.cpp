#include "draw/pages/signs.hpp"

namespace serpiente {
namespace {

constexpr float sign_stroke = 0.12F;

void paint_outline(const Pen& pen, std::initializer_list<Vec> points, Color ink) {
    for (const Vec* from = points.begin(); from + 1 != points.end(); ++from)
        pen.line(from[0], from[1], sign_stroke, ink);
}

void paint_triangle(const Pen& pen, Color ink) {
    pen.polygon({{-0.24F, -0.34F}, {0.36F, 0}, {-0.24F, 0.34F}}, ink);
    paint_outline(pen, {{-0.24F, -0.34F}, {0.36F, 0}, {-0.24F, 0.34F}, {-0.24F, -0.34F}}, ink);
}

void paint_gear(const Pen& pen, Color ink) {
    pen.arc({}, 0.25F, 0, 2 * pi, 0.19F, ink);
    for (int tooth = 0; tooth < 8; ++tooth) {
        const Vec way = Vec::at_angle(real(tooth) * pi / 4);
        pen.line(way * 0.3F, way * 0.39F, 0.17F, ink);
    }
}

void paint_cup(const Pen& pen, Color ink) {
    pen.blob({{-0.28F, -0.42F},
              {-0.28F, -0.42F},
              {0.28F, -0.42F},
              {0.28F, -0.42F},
              {0.28F, 0.14F},
              {-0.28F, 0.14F}},
             ink);
    for (const float side : {-1.F, 1.F})
        pen.curve({0.26F * side, -0.32F}, {0.62F * side, -0.3F}, {0.2F * side, -0.02F}, 0.08F, ink);
    pen.line({0, 0.1F}, {0, 0.34F}, sign_stroke, ink);
    pen.line({-0.2F, 0.37F}, {0.2F, 0.37F}, 0.14F, ink);
}

}  // namespace

void paint_sign(const Pen& pen, MenuPicture picture, Color ink) {
    switch (picture) {
        case MenuPicture::play:
            return paint_triangle(pen, ink);
        case MenuPicture::resume:
            pen.line({-0.34F, -0.3F}, {-0.34F, 0.3F}, 0.16F, ink);
            return paint_triangle(pen.at({0.12F, 0}, 0.85F), ink);
        case MenuPicture::records:
            return paint_cup(pen, ink);
        case MenuPicture::settings:
            return paint_gear(pen, ink);
        case MenuPicture::more:
            for (const float x : {-0.34F, 0.F, 0.34F}) pen.circle({x, 0}, 0.11F, ink);
            return;
        case MenuPicture::quit:
            pen.arc({0, 0.03F}, 0.35F, 0.7F - pi / 2, 1.5F * pi - 0.7F, sign_stroke, ink);
            return pen.line({0, -0.42F}, {0, -0.02F}, sign_stroke, ink);
        case MenuPicture::help:
            pen.arc({0, -0.19F}, 0.21F, pi, 2.3F * pi, 0.14F, ink);
            pen.curve({0.125F, -0.02F}, {0, 0.05F}, {0, 0.15F}, 0.14F, ink);
            return pen.circle({0, 0.38F}, 0.09F, ink);
        case MenuPicture::practice:
            for (const float x : {-0.2F, 0.22F}) paint_triangle(pen.at({x, 0}, 0.68F, pi), ink);
            return;
        case MenuPicture::watch:
            for (const float lid : {-0.56F, 0.56F})
                pen.curve({-0.44F, 0}, {0, lid}, {0.44F, 0}, 0.1F, ink);
            return pen.circle({}, 0.15F, ink);
        case MenuPicture::editor:
            pen.line({0.28F, -0.28F}, {-0.1F, 0.1F}, 0.26F, ink);
            return pen.polygon({{-0.42F, 0.42F}, {-0.33F, 0.14F}, {-0.14F, 0.33F}}, ink);
        case MenuPicture::originals:
            paint_outline(
                pen,
                {{-0.4F, -0.34F}, {0.4F, -0.34F}, {0.4F, 0.2F}, {-0.4F, 0.2F}, {-0.4F, -0.34F}},
                ink);
            return pen.line({-0.2F, 0.4F}, {0.2F, 0.4F}, sign_stroke, ink);
        case MenuPicture::files:
            return paint_outline(pen,
                                 {{-0.4F, -0.3F},
                                  {-0.12F, -0.3F},
                                  {0, -0.16F},
                                  {0.4F, -0.16F},
                                  {0.4F, 0.3F},
                                  {-0.4F, 0.3F},
                                  {-0.4F, -0.3F}},
                                 ink);
        default:
            return;  // The rest are not signs.
    }
}

}  // namespace serpiente
