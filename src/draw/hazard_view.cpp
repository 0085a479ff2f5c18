#include "draw/hazard_view.hpp"

#include <utility>

namespace serpiente {
namespace {

/// One cell of hazard. Its stripes run on into those of its neighbours.
Image hazard_cell(int side, const HazardStyle& style) {
    const int dots = style.dots > 0 ? style.dots : side;
    const float period = real(dots) / (side < 16 ? 1.F : 2.F);
    Image image(dots, dots);
    for_each_point(image.bounds(), [&](Point p) {
        const float from_middle = std::abs(std::remainder(real(p.x + p.y) + 0.25F, period));
        const float depth = style.stripe_share * period / 2 - from_middle;
        const float cover = style.dots > 0 ? real(depth > 0) : 0.5F + 0.7F * depth;
        image.at(p) = mix(style.wash, style.stripes, cover);
    });
    return image.resized(side, side);
}

}  // namespace

HazardStyle HazardStyle::on(Color floor, int dots) {
    if (floor.brightness() < 0.4F)
        return {rgb(0x3A1028).faded(0.8F), rgb(0x7A1F3A).faded(0.85F), rgb(0xFF5C6C), dots};
    return {rgb(0xFFD98A).faded(0.85F), rgb(0xF5A85A).faded(0.9F), rgb(0xD9432F), dots};
}

void HazardView::update(const Frame& frame, const HazardStyle& style, Damage& damage) {
    frame_ = frame;
    if (!frame.game().rules().has_hazards()) return;
    if (std::exchange(style_, style) != style || cell_.width() != frame.grid.cell)
        cell_ = hazard_cell(frame.grid.cell, style);
    const Region safe = frame.game().safe_area();
    if (std::exchange(safe_area_, safe) != safe) damage.add(frame.grid.area());
}

void HazardView::paint(Canvas canvas) const {
    if (!frame_.game().rules().has_hazards()) return;
    const Maze& maze = frame_.game().maze();
    const Grid& grid = frame_.grid;
    const int line = std::max(1, grid.cell / (style_.dots > 0 ? style_.dots : 14));
    const Rect safe{grid.rect(safe_area_.corner).x, grid.rect(safe_area_.corner).y,
                    safe_area_.size.x * grid.cell, safe_area_.size.y * grid.cell};
    grid.for_each_cell_in(canvas.clip(), [&](Point p) {
        if (!frame_.game().is_hazard(maze.cell(p))) return;
        // The stripes would hide an exit.
        if (!maze.tile(p).is_exit()) canvas.draw(cell_, grid.rect(p).corner());
        if (!safe.empty()) canvas.fill(safe.grown(line) & grid.rect(p), style_.edge);
    });
}

}  // namespace serpiente
