// The card at the end of a game: any prize, what happened, some figures, and a menu.

#include "draw/pages/cards.hpp"

namespace serpiente {
namespace {

int width_of_fact(const LayoutBuilder& ui, const Fact& fact) {
    const int words = std::max(ui.width_of(fact.heading, 26), ui.width_of(fact.text, 13));
    return std::min(words, ui.px(120)) + ui.px(42);
}

/// An icon beside a figure, with its name under that.
void add_fact(LayoutBuilder& ui, const Fact& fact, Rect area) {
    area = area.centred(std::min(area.w, width_of_fact(ui, fact)), ui.px(48));
    ui.icon(fact.icon, area.cut_left(ui.px(34)).centred(ui.px(34), ui.px(34)));
    area.cut_left(ui.px(8));
    ui.text(fact.heading, area.cut_top(ui.px(32)), 26, ui.palette.text);
    ui.text(fact.text, area, 13, ui.palette.muted);
}

/// A snake beside its figure, with its name under both.
void add_standing(LayoutBuilder& ui, const Fact& fact, Rect area) {
    if (ui.scene.game->winner() == fact.snake) ui.box(area.grown(ui.px(2)), 14, ui.palette.accent);
    ui.box(area, 12, ui.palette.surface);
    area = area.grown(-ui.px(5));
    ui.text(fact.text, area.cut_bottom(ui.px(20)), 14, ui.palette.muted, Align::centre);
    const int figure = std::min(ui.width_of(fact.heading, 24) + ui.px(6), area.w / 2);
    area = area.centred(std::min(area.w, ui.px(56) + figure), area.h);
    ui.text(fact.heading, area.cut_right(figure), 24, ui.palette.text, Align::right);
    if (fact.snake) ui.swatch(*fact.snake, area.centred(area.w, ui.px(22)));
}

/// Three stars in an arch, sitting on the top edge of a card.
void add_stars(LayoutBuilder& ui, int earned, Rect card, float scale) {
    const Vec top{card.centre().x, real(card.y)};
    for (const int i : {0, 2, 1}) {
        const float side = real(i - 1);
        const float size = scale * (i == 1 ? 74.F : 58.F);
        const Vec centre = top + Vec{76 * side, i == 1 ? -4.F : 6.F} * scale * ui.layout.unit;
        ui.star(centre, 1.36F * size, ui.palette.text, 0.26F * side);
        ui.star(centre, 1.2F * size, ui.palette.card, 0.26F * side);
        ui.star(centre, 0.9F * size, ui.palette.surface, 0.26F * side);
        if (i < earned) ui.lit_star(centre, 0.92F * size, ui.palette.accent, 0.26F * side);
    }
}

/// The items in one row, each as wide as its label needs.
void add_item_row(LayoutBuilder& ui, Rect area) {
    const auto need = [&](const MenuItem& item) { return ui.width_of(item.label, 19) + ui.px(70); };
    int total = 0;
    for (const MenuItem& item : ui.page.items) total += need(item);
    for (int i = 0; const MenuItem& item : ui.page.items) {
        const int gaps = static_cast<int>(ui.page.items.size()) - 1 - i;
        const int width = (area.w - gaps * ui.px(button_gap)) * need(item) / total;
        total -= need(item);
        add_item(ui, i++, area.cut_left(width + ui.px(button_gap)).cut_left(width));
    }
}

/// How a result is arranged in one width.
class ResultLayout {
public:
    ResultLayout(LayoutBuilder& ui, const ResultCard& result, Point room)
        : ui_(&ui), result_(&result), width_(room.x - card_margins(ui).x) {
        const int count = static_cast<int>(result.facts.size());
        int widest = ui.px(84);
        int total = ui.width_of(ui.page.title, title_size());
        for (const Fact& fact : result.facts) {
            if (!result.standings) widest = std::max(widest, width_of_fact(ui, fact) + ui.px(6));
            total += width_of_fact(ui, fact) + ui.px(18);
        }
        const bool beside = !result.standings && result.stars == 0 && !narrow() && total <= width_;
        const int across = std::max(1, width_ / widest);
        fact_rows_ = beside ? 0 : (count + across - 1) / across;

        // The items go in one row if their labels fit, or else in a list if there is the height.
        int labels = 0;
        for (const MenuItem& item : ui.page.items)
            labels += ui.width_of(item.label, 19) + ui.px(24);
        if (labels <= width_) return;
        item_columns_ = 1;
        if (width_ >= ui.px(320) || size().y > room.y) item_columns_ = 2;
    }

