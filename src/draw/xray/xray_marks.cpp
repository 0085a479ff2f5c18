#include "draw/xray/xray_marks.hpp"

#include "draw/paint/pen.hpp"

namespace serpiente {

void paint_xray_arrow(Canvas canvas, Vec centre, float size, Direction way, Color color) {
    Pen(canvas, centre, size, Vec::of(way).angle())
        .polygon({{-0.5F, -0.12F},
                  {0, -0.12F},
                  {0, -0.42F},
                  {0.52F, 0},
                  {0, 0.42F},
                  {0, 0.12F},
                  {-0.5F, 0.12F}},
                 color);
}

void paint_way_out(Canvas canvas, Vec tip, float size, Direction way, Color color) {
    Pen(canvas, tip, size, Vec::of(way).angle()).polygon({{0, 0}, {-1, 0.9F}, {-1, -0.9F}}, color);
}

}  // namespace serpiente
