#include "draw/smooth/smooth_view.hpp"

#include "draw/paint/font.hpp"
#include "draw/smooth/initial.hpp"
#include "draw/smooth/pictures.hpp"
#include "draw/smooth/specimen.hpp"

namespace serpiente {
namespace {

using Change = GameWatcher::Change;

constexpr Time hurried_step = 25ms;  // Quicker than any speed that a person plays at.
constexpr float shake_seconds = 0.3F;
constexpr float faded_opacity = 0.42F;
constexpr float ghost_opacity = 0.58F;

}  // namespace

void SmoothView::update(const Frame& frame, Damage& damage) {
    const bool laid_out_anew = frame.grid.area() != board_ || frame.unit != frame_.unit;
    frame_ = frame;
    board_ = frame.grid.area();
    const Game& game = *frame.scene.game;

    Change change = game_watcher_.look(&game);
    Change ghost_change = ghost_watcher_.look(frame.scene.ghost);
    if (laid_out_anew) change = ghost_change = Change::replaced;
    if (change == Change::replaced || ghost_change == Change::replaced) damage.add(board_);
    if (change == Change::replaced)
        ground_.prepare(game.maze(), frame.grid.cell, *style_, frame.magnification());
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
    route_.update(frame_, damage);
    Frame pantry = frame_;
    pantry.reduced_motion = frame.reduced_motion || (hurried_ && frame.scene.moving);
    larder_.update(pantry, change, effects_, damage);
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
    if (!game_watcher_.advanced()) return;
    hurried_ =
        change == Change::replaced || (advanced_at_ && frame_.now - *advanced_at_ < hurried_step);
    advanced_at_ = frame_.now;
    if (frame_.reduced_motion) return;

    const Vec head = Vec::of(game.maze().point(game.snake(0).head));
    if (new_best) effects_.burst(head, style_->palette.accent, 2.4F, frame_.now);
    if (change == Change::stepped && game.status() == Status::lost) shaken_at_ = frame_.now;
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
    route_.paint(canvas, color_of(0).faded(0.8F), 1);
    if (frame_.scene.ghost != nullptr) {
        const Skin pale{style_->ghost, style_->ghost, style_->ghost};
        ghost_.paint(canvas, {.skin = pale, .unit = unit, .opacity = ghost_opacity}, true);
    }
    // While others play on, the dead fade, since their cells are free.
    const auto paint_snakes = [&](bool alive) {
        for (int i = 0; i < game.setup().snakes; ++i) {
            if (game.snake(i).alive() != alive) continue;
            const bool faded = !alive && game.setup().snakes > 1;
            TubeLook look = look_of(*style_, i, unit);
            if (faded) look.opacity = faded_opacity;
            figures_.at(static_cast<std::size_t>(i)).paint(canvas, look, faded);
        }
    };
    paint_snakes(false);
    larder_.paint(canvas);
    effects_.paint_under_snakes(canvas);
    paint_snakes(true);
    ground_.paint_over_snakes(canvas, frame_.grid);
    effects_.paint_over_snakes(canvas);
    paint_corners(canvas, frame_.grid);
}

bool SmoothView::animating() const {
    return frame_.scene.moving || shaken_at_ || effects_.animating() || larder_.animating() ||
           std::ranges::any_of(figures_, &Figure::animating);
}

Vec SmoothView::head_of(int snake) const {
    return figures_.at(static_cast<std::size_t>(snake)).head();
}

Color SmoothView::color_of(int snake) const { return look_of(*style_, snake, 1).skin.body; }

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
        paint_specimen(canvas, grid.pixel(Vec::of(place)), facing, snake,
                       look_of(*style_, snake, real(grid.cell)));
    });
}

void SmoothView::paint_gauge(Canvas canvas, Rect area, const Gauge& gauge) {
    const Palette& palette = style_->palette;
    const int height = area.h * 4 / 5;
    Rect pill = area.centred(std::min(area.w - area.h / 7, 15 * height / 4), height);
    const Color ink = gauge.lit ? palette.on_accent : palette.text;
    const float radius = real(height) / (gauge.snake < 0 ? 2.F : 3.F);
    const int border = palette.outlined ? std::max(1, height / 24) : 0;
    if (border > 0) canvas.fill_round(pill, radius, palette.text);
    canvas.fill_round(pill.grown(-border), radius - real(border),
                      gauge.lit ? palette.accent : palette.surface);
    const Rect whole = pill;
    float size = 0.52F * real(height);
    pill = pill.grown(-height / 5, 0);
    if (!gauge.name.empty()) {
        pill = pill.grown(0, -height / 14);
        draw_text(canvas, gauge.name, pill.cut_top(height * 3 / 8), 0.3F * real(height),
                  palette.muted, Align::centre);
        size = 0.46F * real(height);
    }
    if (gauge.snake >= 0) {
        paint_swatch(canvas, pill.cut_left(pill.w / 2), gauge.snake);
    } else {
        const int side = std::min(height * 5 / 7, pill.w * 3 / 8);
        paint_icon(canvas, pill.cut_left(side).centred(side, side), gauge.icon);
    }
    pill.cut_left(height / 8);
    size = std::min(size, std::floor(size * real(pill.w) / text_width(gauge.text, size)));
    draw_text(canvas, gauge.text, pill, size, ink, Align::centre);
    if (gauge.out) canvas.fill_round(whole, radius, palette.background.faded(0.6F));
}

void SmoothView::paint_swatch(Canvas canvas, Rect area, int snake) {
    const float unit = std::min(real(area.h), real(area.w) / 2.7F);
    paint_specimen(canvas, area.centre() + Vec{0.82F * unit, 0}, Direction::right, snake,
                   look_of(*style_, snake, unit));
}

void SmoothView::paint_icon(Canvas canvas, Rect area, Icon icon) {
    if (!area.grown(area.h / 4).touches(canvas.clip())) return;
    const Pen pen(canvas, area.centre(), real(area.h));
    switch (icon) {
        case Icon::score:
            return paint_star(pen);
        case Icon::length:
            return paint_initial(canvas, area.centre(), 0.86F * real(area.h),
                                 look_of(*style_, 0, 1));
        case Icon::ghost:
            return paint_ghost(pen);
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
