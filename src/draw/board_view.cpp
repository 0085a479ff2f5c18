#include "draw/board_view.hpp"

#include "draw/health_meter.hpp"

namespace serpiente {
namespace {

constexpr int longest_correction = 32;  // In steps. Any farther, and nothing is left to glide.

// A theme with square corners has a frame round its panel, which a meter must keep inside.

Rect meter_alone(Rect field, const Palette& palette) {
    return field.centred(std::min(field.w - field.h / 7, 3 * field.h),
                         field.h * (palette.roundness > 0 ? 8 : 5) / 10);
}

Rect meter_under(Rect field, const Palette& palette) {
    const int height = field.h;
    const bool framed = palette.roundness == 0;
    field = field.centred(std::min(field.w - height / (framed ? 4 : 9), 9 * height / 4), height);
    field.cut_bottom(height / (framed ? 9 : 20));
    return field.cut_bottom(height / (framed ? 5 : 4));
}

bool has_health_under(const HudField& field) { return field.health && field.snake; }

}  // namespace

int height_with_health(const Game& game, int usual) {
    return has_health_under_fields(game) ? usual * 4 / 3 : usual;
}

void BoardView::set_looks(std::span<const SnakeStyle> looks, Damage& damage) {
    looks = looks.first(std::min<std::size_t>(looks.size(), max_snakes));
    if (std::ranges::equal(looks, looks_)) return;
    looks_.assign(looks.begin(), looks.end());
    restyle();
    damage.add_all();
}

void BoardView::damage_hud(std::span<const Rect> places, std::span<const HudField> before,
                           std::span<const HudField> after, Damage& damage) const {
    const bool is_high = std::ranges::any_of(after, has_health_under);
    for (std::size_t i = 0; i < std::min({places.size(), before.size(), after.size()}); ++i) {
        if (before[i] == after[i]) continue;
        HudField with_new_figure = before[i];
        with_new_figure.text = after[i].text;
        damage.add(with_new_figure == after[i] && !is_high ? figure_area(places[i]) : places[i]);
    }
}

void BoardView::paint_hud(Canvas canvas, Rect panel, std::span<const Rect> places,
                          std::span<const HudField> fields, const Palette& palette) {
    if (!panel.touches(canvas.clip())) return;
    paint_panel(canvas.within(panel), panel);
    const bool is_high = std::ranges::any_of(fields, has_health_under);
    for (std::size_t i = 0; i < places.size(); ++i) {
        Rect place = places[i];
        const HudField& field = fields[i];
        if (!place.touches(canvas.clip())) continue;
        const Canvas part = canvas.within(place);
        const bool is_only_health = field.health && !field.snake;
        const Rect meter =
            is_only_health ? meter_alone(place, palette) : meter_under(place, palette);
        if (is_high) place = place.cut_top(place.h * 3 / 4);
        if (!is_only_health) paint_hud_field(part, place, field);
        if (field.health && !field.out) paint_health_meter(part, meter, *field.health, palette);
    }
}

GameChange GameWatcher::update(const Game* game, int corrections) {
    const GameWatcher before = *this;
    *this = {};
    if (game == nullptr) return before.setup_ == 0 ? GameChange::none : GameChange::replaced;

    // A checksum would walk the snakes; their ends and scores tell positions apart well enough.
    Hash position;
    for (const Snake& snake : game->snakes()) position.add_all(snake.head, snake.tail, snake.score);
    setup_ = Hash().add_all(game->setup().score_table_id(), game->setup().seed).value();
    position_ = position.value();
    steps_ = game->steps();
    corrections_ = corrections;

    if (setup_ != before.setup_) return GameChange::replaced;
    advanced_ = steps_ > before.steps_;
    if (corrections != before.corrections_ &&
        std::abs(steps_ - before.steps_) <= longest_correction)
        return GameChange::corrected;
    if (steps_ == before.steps_ + 1) return GameChange::stepped;
    return steps_ == before.steps_ && position_ == before.position_ ? GameChange::none
                                                                    : GameChange::replaced;
}

}  // namespace serpiente
