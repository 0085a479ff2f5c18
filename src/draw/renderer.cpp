#include "draw/renderer.hpp"

#include <ranges>
#include <utility>

#include "draw/paint/font.hpp"
#include "draw/paint/pen.hpp"

namespace serpiente {

Damage Renderer::render(Canvas canvas, const Page& page, int revision, const Scene& scene,
                        TimePoint now, bool reduced_motion) {
    Damage damage = update(canvas.clip(), page, revision, scene, now, reduced_motion);
    for (const Rect part : damage.parts()) paint(canvas.within(part));
    return damage;
}

Damage Renderer::update(Rect picture, const Page& page, int revision, const Scene& scene,
                        TimePoint now, bool reduced_motion) {
    Damage damage(picture);
    const Viewport viewport{picture, density_};
    if (should_turn_board(page, scene, viewport) != turned_.has_value())
        turned_ = turned_ ? std::nullopt : std::optional(TurnedScene());
    const Scene shown = turned_ ? turned_->of(scene) : scene;

    const Point board_size = shown.game != nullptr ? shown.game->maze().size() : Point{};
    bool changed = revision != revision_ || viewport != viewport_ || board_size != board_size_ ||
                   scene.xray != xray_.has_value();
    const std::size_t field_count = hud_fields_.size();
    if (changed || !has_only_glided(scene)) update_hud(scene, damage);
    progress_ = scene.progress;
    corrections_ = scene.corrections;
    changed = changed || hud_fields_.size() != field_count;
    if (std::exchange(scrolled_, false) || changed) {
        lay_out(page, shown, viewport);
        revision_ = revision;
        changed ? damage.add_all() : damage.add(layout_.list.grown(0, rounded(8 * layout_.unit)));
    }

    theme_.view->set_looks(scene.looks, damage);
    notes_.update(scene, layout_.notes, layout_.unit, damage);
    if (layout_.shows_scene) {
        Frame frame{shown, layout_.grid, now, reduced_motion, layout_.unit};
        // The picture must stay under the X-ray's numbers, and so must not glide or shake.
        if (scene.xray) {
            frame.scene.progress = 1;
            frame.reduced_motion = true;
        }
        update_board(frame, damage);
        if (scene.game->steps() != step_) damage.add(layout_.timeline);
        step_ = scene.game->steps();
        total_steps_ = scene.total_steps;
    }
    return damage;
}

/// Whether the scene is the last frame's, a little further into the same step. The panel then says
/// the same, unless it has a sprint's clock. The step's last frame reads the panel again, for
/// whatever has changed besides the game.
bool Renderer::has_only_glided(const Scene& scene) const {
    return scene.game != nullptr && !scene.sprint && scene.game->steps() == step_ &&
           scene.corrections == corrections_ && scene.progress > progress_ && scene.progress < 1;
}

void Renderer::update_hud(const Scene& scene, Damage& damage) {
    std::vector<HudField> fields;
    if (scene.game != nullptr) fields = hud_fields(scene, theme_.view->panel_style());
    theme_.view->damage_hud(layout_.hud_fields, hud_fields_, fields, damage);
    hud_fields_ = std::move(fields);
}

void Renderer::lay_out(const Page& page, const Scene& scene, Viewport viewport) {
    const Point board_size = scene.game != nullptr ? scene.game->maze().size() : Point{};
    LayoutMemory memory = memory_for(page, viewport, board_size);
    if (!memory.pointed_at) pointed_item_.reset();
    viewport_ = viewport;
    board_size_ = board_size;
    title_ = page.title;
    selected_ = page.selected;
    layout_ = lay_out_page(page, scene, viewport, theme_, std::move(memory));
    ++layouts_made_;
    xray_ = scene.xray ? std::optional(XrayView(layout_.xray)) : std::nullopt;
    prepare_backdrop();
}

/// Views know nothing of the camera. They report damage in the grid's own pixels.
void Renderer::update_board(const Frame& frame, Damage& damage) {
    Damage on_grid(frame.grid.area());
    Damage& reported = frame.grid.cropped ? on_grid : damage;
    theme_.view->update(frame, reported);
    if (xray_) xray_->update(frame, reported);
    tags_.update(frame, *theme_.view, reported);
    if (!frame.grid.cropped) return;

    camera_.update(frame, *theme_.view, layout_.board, damage);
    for (const Rect part : on_grid.parts())
        damage.add(part.moved(Point{} - camera_.scroll()) & layout_.board);
}

/// What the last layout has to hand on to this page's.
LayoutMemory Renderer::memory_for(const Page& page, Viewport viewport, Point board) const {
    const LayoutMemory& last = layout_.memory;
    const bool same_window = viewport == viewport_;
    LayoutMemory memory = page.title == title_ ? last : LayoutMemory{};
    memory.pointed_at = same_window && page.title == title_ && pointed_item_ == page.selected;
    memory.dragged = memory.dragged && page.selected == selected_;
    const bool same_board = same_window && board == board_size_ && page.is<GameBody>();
    memory.card_room = same_board ? last.card_room : 0;
    memory.button_room = same_board ? last.button_room : 0;
    memory.read_prompt = page.has_board() ? last.read_prompt : std::nullopt;
    memory.zoom = page.is<EditorBody>() ? last.zoom : SketchZoom();
    return memory;
}

bool Renderer::scroll_list(int pixels) {
    LayoutMemory& memory = layout_.memory;
    const int scroll = std::clamp(memory.scroll + pixels, 0, layout_.most_scroll);
    if (layout_.list.empty() || std::exchange(memory.scroll, scroll) == scroll) return false;
    memory.dragged = scrolled_ = true;
    return true;
}

void Renderer::pinch_sketch(Vec from, Vec to, float ratio) {
    layout_.memory.zoom.pinch(from, to, ratio);
    invalidate();
}

void Renderer::dismiss_prompt(const PromptCard& prompt) {
    layout_.memory.read_prompt = prompt;
    invalidate();
}

Point Renderer::cell_at(Point pixel) const {
    const Grid& grid = layout_.grid;
    const bool hidden = grid.area().contains(pixel) && !layout_.board.contains(pixel);
    return hidden ? Point{-1, -1} : grid.cell_at(pixel);
}

void Renderer::point_at(Target target) {
    using enum Target::Part;
    if (target.part == item || target.part == less || target.part == more)
        pointed_item_ = target.item;
}

Target Renderer::target_at(Point pixel) const {
    if (layout_.timeline.grown(0, layout_.timeline.h / 2).contains(pixel))
        return timeline_at(pixel);
    for (const auto& [area, target] : layout_.hotspots | std::views::reverse) {
        if (area.contains(pixel)) return target;
    }
    return {};
}

Target Renderer::timeline_at(Point pixel) const {
    if (layout_.timeline.empty()) return {};
    const Rect track = timeline_track();
    return {.part = Target::Part::timeline,
            .position = saturate(real(pixel.x - track.x) / real(track.w))};
}

Rect Renderer::timeline_track() const {
    const Rect area = layout_.timeline;
    const int digits = static_cast<int>(std::to_string(total_steps_).size());
    return area.centred(area.w - area.h * (6 + 4 * digits) / 5, area.h / 3);
}

/// Paints one tile of the background's pattern of scales.
void Renderer::prepare_backdrop() {
    const int radius = std::max(8, rounded(32 * layout_.unit));
    if (backdrop_.width() == 2 * radius) return;
    const Palette& palette = theme_.palette;
    backdrop_ = Image(2 * radius, 2 * radius);
    backdrop_.canvas().fill(backdrop_.bounds(), palette.background);
    const Pen pen(backdrop_.canvas(), {}, real(radius));
    for (const Vec centre : {Vec{1, 0}, Vec{0, 1}, Vec{2, 1}, Vec{0, -1}, Vec{2, -1}, Vec{1, 2}}) {
        pen.arc(centre, 1, 0, pi, 0.12F, palette.pattern);
    }
}

void Renderer::paint(Canvas canvas) {
    canvas.prefetch();
    paint_backdrop(canvas);
    if (layout_.shows_scene && layout_.grid.cropped) {
        paint_board(canvas.within(layout_.board).scrolled(camera_.scroll()));
        camera_.paint_map(canvas, theme_.palette);
    } else if (layout_.shows_scene) {
        paint_board(canvas);
    }
    theme_.view->paint_hud(canvas, layout_.hud, layout_.hud_fields, hud_fields_, theme_.palette);
    notes_.paint(canvas, theme_);
    if (layout_.timeline.touches(canvas.clip())) paint_timeline(canvas.within(layout_.timeline));
    for (const auto& [bounds, paint_layer] : layout_.layers) {
        if (bounds.touches(canvas.clip())) paint_layer(canvas.within(bounds));
    }
}

void Renderer::paint_board(Canvas canvas) {
    theme_.view->paint(canvas);
    if (xray_) xray_->paint(canvas);
    tags_.paint(canvas, theme_.palette);
}

/// Well inside the board, which may be shaking or have round corners, none of the backdrop shows.
void Renderer::paint_backdrop(Canvas canvas) const {
    Rect area = canvas.clip();
    const int rim = std::max(viewport_.area.h / 100, layout_.grid.cell / 2);
    const Rect hidden = layout_.shows_scene ? area & layout_.board.grown(-rim) : Rect{};
    if (hidden == area) return;
    if (hidden.empty()) return paint_scales(canvas);
    for (const Rect side :
         {area.cut_top(hidden.y - area.y), area.cut_bottom(area.bottom() - hidden.bottom()),
          area.cut_left(hidden.x - area.x), area.cut_right(area.right() - hidden.right())})
        paint_scales(canvas.within(side));
}

void Renderer::paint_scales(Canvas canvas) const {
    const Rect area = canvas.clip();
    if (area.empty()) return;
    const int size = backdrop_.width();
    for (int y = area.y - area.y % size; y < area.bottom(); y += size) {
        for (int x = area.x - area.x % size; x < area.right(); x += size)
            canvas.copy(backdrop_, {x, y});
    }
}

void Renderer::paint_timeline(Canvas canvas) const {
    const Palette& palette = theme_.palette;
    Rect area = layout_.timeline;
    const float text_size = 0.62F * real(area.h);
    Rect track = timeline_track();
    const int label = track.x - area.x - area.h / 2;
    draw_text(canvas, std::to_string(step_), area.cut_left(label), text_size, palette.text,
              Align::right);
    draw_text(canvas, std::to_string(total_steps_), area.cut_right(label), text_size,
              palette.muted);

    canvas.fill_round(track, palette.roundness * real(track.h),
                      mix(palette.background, palette.text, 0.25F));
    track.w = rounded(real(track.w) * real(step_) / real(std::max(total_steps_, 1)));
    canvas.fill_round(track, palette.roundness * real(track.h), palette.accent);
    const int knob = area.h * 4 / 5;
    canvas.fill_round(track.cut_right(0).centred(knob, knob), palette.roundness * real(knob),
                      palette.accent);
}

}  // namespace serpiente
