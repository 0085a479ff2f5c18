#include "draw/smooth/smooth_view.hpp"

#include "app/ui/twist_signs.hpp"
#include "core/health.hpp"
#include "draw/paint/font.hpp"
#include "draw/smooth/figures.hpp"
#include "draw/smooth/foods.hpp"
#include "draw/smooth/landscapes.hpp"
#include "draw/smooth/logo_snake.hpp"
#include "draw/smooth/pictures.hpp"
#include "draw/smooth/portal_art.hpp"
#include "draw/smooth/skins.hpp"
#include "draw/smooth/snake_swatch.hpp"

namespace serpiente {
namespace {

constexpr Duration too_fast_step = 25ms;  // Quicker than any speed that a person plays at.
constexpr float shake_seconds = 0.3F;

/// The rounded shape that a field of the panel is written on.
Rect pill_in(Rect area) {
    const int height = area.h * 4 / 5;
    return area.centred(std::min(area.w - area.h / 7, 15 * height / 4), height);
}

Rect inside_of(Rect pill) { return pill.grown(-pill.h / 5, 0); }

int icon_side(Rect pill) { return std::min(pill.h * 5 / 7, inside_of(pill).w * 3 / 8); }

}  // namespace

void SmoothView::update(const Frame& frame, Damage& damage) {
    const bool laid_out_anew = frame.grid.area() != board_ || frame.unit != frame_.unit;
    const bool restyled =
        frame.scene.landscape != frame_.scene.landscape || frame.scene.style != frame_.scene.style;
    frame_ = frame;
    set_looks(frame.scene.looks, damage);
    if (restyled) {
        restyle();
        damage.add_all();  // The panel shows the food too.
    }
    board_ = frame.grid.area();
    const Game& game = frame.game();

    GameChange change = game_watcher_.update(&game, frame.scene.corrections);
    if (laid_out_anew || restyled) change = GameChange::replaced;
    if (change == GameChange::replaced || change == GameChange::corrected) damage.add(board_);
    if (change == GameChange::replaced)
        ground_.prepare(game.maze(), frame.grid, style_, frame.magnification());
    start_effects(change);
    shake(damage);

    snakes_.resize(game.snakes().size());
    for (const Snake& snake : game.snakes())
        snakes_[snake.id].update(frame_, snake.id, change, damage);

    // The events of a correction's last step have yet to be shown if that step is a new one.
    if (change == GameChange::corrected && game_watcher_.advanced()) change = GameChange::stepped;
    for (std::size_t i = 0; i < ghosts_.size(); ++i) ghosts_[i].update(frame_, i, change, damage);
    hazards_.update(frame_, HazardStyle::on(style_.ground.floor), damage);
    route_.update(frame_, damage);
    trails_.update(frame_, damage);
    Frame for_items = frame_;
    for_items.reduced_motion = frame.reduced_motion || (too_fast_ && frame.scene.moving);
    if (!frame_.has_twists()) {
        items_.update(for_items, change, effects_, damage);
    } else if (change == GameChange::replaced) {
        items_ = ItemsView(style_);
    }
    twists_.update(for_items, change, snakes_, effects_, damage);
    effects_.update(frame_, damage);
}

void SmoothView::restyle() {
    SnakeStyle choices = frame_.scene.style;
    if (!looks().empty()) choices = {.fruit = choices.fruit};
    style_ = with_looks(with_choices(style_in(frame_.scene.landscape, *theme_), choices), looks());
}

void SmoothView::start_effects(GameChange change) {
    const Game& game = frame_.game();
    const bool new_best = frame_.scene.beats_best && !beat_best_;
    beat_best_ = frame_.scene.beats_best;
    if (change == GameChange::replaced) {
        effects_ = {};
        shaken_at_.reset();
    }
    if (change == GameChange::none) return;
    const auto winner = game.winner();
    const bool ends_otherwise = game.status() != status_ || winner != winner_;
    status_ = game.status();
    winner_ = winner;
    if (game_watcher_.advanced()) {
        too_fast_ = change == GameChange::replaced ||
                    (advanced_at_ && frame_.now - *advanced_at_ < too_fast_step);
        advanced_at_ = frame_.now;
    } else if (change != GameChange::corrected || !ends_otherwise) {
        return;
    }
    if (frame_.reduced_motion) return;

    const Vec head = Vec::of(game.maze().point(game.snake(first_snake).head));
    if (new_best) effects_.add_burst(head, style_.palette.accent, 2.4F, frame_.now);
    const bool crashed = game.status() == Status::lost && !has_starved(game.snake(first_snake));
    if (change != GameChange::replaced && crashed && !frame_.for_gif) shaken_at_ = frame_.now;
    const bool person_won = winner && frame_.scene.own[*winner];
    if (game.status() == Status::won || person_won || (!game.running() && beat_best_)) {
        effects_.add_confetti(frame_.grid.size, frame_.now);
    }
}

/// Jolts the board along the line of the crash.
void SmoothView::shake(Damage& damage) {
    if (!shaken_at_) return;
    const float t = seconds(frame_.now - *shaken_at_) / shake_seconds;
    const float reach = 0.008F * (frame_.grid.cropped ? 600 * frame_.unit : real(board_.h));
    damage.add(board_.grown(rounded(reach) + 1));
    if (t >= 1) return shaken_at_.reset();
    const Vec jolt = Vec::of(frame_.game().snake(first_snake).move.direction) *
                     (reach * (1 - t) * std::sin(5 * pi * t));
    frame_.grid.origin = frame_.grid.origin + Point{rounded(jolt.x), rounded(jolt.y)};
}

void SmoothView::paint(Canvas canvas) {
    const float unit = real(frame_.grid.cell);
    canvas = canvas.within(frame_.grid.area());
    if (canvas.clip().empty()) return;

    ground_.paint(canvas, frame_.grid);
    hazards_.paint(canvas);
    twists_.paint(canvas, DecalLayer::floor);
    route_.paint(canvas, color_of(first_snake).faded(0.8F), 1);
    trails_.paint(canvas);
    for (const GhostView& ghost : ghosts_) ghost.paint(canvas, style_, unit);
    const auto paint_snakes = [&](bool alive) {
        const bool faded = !alive && are_remains_passable(frame_.game());
        for (const Snake& snake : frame_.game().snakes()) {
            if (snake.alive() != alive) continue;
            const bool is_image = is_mirror_image(frame_.game(), snake);
            const TubeStyle tube =
                is_image ? mirror_image_style(style_, unit) : snake_style(style_, snake.id, unit);
            snakes_[snake.id].paint(canvas, faded ? hollow_style(tube) : tube, faded);
        }
    };
    paint_snakes(false);
    frame_.has_twists() ? twists_.paint(canvas, DecalLayer::items) : items_.paint(canvas);
    effects_.paint_under_snakes(canvas);
    paint_snakes(true);
    ground_.paint_over_snakes(canvas, frame_.grid);
    twists_.paint(canvas, DecalLayer::over_snakes);
    effects_.paint_over_snakes(canvas);
    if (is_in_darkness(frame_.scene)) {
        const Rect area = canvas.clip();
        Image bare_ground(area.w, area.h);
        ground_.paint(bare_ground.canvas().scrolled(area.corner()), frame_.grid);
        twists_.paint_darkness(canvas, bare_ground, area.corner());
    }
    twists_.paint(canvas, DecalLayer::over_darkness);
    paint_corners(canvas);
}

bool SmoothView::animating() const {
    return frame_.scene.moving || shaken_at_ || effects_.animating() || items_.animating() ||
           twists_.animating() || std::ranges::any_of(snakes_, &SnakeView::animating) ||
           std::ranges::any_of(ghosts_, &GhostView::gliding);
}

/// Rounds the board off, by painting the background back over its corners.
void SmoothView::paint_corners(Canvas canvas) const {
    const Rect board = frame_.grid.area();
    const int radius = style_.high_contrast ? 0 : std::min(frame_.grid.cell / 2, board.h / 30);
    const Vec middle = board.centre();
    const Vec half{real(board.w) / 2 - real(radius), real(board.h) / 2 - real(radius)};
    for (const int top : {board.y, board.bottom() - radius}) {
        for (const int left : {board.x, board.right() - radius}) {
            for_each_point(Rect{left, top, radius, radius} & canvas.clip(), [&](Point p) {
                const Vec out{std::abs(real(p.x) + 0.5F - middle.x) - half.x,
                              std::abs(real(p.y) + 0.5F - middle.y) - half.y};
                Color& pixel = canvas.at(p.x, p.y);
                pixel = mix(pixel, style_.palette.background, out.length() - real(radius) + 0.5F);
            });
        }
    }
}

void SmoothView::paint_tiles(Canvas canvas, const TileGrid& tiles, const Grid& grid,
                             Landscape landscape) {
    const SmoothStyle style = style_in(landscape, *theme_);
    canvas = canvas.within(grid.area());
    tiles_ground_.prepare(tiles, grid, style);
    tiles_ground_.paint(canvas, grid);
    tiles_ground_.paint_over_snakes(canvas, grid);
    for_each_start(tiles, [&](SnakeId snake, Point place, Direction facing) {
        paint_snake_swatch(canvas, grid.pixel(Vec::of(place)), facing,
                           snake_style(style, snake, real(grid.cell)));
    });
}

void SmoothView::paint_hud_field(Canvas canvas, Rect area, const HudField& field) {
    const Palette& palette = style_.palette;
    Rect pill = pill_in(area);
    const int height = pill.h;
    const Color ink = field.lit ? palette.on_accent : palette.text;
    const float radius = real(height) / (field.snake ? 3.F : 2.F);
    int border = palette.outlined ? std::max(1, height / 24) : 0;
    if (field.own) border = std::max(2, height / 14);
    if (border > 0) canvas.fill_round(pill, radius, field.own ? palette.accent : palette.text);
    canvas.fill_round(pill.grown(-border), radius - real(border),
                      field.lit ? palette.accent : palette.surface);
    const Rect whole = pill;
    float size = 0.52F * real(height);
    pill = inside_of(whole);
    if (!field.name.empty()) {
        pill = pill.grown(0, -height / 14);
        draw_text(canvas, field.name, pill.cut_top(height * 3 / 8), 0.3F * real(height),
                  field.own ? palette.accent : palette.muted, Align::centre);
        size = 0.46F * real(height);
    }
    if (field.snake) {
        paint_swatch(canvas, pill.cut_left(pill.w / 2), *field.snake);
    } else {
        const int side = icon_side(whole);
        paint_icon(canvas, pill.cut_left(side).centred(side, side), field.icon);
    }
    pill.cut_left(height / 8);
    draw_figure(canvas, field.text, pill, size, ink);
    if (field.out) canvas.fill_round(whole, radius, palette.background.faded(0.6F));
}

Rect SmoothView::figure_area(Rect area) const {
    const Rect pill = pill_in(area);
    area.cut_left(inside_of(pill).x + icon_side(pill) - area.x);
    return area & pill;
}

void SmoothView::paint_swatch(Canvas canvas, Rect area, SnakeId snake) {
    const float unit = std::min(real(area.h), real(area.w) / 2.7F);
    paint_snake_swatch(canvas, area.centre() + Vec{0.82F * unit, 0}, Direction::right,
                       snake_style(style_, snake, unit));
}

void SmoothView::paint_style_swatch(Canvas canvas, Rect area, SnakeStyle choices) {
    paint_waving_snake(canvas, area, snake_style(with_choices(*theme_, choices), first_snake, 1));
}

void SmoothView::paint_fruit(Canvas canvas, Rect area, Fruit fruit) {
    paint_food(Pen(canvas, area.centre(), real(std::min(area.w, area.h))),
               with_choices(*theme_, {.fruit = fruit}));
}

void SmoothView::paint_icon(Canvas canvas, Rect area, Icon icon) {
    if (!area.grown(area.h / 4).touches(canvas.clip())) return;
    const Pen pen(canvas, area.centre(), real(area.h));
    switch (icon) {
        case Icon::score:
            return paint_star(pen);
        case Icon::length:
            return paint_logo_snake(canvas, area.centre(), 0.86F * real(area.h),
                                    snake_style(style_, first_snake, 1));
        case Icon::ghost:
            return paint_ghost(pen);
        case Icon::clock:
            return paint_clock(pen);
        case Icon::best:
            return paint_trophy(pen);
        case Icon::food:
            return paint_food(pen, style_);
        case Icon::extra:
            return paint_extra(pen.at({}, 0.8F), 0, 0.7F, style_);
        case Icon::portal:
            paint_portal(pen.at({}, 0.8F), {1, 1}, 0, false);
            return paint_portal_hole(pen.at({}, 0.8F), {1, 1}, 0);
        case Icon::wall:
            return paint_wall_icon(canvas, area, style_);
    }
}

}  // namespace serpiente
