#include "draw/smooth/smooth_view.hpp"

#include "draw/paint/font.hpp"
#include "draw/smooth/initial.hpp"
#include "draw/smooth/pictures.hpp"

namespace serpiente {
namespace {

using Change = GameWatcher::Change;

constexpr float shake_seconds = 0.3F;
constexpr float faded_opacity = 0.42F;
constexpr float ghost_opacity = 0.58F;

}  // namespace

void SmoothView::update(const Frame& frame, Damage& damage) {
    const bool laid_out_anew = frame.grid.area() != board_;
    frame_ = frame;
    board_ = frame.grid.area();
    const Game& game = *frame.scene.game;

    Change change = game_watcher_.look(&game);
    Change ghost_change = ghost_watcher_.look(frame.scene.ghost);
    if (laid_out_anew) change = ghost_change = Change::replaced;
    if (change == Change::replaced || ghost_change == Change::replaced) damage.add(board_);
    if (change == Change::replaced) ground_.prepare(game.maze(), frame.grid.cell, *style_);
    react(change);
    shake(damage);

    for (int i = 0; i < max_snakes; ++i) {
        Figure& figure = figures_.at(static_cast<std::size_t>(i));
        if (i < game.setup().snakes) {
            figure.update(frame_, i, change, damage);
        } else if (change == Change::replaced) {
            figure = {};
        }
    }
    if (const Game* ghost = frame.scene.ghost) {
        Frame ghostly = frame_;
        ghostly.scene = {
            .game = ghost, .progress = frame.scene.progress, .moving = frame.scene.moving};
        if (ghost->steps() != game.steps())
            ghostly.scene.progress = 1;  // Its recording has run out.
        ghost_.update(ghostly, 0, ghost_change, damage);
    } else if (ghost_change == Change::replaced) {
        ghost_ = {};
    }
    larder_.update(frame_, change, effects_, damage);
    effects_.update(frame_, damage);
}

void SmoothView::react(Change change) {
    const Game& game = *frame_.scene.game;
    const bool new_best = frame_.scene.beats_best && !beat_best_;
    beat_best_ = frame_.scene.beats_best;
    if (change == Change::replaced) {
        effects_.clear();
        shaken_at_.reset();
    }
    if (change != Change::stepped || frame_.reduced_motion) return;

    const Vec head = Vec::of(game.maze().point(game.snake(0).head));
    if (new_best) effects_.burst(head, style_->palette.accent, 2.4F, frame_.now);
    if (game.status() == Status::lost) shaken_at_ = frame_.now;
    if (game.status() == Status::won || game.winner() || (!game.running() && beat_best_)) {
        effects_.celebrate(frame_.grid.size, frame_.now);
    }
}

/// Jolts the board along the line of the crash.
void SmoothView::shake(Damage& damage) {
    if (!shaken_at_) return;
    const float t = seconds(frame_.now - *shaken_at_) / shake_seconds;
    const float reach = 0.008F * real(board_.h);
    damage.add(board_.grown(rounded(reach) + 1));
    if (t >= 1) return shaken_at_.reset();
    const Vec jolt = Vec::of(frame_.scene.game->snake(0).move.direction) *
                     (reach * (1 - t) * std::sin(5 * pi * t));
    frame_.grid.origin = frame_.grid.origin + Point{rounded(jolt.x), rounded(jolt.y)};
}

void SmoothView::paint(Canvas canvas) {
    const Game& game = *frame_.scene.game;
    const float unit = real(frame_.grid.cell);
    canvas = canvas.within(frame_.grid.area());
    if (canvas.clip().empty()) return;

    ground_.paint(canvas, frame_.grid);
    if (frame_.scene.ghost != nullptr) {
        const Skin pale{style_->ghost, style_->ghost, style_->ghost};
        ghost_.paint(canvas, {.skin = pale, .unit = unit, .opacity = ghost_opacity}, true);
    }
    // While others play on, the dead fade, since their cells are free.
    const auto paint_snakes = [&](bool alive) {
        for (int i = 0; i < game.setup().snakes; ++i) {
            if (game.snake(i).alive() != alive) continue;
            const bool faded = !alive && game.setup().snakes > 1;
            TubeLook look = look_of(i, unit);
            if (faded) look.opacity = faded_opacity;
            figures_.at(static_cast<std::size_t>(i)).paint(canvas, look, faded);
        }
    };
    paint_snakes(false);
    larder_.paint(canvas);
    paint_snakes(true);
    ground_.paint_over_snakes(canvas, frame_.grid);
    effects_.paint(canvas);
    paint_corners(canvas, frame_.grid);
}

bool SmoothView::animating() const {
    return frame_.scene.moving || shaken_at_ || effects_.animating() || larder_.animating() ||
           std::ranges::any_of(figures_, &Figure::animating);
}

TubeLook SmoothView::look_of(int snake, float unit) const {
    TubeLook look{.skin = style_->skins.at(static_cast<std::size_t>(snake)),
                  .darkness = style_->darkness,
                  .unit = unit,
                  .glossy = !style_->plain};
    if (snake == 1) std::tie(look.stripe_from, look.stripe_to) = std::pair(0.27F, 0.38F);
    if (snake == 2) std::tie(look.stripe_from, look.stripe_to) = std::pair(0.1F, 0.18F);
    return look;
}

/// Rounds the board off, by painting the background back over its corners.
void SmoothView::paint_corners(Canvas canvas, const Grid& grid) const {
    const Rect board = grid.area();
    const int radius = style_->plain ? 0 : std::min(grid.cell / 2, board.h / 30);
    const Vec middle = board.centre();
    const Vec half{real(board.w) / 2 - real(radius), real(board.h) / 2 - real(radius)};
    for (const int top : {board.y, board.bottom() - radius}) {
        for (const int left : {board.x, board.right() - radius}) {
            const Rect corner = Rect{left, top, radius, radius} & canvas.clip();
            for (int y = corner.y; y < corner.bottom(); ++y) {
                for (int x = corner.x; x < corner.right(); ++x) {
                    const Vec out{std::abs(real(x) + 0.5F - middle.x) - half.x,
                                  std::abs(real(y) + 0.5F - middle.y) - half.y};
                    canvas.at(x, y) = mix(canvas.at(x, y), style_->palette.background,
                                          out.length() - real(radius) + 0.5F);
                }
            }
        }
    }
}

void SmoothView::paint_plan(Canvas canvas, const Plan& plan, const Grid& grid) {
    canvas = canvas.within(grid.area());
    sketched_.prepare(plan, grid.cell, *style_);
    sketched_.paint(canvas, grid);
    sketched_.paint_over_snakes(canvas, grid);
    for_each_start(plan, [&](int snake, Point place, Direction facing) {
        const float cell = real(grid.cell);
        const auto bead = [&](float back, float radius) {
            return Bead{grid.pixel(Vec::of(place) - Vec::of(facing) * back), radius * cell};
        };
        std::vector<Link> links{{bead(2, 0.15F), bead(1, 0.3F)}, {bead(1, 0.3F), bead(0, 0.36F)}};
        const Head head{.centre = bead(0, 0).centre,
                        .size = cell,
                        .angle = Vec::of(facing).angle(),
                        .gaze = Vec::of(facing)};
        head.add_to(links);
        paint_tube(canvas, links, look_of(snake, cell));
        head.paint_face(canvas, look_of(snake, cell).skin);
    });
}

Rect SmoothView::gauge_area(Rect panel, int index, int count) const {
    panel = panel.grown(0, -panel.h / 8);
    const int gap = panel.h / 4;
    const int pitch = std::min((panel.w + gap) / count, 7 * panel.h / 2 + gap);
    return panel.centred(pitch * count - gap, panel.h)
        .cut_left(pitch - gap)
        .moved({pitch * index, 0});
}

void SmoothView::paint_panel(Canvas canvas, Rect area, std::span<const Gauge> gauges) {
    const Palette& palette = style_->palette;
    for (int i = 0; const Gauge& gauge : gauges) {
        Rect pill = gauge_area(area, i++, static_cast<int>(gauges.size()));
        if (!pill.touches(canvas.clip())) continue;
        canvas.fill_round(pill, real(pill.h) / 2, gauge.lit ? palette.accent : palette.surface);
        pill.cut_left(pill.h / 6);
        paint_picture(canvas, pill.cut_left(pill.h).grown(-pill.h / 7), gauge.icon, gauge.snake);
        pill.cut_left(pill.h / 5);
        pill.cut_right(pill.h / 3);
        draw_text(canvas, gauge.text, pill, 0.54F * real(pill.h),
                  gauge.lit ? palette.on_accent : palette.text);
    }
}

void SmoothView::paint_icon(Canvas canvas, Rect area, Icon icon) {
    paint_picture(canvas, area, icon, 0);
}

void SmoothView::paint_picture(Canvas canvas, Rect area, Icon icon, int snake) const {
    if (!area.grown(area.h / 4).touches(canvas.clip())) return;
    const Pen pen(canvas, area.centre(), real(area.h));
    switch (icon) {
        case Icon::score:
            return paint_star(pen);
        case Icon::length:
            return paint_initial(canvas, area.centre(), 0.86F * real(area.h), look_of(snake, 1));
        case Icon::ghost:
            return paint_initial(canvas, area.centre(), 0.86F * real(area.h),
                                 {.skin = {white, white, {}}, .opacity = 0.6F});
        case Icon::clock:
            return paint_clock(pen);
        case Icon::best:
            return paint_trophy(pen);
        case Icon::food:
            return paint_apple(pen, *style_);
        case Icon::extra:
            return paint_extra(pen.at({}, 0.8F), 0, 0.7F, *style_);
        case Icon::portal:
            paint_portal(pen.at({}, 0.9F), {1, 1}, 0);
            return paint_portal_depths(pen.at({}, 0.9F), {1, 1}, 0);
        case Icon::wall:
            return paint_bush(canvas, area, *style_);
    }
}

}  // namespace serpiente
