#include "draw/smooth/larder.hpp"

#include <ranges>
#include <utility>

#include "draw/smooth/pictures.hpp"

namespace serpiente {
namespace {

using Change = GameWatcher::Change;

constexpr float swallowed_at = 0.6F;  // The part of a step by which the mouth covers the food.
constexpr float sprout_seconds = 0.28F;
constexpr std::size_t most_breathing =
    12;  // More apples than this keep still, to keep frames cheap.
constexpr std::size_t most_cached = 64;

}  // namespace

void Larder::update(const Frame& frame, Change change, Effects& effects, Damage& damage) {
    const bool was_moving = frame_.scene.moving || animating();
    if (frame.scene.moving) breath_ += std::min(seconds(frame.now - frame_.now), 0.05F);
    // Apples that stop or start breathing change their size at once.
    if (frame.reduced_motion != frame_.reduced_motion) damage.add(frame.grid.area());
    frame_ = frame;

    if (change == Change::replaced) {
        bitten_.clear();
        fresh_.clear();
    } else if (change == Change::stepped) {
        swallow(effects);
        note_step(effects);
    }
    if (change != Change::none) remember();

    const std::vector<Rect> before = moving_parts();
    if (frame.scene.progress >= swallowed_at) swallow(effects);
    std::erase_if(fresh_, [&](const Sprout& sprout) {
        return sprout.shown_at && seconds(frame.now - *sprout.shown_at) >= sprout_seconds;
    });
    if (change != Change::none || was_moving || frame.scene.moving)
        footprint_.move_to(before, damage);
}

void Larder::note_step(Effects& effects) {
    const Game& game = *frame_.scene.game;
    const int side = game.rules().food_size;
    std::size_t kept = food_.size();
    bool extra_eaten = false;

    for (std::size_t i = 0; const Snake& snake : game.snakes()) {
        const std::int64_t points = snake.score - scores_.at(i++);
        if (points == 0) continue;
        if (snake.move.met == Content::extra) {
            bitten_.push_back({snake.head, extra_, points, snake.heading});
            extra_eaten = true;
            continue;
        }
        const auto food = std::ranges::find_if(food_, [&](Cell spot) {
            const Point corner = game.maze().point(spot);
            return Rect{corner.x, corner.y, side, side}.contains(game.maze().point(snake.head));
        });
        if (food == food_.end()) continue;
        if (std::ranges::count(bitten_, *food, &Morsel::cell) == 0) --kept;
        bitten_.push_back({*food, {}, points, snake.heading});
    }

    for (const Cell cell : game.food() | std::views::drop(kept)) fresh_.push_back({cell, {}});
    if (const auto& extra = game.extra(); extra && !extra_) fresh_.push_back({extra->cell, {}});
    if (extra_ && !game.extra() && !extra_eaten && !frame_.reduced_motion) {
        effects.burst(middle(extra_->cell, 1), white.faded(0.7F), 0.6F, frame_.now);
    }
}

void Larder::remember() {
    const Game& game = *frame_.scene.game;
    food_.assign(game.food().begin(), game.food().end());
    extra_ = game.extra();
    for (std::size_t i = 0; const Snake& snake : game.snakes()) scores_.at(i++) = snake.score;
}

void Larder::swallow(Effects& effects) {
    for (const auto& [cell, extra, points, going] : std::exchange(bitten_, {})) {
        const int side = extra ? 1 : frame_.scene.game->rules().food_size;
        if (frame_.reduced_motion) continue;
        effects.burst(middle(cell, side), juice_color(extra ? extra->kind : -1),
                      extra || side > 1 ? 1.5F : 1, frame_.now);
        // Points rise, so they step aside for a head that is rising too.
        const Vec aside{going == Direction::up ? 1.2F : 0, 0};
        effects.announce(middle(cell, side) + aside, '+' + std::to_string(points), frame_.now);
    }
    for (Sprout& sprout : fresh_) sprout.shown_at = sprout.shown_at.value_or(frame_.now);
}

std::vector<Rect> Larder::moving_parts() const {
    const int side = frame_.scene.game->rules().food_size;
    std::vector<Rect> parts;
    const auto add = [&](Cell cell, int cells, float reach) {
        parts.push_back(Rect::around(frame_.grid.pixel(middle(cell, cells)),
                                     reach * real(cells * frame_.grid.cell) + 1));
    };
    const float apple = apple_scale();
    const float extra = frame_.magnification();
    if (food_.size() <= most_breathing && !frame_.reduced_motion) {
        for (const Cell cell : food_) add(cell, side, 0.5F * apple);
    }
    if (extra_) add(extra_->cell, 1, 0.85F * extra);
    for (const Morsel& morsel : bitten_) add(morsel.cell, morsel.extra ? 1 : side, 0.85F * extra);
    for (const Sprout& sprout : fresh_) add(sprout.cell, side, 0.85F * extra);
    return parts;
}

void Larder::paint(Canvas canvas) {
    const bool breathing = food_.size() <= most_breathing && !frame_.reduced_motion;
    const float swell = breathing ? 0.95F + 0.05F * std::cos(5.5F * breath_) : 1;
    for (const Cell cell : food_) put_apple(canvas, cell, swell * growth(cell));
    if (extra_) put_extra(canvas, *extra_, growth(extra_->cell));

    const float shrink = 1 - 0.6F * ramp(0.2F, swallowed_at, frame_.scene.progress);
    for (const auto& [cell, extra, points, going] : bitten_) {
        if (extra) {
            put_extra(canvas, *extra, shrink);
        } else {
            put_apple(canvas, cell, shrink);
        }
    }
}

Vec Larder::middle(Cell cell, int side) const {
    return Vec::of(frame_.scene.game->maze().point(cell)) + Vec{0.5F, 0.5F} * real(side - 1);
}

/// Apples are magnified only if they are small and few.
float Larder::apple_scale() const {
    const Rules& rules = frame_.scene.game->rules();
    const bool few = std::cmp_less_equal(rules.foods, most_breathing);
    return few && rules.food_size == 1 ? frame_.magnification() : 1;
}

/// A new item springs up from nothing, overshoots a little and settles.
float Larder::growth(Cell cell) const {
    const auto sprout = std::ranges::find(fresh_, cell, &Sprout::cell);
    if (sprout == fresh_.end() || frame_.reduced_motion) return 1;
    const float t = seconds(frame_.now - sprout->shown_at.value_or(frame_.now)) / sprout_seconds;
    return ramp(0, 0.5F, t) + 0.14F * hump((t - 0.3F) / 0.7F);
}

void Larder::put_apple(Canvas canvas, Cell cell, float scale) {
    const int side = frame_.scene.game->rules().food_size;
    const Rect area = frame_.grid.rect(frame_.scene.game->maze().point(cell), side);
    const int quarters = rounded(4 * scale * apple_scale() * real(area.w));
    const int margin = rounded((0.6F * apple_scale() - 0.5F) * real(area.w)) + 1;
    if (quarters == 0 || !area.grown(margin).touches(canvas.clip())) return;

    if (apples_.size() > most_cached) apples_.clear();
    Image& image = apples_[quarters];
    if (image.width() != area.w + 2 * margin) {
        image = Image(area.w + 2 * margin, area.w + 2 * margin);
        paint_apple(Pen(image.canvas(), image.bounds().centre(), real(quarters) / 4), *style_);
    }
    canvas.draw(image, area.grown(margin).corner());
}

void Larder::put_extra(Canvas canvas, const Extra& extra, float scale) const {
    const Vec centre = frame_.grid.pixel(middle(extra.cell, 1));
    scale *= frame_.magnification();
    if (scale <= 0 || !Rect::around(centre, scale * real(frame_.grid.cell)).touches(canvas.clip()))
        return;
    const float life =
        (real(extra.life) - frame_.scene.progress + 0.5F) / (Extra::full_life + 0.5F);
    // Its ring is wider than a cell, except where the board's edge would cut it.
    if (!frame_.grid.area()
             .grown(-frame_.grid.cell)
             .contains({rounded(centre.x), rounded(centre.y)}))
        scale *= 0.78F;
    paint_extra(Pen(canvas, centre, scale * real(frame_.grid.cell)), extra.kind, life, *style_);
}

}  // namespace serpiente
