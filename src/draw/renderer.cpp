#include "draw/renderer.hpp"

#include <ranges>

#include "app/wording.hpp"
#include "draw/pages/layouts.hpp"
#include "draw/paint/pen.hpp"

namespace serpiente {
namespace {

std::vector<Gauge> read_gauges(const Scene& scene) {
    const Game& game = *scene.game;
    std::vector<Gauge> gauges;
    if (game.snakes().size() > 1) {
        for (int i = 0; i < game.setup().snakes; ++i) {
            gauges.push_back({Icon::length, std::to_string(game.snake(i).score), i});
        }
        gauges.push_back({Icon::clock, clock_text(game)});
        return gauges;
    }

    if (game.rules().goal != 0) {
        return {{Icon::food,
                 std::to_string(std::max(0, game.rules().goal - game.snake(0).foods_eaten))},
                {Icon::length, std::to_string(game.snake(0).length)},
                {Icon::clock, std::to_string(game.steps())}};
    }

    const std::int64_t score = game.snake(0).score;
    gauges = {{Icon::score, std::to_string(score)},
              {Icon::length, std::to_string(game.snake(0).length)},
              {Icon::clock, clock_text(game)}};
    if (scene.ghost != nullptr) {
        const std::int64_t lead = score - scene.ghost->snake(0).score;
        gauges.push_back({Icon::ghost, (lead > 0 ? "+" : "") + std::to_string(lead)});
    }
    if (scene.best) {
        gauges.push_back({Icon::best, std::to_string(scene.beats_best ? score : *scene.best), 0,
                          scene.beats_best});
    }
    return gauges;
}

}  // namespace

Damage Renderer::render(Canvas canvas, const Page& page, int revision, const Scene& scene, Time now,
                        bool reduced_motion) {
    Damage damage(canvas.clip());
    const Point board_size = scene.game != nullptr
                                 ? Point{scene.game->maze().width(), scene.game->maze().height()}
                                 : Point{};
    if (revision != revision_ || canvas.clip() != window_ || board_size != board_size_) {
        const int first_row = page.title == title_ ? composition_.first_row : 0;
        revision_ = revision;
        window_ = canvas.clip();
        board_size_ = board_size;
        title_ = page.title;
        composition_ = compose(page, scene, window_, theme_, first_row);
        prepare_backdrop();
        damage.add_all();
    }

    if (shows_game()) {
        theme_.view->update({scene, composition_.grid, now, reduced_motion}, damage);
        update_gauges(read_gauges(scene), damage);
        if (scene.game->steps() != step_) damage.add(composition_.timeline);
        step_ = scene.game->steps();
        total_steps_ = scene.total_steps;
    }

    for (const Rect part : damage.parts()) paint(canvas.within(part));
    return damage;
}

void Renderer::update_gauges(std::vector<Gauge> gauges, Damage& damage) {
    const Rect panel = composition_.panel;
    if (gauges.size() != gauges_.size()) damage.add(panel);
    for (std::size_t i = 0; !panel.empty() && i < std::min(gauges.size(), gauges_.size()); ++i) {
        if (gauges[i] == gauges_[i]) continue;
        damage.add(
            theme_.view->gauge_area(panel, static_cast<int>(i), static_cast<int>(gauges.size())));
    }
    gauges_ = std::move(gauges);
}

Target Renderer::target_at(Point pixel) const {
    if (!composition_.timeline.empty() && composition_.timeline.grown(0, 6).contains(pixel))
        return timeline_at(pixel);
    for (const auto& [area, target] : composition_.hotspots | std::views::reverse) {
        if (area.contains(pixel)) return target;
    }
    return {};
}

Target Renderer::timeline_at(Point pixel) const {
    if (composition_.timeline.empty()) return {};
    const Rect track = timeline_track();
    return {.part = Target::Part::timeline,
            .position = saturate(real(pixel.x - track.x) / real(track.w))};
}

Rect Renderer::timeline_track() const {
    const Rect area = composition_.timeline;
    return area.centred(area.w - 9 * area.h, area.h / 3);
}

/// One repeat of a pattern of scales.
void Renderer::prepare_backdrop() {
    const int radius = std::max(8, rounded(32 * composition_.unit));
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
    paint_backdrop(canvas);
    if (shows_game()) theme_.view->paint(canvas);
    if (composition_.panel.touches(canvas.clip())) {
        theme_.view->paint_panel(canvas.within(composition_.panel), composition_.panel, gauges_);
    }
    if (composition_.timeline.touches(canvas.clip()))
        paint_timeline(canvas.within(composition_.timeline));
    for (const auto& [bounds, paint_layer] : composition_.layers) {
        if (bounds.touches(canvas.clip())) paint_layer(canvas.within(bounds));
    }
}

void Renderer::paint_backdrop(Canvas canvas) const {
    const Rect area = canvas.clip();
    // Well inside the board, which may be shaking, nothing of the backdrop shows.
    if (shows_game() && (area & composition_.grid.area().grown(-window_.h / 100)) == area) return;
    const int size = backdrop_.width();
    for (int y = area.y - area.y % size; y < area.bottom(); y += size) {
        for (int x = area.x - area.x % size; x < area.right(); x += size)
            canvas.copy(backdrop_, {x, y});
    }
}

void Renderer::paint_timeline(Canvas canvas) const {
    const Palette& palette = theme_.palette;
    Rect area = composition_.timeline;
    const float text_size = 0.62F * real(area.h);
    draw_text(canvas, std::to_string(step_), area.cut_left(4 * area.h - area.h / 4), text_size,
              palette.text, Align::right);
    draw_text(canvas, std::to_string(total_steps_), area.cut_right(4 * area.h - area.h / 4),
              text_size, palette.muted);

    Rect track = timeline_track();
    canvas.fill_round(track, palette.roundness * real(track.h),
                      mix(palette.background, palette.text, 0.25F));
    track.w = rounded(real(track.w) * real(step_) / real(std::max(total_steps_, 1)));
    canvas.fill_round(track, palette.roundness * real(track.h), palette.accent);
    const int knob = area.h * 4 / 5;
    canvas.fill_round(track.cut_right(0).centred(knob, knob), palette.roundness * real(knob),
                      palette.accent);
}

Image take_screenshot(const Game& game, Theme theme) {
    const Point cells{game.maze().width(), game.maze().height()};
    const int fitting = std::clamp(1600 / std::max(cells.x, cells.y), 3, 48);
    const int cell = fitting < 16 ? fitting : fitting / 16 * 16;
    const int panel = 64;
    Image image(std::max(cells.x * cell, 480), cells.y * cell + panel);
    const Canvas canvas = image.canvas();
    canvas.fill(image.bounds(), theme.palette.background);

    Rect area = image.bounds();
    const Scene scene{.game = &game};
    theme.view->paint_panel(canvas, area.cut_top(panel), read_gauges(scene));
    Damage ignored(image.bounds());
    theme.view->update({scene, {area.centred(cells.x * cell, area.h).corner(), cells, cell}},
                       ignored);
    theme.view->paint(canvas);
    return image;
}

}  // namespace serpiente