    [[nodiscard]] Point size() const {
        const int words = ui_->paragraph_size(result_->text, width_, text_size()).y;
        const int height =
            prize(78) + title_height() + words + facts_height() + ui_->px(16) + items_height();
        return Point{width_, height} + card_margins(*ui_);
    }

    void operator()(Rect place) const {
        LayoutBuilder& ui = *ui_;
        const auto& [text, facts, standings, stars, medal] = *result_;
        place.cut_top(prize(50));
        Rect card = add_blank_card(ui, place);
        if (stars > 0) add_stars(ui, stars, place, prize_scale());
        if (medal != Medal::none)
            add_medal(ui, medal, place.cut_top(0).centred(prize(84), prize(84)));
        card.cut_top(prize(78) - prize(50));

        Rect top = card.cut_top(title_height());
        const bool beside = fact_rows_ == 0 && !facts.empty();
        for (auto fact = facts.rbegin(); beside && fact != facts.rend(); ++fact) {
            add_fact(ui, *fact, top.cut_right(width_of_fact(ui, *fact)));
            top.cut_right(ui.px(18));
        }
        const Align align = beside ? Align::left : Align::centre;
        ui.paragraph(ui.page.title, top, title_size(), ui.palette.accent, align);
        ui.paragraph(text, card.cut_top(ui.paragraph_size(text, width_, text_size()).y),
                     text_size(), ui.palette.text, align);
        card.cut_top(ui.px(8));
        if (fact_rows_ > 0) add_facts(card.cut_top(facts_height()));

        card.cut_bottom(ui.px(4));
        card = card.cut_bottom(items_height());
        item_columns_ == 0 ? add_item_row(ui, card) : add_item_grid(ui, item_columns_, card);
    }

private:
    [[nodiscard]] bool narrow() const { return width_ < ui_->px(440); }
    [[nodiscard]] float title_size() const {
        return narrow() ? ui_->by_shape(28.F, 30.F, 24.F) : 34;
    }
    [[nodiscard]] float text_size() const { return ui_->by_shape(17.F, 17.F, 15.F); }
    [[nodiscard]] float prize_scale() const { return ui_->by_shape(1.F, 1.F, 0.7F); }

    /// A length that goes with the stars or the medal; 0 if there are none.
    [[nodiscard]] int prize(float units) const {
        const bool has_prize = result_->stars > 0 || result_->medal != Medal::none;
        return has_prize ? ui_->px(units * prize_scale()) : 0;
    }
    [[nodiscard]] int title_height() const {
        return ui_->paragraph_size(ui_->page.title, width_, title_size()).y;
    }
    [[nodiscard]] int facts_height() const {
        return fact_rows_ * ui_->px(result_->standings ? 66 : 56);
    }
    [[nodiscard]] int items_height() const {
        return item_columns_ == 0 ? ui_->px(54 - button_gap) : height_of_items(*ui_, item_columns_);
    }

    void add_facts(Rect area) const {
        const int count = static_cast<int>(result_->facts.size());
        const int columns = (count + fact_rows_ - 1) / fact_rows_;
        area = area.centred(std::min(area.w, columns * ui_->px(170)), area.h - ui_->px(6));
        const auto add = result_->standings ? add_standing : add_fact;
        for (auto fact = result_->facts.begin();
             const Rect place : divide(area, count, columns, ui_->px(6)))
            add(*ui_, *fact++, place);
    }

    LayoutBuilder* ui_;
    const ResultCard* result_;
    int width_;
    int fact_rows_ = 0;     // With none, any facts stand beside the title.
    int item_columns_ = 0;  // With none, the items are in one row.
};

}  // namespace

CardPlan plan_result(LayoutBuilder& ui, const ResultCard& result, Point room) {
    const ResultLayout layout(ui, result, room);
    return {layout.size(), layout};
}

}  // namespace serpiente
