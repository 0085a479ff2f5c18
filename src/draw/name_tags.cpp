#include "draw/name_tags.hpp"

#include <array>

#include "draw/paint/font.hpp"
#include "draw/paint/pen.hpp"

namespace serpiente {
namespace {

constexpr int tags_stay_ms = 2000;
constexpr float least_board = 250;  // In layout units. Tags would cover a smaller preview.
constexpr float tag_text = 0.62F;   // The size of a tag's text, as a part of its height.

}  // namespace

void NameTags::update(const Frame& frame, const BoardView& view, Damage& damage) {
    std::vector<Tag> tags = place(frame, view);
    if (tags == tags_) return;
    for (const Tag& tag : tags_) damage.add(tag.bounds());
    tags_ = std::move(tags);
    for (const Tag& tag : tags_) damage.add(tag.bounds());
}

std::vector<NameTags::Tag> NameTags::place(const Frame& frame, const BoardView& view) {
    const Game& game = frame.game();
    const bool is_under_way =
        frame.scene.moving && game.steps() > tags_stay_ms / game.rules().step_ms;
    if (is_under_way && !frame.scene.keeps_name_tags) return {};
    if (real(frame.grid.area().w) < least_board * frame.unit &&
        frame.grid.cell < rounded(14 * frame.unit))
        return {};
    const auto named =
        game.snakes().first(std::min(game.steered_snakes().size(), frame.scene.names.size()));
    const float cell = real(frame.grid.cell);
    const int height = rounded(std::clamp(0.9F * cell, 17 * frame.unit, 24 * frame.unit));
    const Rect board = frame.grid.area();

    PerSnake<Rect> heads{};
    for (const Snake& snake : named)
        heads[snake.id] =
            Rect::around(view.head_of(snake.id), 0.55F * cell * frame.magnification());

    std::vector<Tag> tags;
    for (const Snake& snake : named) {
        const std::string& name = frame.scene.names[snake.id];
        if (name.empty() || !frame.scene.has_name_tag(snake)) continue;
        const int width =
            std::min(rounded(text_width(name, tag_text * real(height))) + height, 7 * height);
        const Rect head = heads[snake.id];
        const auto on = [&](Direction side) {
            const Point away = offset(side);
            Rect area = head.centred(width, height)
                            .moved({away.x * ((head.w + width) / 2 + height / 4),
                                    away.y * ((head.h + height) / 2 + height / 4)});
            area.x = std::max(board.x, std::min(area.x, board.right() - width));
            area.y = std::max(board.y, std::min(area.y, board.bottom() - height));
            return area;
        };
        // A tag goes on the side of the head where it hides least.
        const auto cost = [&](Direction side) {
            const auto hidden = [area = on(side)](Rect other) { return area.touches(other); };
            const auto food = [&](const Item& item) { return frame.rect(item.cell, item.side); };
            return 4 * std::ranges::count_if(heads, hidden) +
                   3 * std::ranges::count_if(tags, hidden, &Tag::area) +
                   (std::ranges::any_of(game.food(), hidden, food) ? 2 : 0) +
                   (side == snake.heading ? 2 : 0) + (side == !snake.heading ? 1 : 0);
        };
        using enum Direction;
        const Direction side = std::ranges::min(std::array{up, down, right, left}, {}, cost);
        // A winner wears a crown, which a tag above would hide.
        const Direction chosen = side == up && game.winner() == snake.id ? down : side;
        tags.push_back({name, view.color_of(snake.id), on(chosen), !chosen});
    }
    return tags;
}

void NameTags::paint(Canvas canvas, const Palette& palette) const {
    for (const Tag& tag : tags_) {
        if (!tag.bounds().touches(canvas.clip())) continue;
        const float height = real(tag.area.h);
        const Color ink = tag.color.brightness() > 0.56F ? rgb(0x15131F) : white;
        const Vec way = Vec::of(tag.towards_head);
        const Vec root = tag.area.centre() + Vec{way.x * real(tag.area.w), way.y * height} * 0.5F;
        const Pen pen(canvas, root, height, way.angle());
        pen.polygon({{-0.2F, -0.36F}, {0.24F, 0}, {-0.2F, 0.36F}}, tag.color);
        canvas.fill_round(tag.area, palette.roundness * height, tag.color);
        draw_text(canvas, tag.name, tag.area.grown(-tag.area.h / 3, 0), tag_text * height, ink,
                  Align::centre);
    }
}

}  // namespace serpiente
