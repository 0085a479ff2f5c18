#include "draw/smooth/items_view.hpp"

#include <utility>

#include "draw/smooth/foods.hpp"
#include "draw/smooth/item_timing.hpp"
#include "draw/smooth/pictures.hpp"

namespace serpiente {
namespace {

constexpr float largest_reach = 0.85F;  // From an item's centre, in its own widths.
constexpr float large_apple = 32;       // In pixels.
constexpr std::size_t most_cached = 64;

}  // namespace

ItemsView::Appearance ItemsView::appearance_of(const Item& item) const {
    if (item.kind == ItemKind::extra) {
        return {&ItemsView::put_extra, fruit_color(item.look), 1.5F,
                largest_reach * frame_.magnification()};
    }
    Appearance apple{&ItemsView::put_apple, juice_color(*style_), item.side > 1 ? 1.5F : 1};
    if (frame_.game().food().size() <= few_apples && !frame_.reduced_motion)
        apple.scale = pulse_scale(seconds_played_);
    return apple;
}

/// In quarters of a pixel. A large apple grows by two at a time, which moves each edge by one.
int ItemsView::apple_size(int side, float scale) const {
    const float width = frame_.apple_magnification() * real(side * frame_.grid.cell);
    return width < large_apple ? rounded(4 * scale * width) : 2 * rounded(2 * scale * width);
}

Rect ItemsView::area_of(const Item& item, float reach) const {
    return Rect::around(frame_.grid.pixel(frame_.centre_of(item)),
                        reach * real(item.side * frame_.grid.cell) + 1);
}

/// A pulsing apple keeps its picture for a few frames, and then need not be painted.
void ItemsView::damage_pulsing_apples(Damage& damage) {
    const auto& food = frame_.game().food();
    if (food.empty()) return;
    const Item first = *food.begin();
    const int size = apple_size(first.side, appearance_of(first).scale);
    if (std::exchange(pulse_size_, size) == size) return;
    for (const Item& apple : food) damage.add(area_of(apple, 0.5F * frame_.apple_magnification()));
}

void ItemsView::update(const Frame& frame, GameChange change, Effects& effects, Damage& damage) {
    const bool was_moving = frame_.scene.moving || animating();
    if (frame.scene.moving) seconds_played_ += std::min(seconds(frame.now - frame_.now), 0.05F);
    // Items that stop or start moving change their size at once.
    if (frame.reduced_motion != frame_.reduced_motion) damage.add(frame.grid.area());
    if (std::exchange(fruit_, style_->fruit) != style_->fruit) apples_.clear();
    frame_ = frame;

    if (change == GameChange::replaced) {
        eaten_.clear();
        new_items_.clear();
    } else if (change == GameChange::stepped) {
        finish_eating(effects);
        read_events(effects);
    } else if (change == GameChange::corrected) {
        std::erase_if(eaten_, [&](const EatenItem& eaten) {
            return frame.game().board().has_item(eaten.item.cell);
        });
    }
    if (change != GameChange::none || was_moving || frame.scene.moving)
        painted_.move_to(moving_parts(), damage);
    damage_pulsing_apples(damage);

    if (frame.scene.progress >= eaten_at) finish_eating(effects);
    std::erase_if(new_items_, [&](const NewItem& item) {
        return item.shown_at && seconds(frame.now - *item.shown_at) >= pop_up_seconds;
    });
}

void ItemsView::read_events(Effects& effects) {
    const Game& game = frame_.game();
    const StepEvents& events = game.events();
    events.each<Ate>([&](const Ate& ate) {
        eaten_.push_back({ate.item, ate.points, game.snake(ate.snake).heading});
    });
    events.each<Appeared>([&](const Appeared& event) { new_items_.push_back({event.item}); });
    if (frame_.reduced_motion) return;
    events.each<Expired>([&](const Expired& event) {
        effects.add_burst(frame_.centre_of(event.item), white.faded(0.7F), 0.6F, frame_.now);
    });
}

/// Turns the eaten items into bursts and points, and lets the new ones pop up.
void ItemsView::finish_eating(Effects& effects) {
    for (const auto& [item, points, heading] : std::exchange(eaten_, {})) {
        if (frame_.reduced_motion) break;
        const Appearance appearance = appearance_of(item);
        const Vec centre = frame_.centre_of(item);
        effects.add_burst(centre, appearance.burst_color, appearance.burst_strength, frame_.now);
        effects.add_points(centre, points, heading, frame_.now);
    }
    for (NewItem& item : new_items_) item.shown_at = item.shown_at.value_or(frame_.now);
}

std::vector<Rect> ItemsView::moving_parts() const {
    std::vector<Rect> parts;
    const auto add = [&](const Item& item, float reach) {
        if (reach > 0) parts.push_back(area_of(item, reach));
    };
    frame_.for_each_item([&](const Item& item) { add(item, appearance_of(item).reach); });
    const float reach = largest_reach * frame_.magnification();
    for (const EatenItem& eaten : eaten_) add(eaten.item, reach);
    for (const NewItem& fresh : new_items_) add(fresh.item, reach);
    return parts;
}

void ItemsView::paint(Canvas canvas) {
    const Rect near = canvas.clip().grown(frame_.grid.cell + 1);
    const auto may_show = [&](Item item) {
        return frame_.rect(item.cell, item.side).touches(near);
    };
    frame_.for_each_item([&](const Item& item) {
        if (!may_show(item)) return;
        const Appearance look = appearance_of(item);
        (this->*look.paint)(canvas, item, look.scale * pop_up_scale(item));
    });
    const float shrink = eaten_scale(frame_.scene.progress);
    for (const auto& [item, points, heading] : eaten_) {
        if (may_show(item)) (this->*appearance_of(item).paint)(canvas, item, shrink);
    }
}

float ItemsView::pop_up_scale(const Item& item) const {
    const auto cell_of = [](const NewItem& other) { return other.item.cell; };
    const auto found = std::ranges::find(new_items_, item.cell, cell_of);
    if (found == new_items_.end() || frame_.reduced_motion) return 1;
    return pop_up_scale_after(seconds(frame_.now - found->shown_at.value_or(frame_.now)));
}

void ItemsView::put_apple(Canvas canvas, const Item& food, float scale) {
    const Rect area = frame_.rect(food.cell, food.side);
    const int quarters = apple_size(food.side, scale);
    const int margin = rounded((0.6F * frame_.apple_magnification() - 0.5F) * real(area.w)) + 1;
    if (quarters == 0) return;

    if (apples_.size() > most_cached) apples_.clear();
    Image& image = apples_[quarters];
    if (image.width() != area.w + 2 * margin) {
        image = Image(area.w + 2 * margin, area.w + 2 * margin);
        paint_food(Pen(image.canvas(), image.bounds().centre(), real(quarters) / 4), *style_);
    }
    canvas.draw(image, area.grown(margin).corner());
}

void ItemsView::put_extra(Canvas canvas, const Item& extra, float scale) {
    if (scale <= 0) return;
    const Grid& grid = frame_.grid;
    const Vec centre = grid.pixel(frame_.centre_of(extra));
    const float life =
        (real(extra.life) - frame_.scene.progress + 0.5F) / (Extras::full_life + 0.5F);
    scale *= frame_.magnification();
    // Its ring is wider than a cell, except where the board's edge would cut it.
    if (!grid.area().grown(-grid.cell).contains({rounded(centre.x), rounded(centre.y)}))
        scale *= 0.78F;
    paint_extra(Pen(canvas, centre, scale * real(grid.cell)), extra.look, life, *style_);
}

}  // namespace serpiente
