#include "app/ui/hud.hpp"
#include "app/ui/wanted_items.hpp"
#include "terminal/board.hpp"
#include "terminal/layouts.hpp"
#include "terminal/parts.hpp"
#include "terminal/xray_parts.hpp"

namespace serpiente::terminal {
namespace {

/// Lays out and draws a board with its score panel, and a replay's timeline or a game's card.
class GamePage {
public:
    GamePage(Surface& surface, const Page& page, const Scene& scene)
        : s_(surface), c_(surface.palette), page_(page), scene_(scene), game_(*scene.game) {}

    void draw() {
        const auto* replay = page_.as<ReplayBody>();
        scale_ = choose_scale();
        const Point size = size_at(game_.maze().size(), scale_);
        Area all = s_.bounds();
        const Area xray_cards = scene_.xray ? cut_xray_room(all, size) : Area{};

        // Spare rows go first to the X-ray's line, then to the hints, then to a replay's title,
        // then to a blank row.
        int spare = all.h - size.y - rows_round_board(page_);
        const int xray_rows = scene_.xray && spare > 0 ? 1 : 0;
        spare -= xray_rows;
        const int under = (replay != nullptr ? 2 : 0) + std::min(spare, 1) + (spare >= 4 ? 1 : 0);
        Area column = all.centred(all.w, 1 + size.y + xray_rows + under);
        const bool panel_first = c_.panel == PanelStyle::icons;
        Area panel = column.cut_top(1 + size.y);
        board_ = (panel_first ? panel.cut_bottom(size.y) : panel.cut_top(size.y))
                     .centred(size.x, size.y);

        draw_panel(panel);
        draw_board(s_, {board_.x, board_.y}, scale_, game_.maze(), scene_);
        if (scene_.xray) draw_xray(xray_cards, column.cut_top(xray_rows));
        if (!scene_.moving && game_.running()) draw_name_tags();
        if (replay != nullptr) {
            draw_timeline(column.cut_top(1).centred(std::max(size.x, 48), 1));
            if (spare > 0) s_.write(column, s_.text(replay->caption, {c_.muted}), Align::centre);
        }
        footer_row_ = (scene_.xray ? s_.bounds().h : column.y + column.h) - 1;
        if (under > 0 || !scene_.moving || !page_.notice.empty()) {
            draw_footer(s_, page_, {0, 0, s_.bounds().w, footer_row_ + 1});
        }
        if (const auto* game = page_.as<GameBody>()) draw_card_of(*game);
    }

private:
    [[nodiscard]] int choose_scale() const {
        const auto fits = [&](int scale, Point more) {
            const Point size = size_at(game_.maze().size(), scale) + more;
            return size.x <= s_.bounds().w && size.y + rows_round_board(page_) <= s_.bounds().h;
        };
        const Point wanted = scene_.xray ? Point{xray_cards_width, 2} : Point{0, 1};
        for (const int scale : {6, 5, 4}) {
            if (scene_.xray && scale == 5) continue;  // Numbers need cells of whole rows.
            if (s_.abilities.is_rich() && fits(scale, wanted)) return scale;
        }
        return fits(2, {}) ? 2 : 1;
    }

    /// Takes room for the X-ray's cards from beside a board of this size, or else from above it.
    /// Returns an empty area if there is none.
    [[nodiscard]] Area cut_xray_room(Area& all, Point board) const {
        constexpr int card_rows = 1 + XrayCard::most_rows;
        const int least_width = std::max(board.x, 50);
        if (all.w - least_width >= xray_cards_width) {
            all = all.centred(std::min(all.w, least_width + xray_cards_width + 8), all.h);
            Area side = all.cut_right(std::min(all.w - least_width, xray_cards_width + 4));
            side.cut_bottom(1);  // For the hints.
            return side.centred(side.w, std::min(side.h, xray_cards_height));
        }
        const bool fits_above = all.h - board.y - rows_round_board(page_) >= card_rows + 2;
        return fits_above ? all.cut_top(card_rows) : Area{};
    }

    /// With no room of their own, the cards cover the side of the board that the head is not on.
    void draw_xray(Area cards, Area line) {
        const Xray xray = xray_of(game_);
        draw_xray_cells(s_, {board_.x, board_.y}, scale_, game_.maze(), xray);
        s_.write(line, xray_snake_line(s_, game_, line.w), Align::centre);
        if (cards.w == 0) {
            Area over{0, board_.y, s_.bounds().w, board_.h};
            const bool head_is_left = 2 * place_of(game_.snake(first_snake).head).x < over.w;
            cards =
                head_is_left ? over.cut_right(xray_cards_width) : over.cut_left(xray_cards_width);
        }
        draw_xray_cards(s_, cards, scene_, xray);
    }

    /// Where the middle of a cell is.
    [[nodiscard]] Point place_of(Cell cell) const {
        const Point p = game_.maze().point(cell);
        return {board_.x + p.x * scale_ + scale_ / 2, board_.y + (2 * p.y + 1) * scale_ / 4};
    }

    [[nodiscard]] Line field(const std::string& name, const std::string& value,
                             bool lit = false) const {
        return s_.text(name.empty() ? "" : name + ' ', {c_.muted}) +
               s_.text(value, {lit ? c_.accent : c_.text, same_color, true});
    }

    /// A snake's field, with at most this much of its name.
    [[nodiscard]] Line snake_field(const HudField& hud, SnakeId snake, std::size_t letters) const {
        Line name = s_.text(hud.name, {c_.muted});
        if (name.size() > letters) {
            // A number at the end may be all that tells one name from another.
            const Glyph last = name.back();
            name.resize(letters);
            if (!name.empty() && last.character >= U'0' && last.character <= U'9')
                name.back() = last;
        }
        if (!name.empty()) name.emplace_back();
        return (hud.out ? s_.text("××", {c_.muted}) : swatch(s_, snake)) +
               s_.text(" ", {c_.muted}) + name + field("", hud.text);
    }

    [[nodiscard]] std::vector<Line> fields_with(std::size_t letters) const {
        const bool alone = game_.is_solo();
        std::vector<Line> fields;
        for (const HudField& hud : hud_fields(scene_, c_.panel)) {
            const bool lit = hud.lit || hud.icon == Icon::score;
            fields.push_back(hud.snake ? snake_field(hud, *hud.snake, letters)
                                       : field(alone ? hud.label : "", hud.text, lit));
        }
        return fields;
    }

    /// The fields spread over the board's width, or over more if they need it.
    void draw_panel(Area row) {
        std::vector<Line> fields = fields_with(20);
        for (const std::size_t letters : {10U, 8U, 6U, 4U, 3U, 0U}) {
            if (flow(fields, row.w, 2).size() > 1) fields = fields_with(letters);
        }
        int gaps = static_cast<int>(fields.size()) - 1;
        int used = 0;
        for (const Line& line : fields) used += width_of(line);
        row = row.centred(std::min(row.w, std::max(board_.w - 2, used + 3 * gaps)), 1);
        for (const Line& line : fields) {
            s_.write(row.cut_left(width_of(line)), line);
            used -= width_of(line);
            if (gaps > 0) row.cut_left(std::max(1, (row.w - used) / gaps--));
        }
    }

    void draw_name_tags() {
        for (std::size_t i = 0; i < std::min(scene_.names.size(), game_.snakes().size()); ++i) {
            const Snake& snake = game_.snakes()[i];
            if (!snake.alive()) continue;
            const Line tag = s_.text(' ' + scene_.names[i] + ' ', {c_.text, c_.card});
            const int width = std::min(width_of(tag), board_.w);
            const Point head = place_of(snake.head);
            const int away = 1 + scale_ / 3;
            const bool below = snake.heading == Direction::down || head.y - away < board_.y;
            s_.write({std::clamp(head.x - width / 2, board_.x, board_.x + board_.w - width),
                      head.y + (below ? away : -away), width, 1},
                     tag);
        }
    }

    void draw_timeline(Area row) {
        const std::string total = std::to_string(scene_.total_steps);
        const int digits = static_cast<int>(total.size());
        s_.write(row.cut_left(digits), s_.text(std::to_string(game_.steps()), {c_.text}),
                 Align::right);
        s_.write(row.cut_right(digits), s_.text(total, {c_.muted}));
        row = row.inset(1, 0);
        const auto done = std::int64_t{row.w - 1} * game_.steps() / std::max(scene_.total_steps, 1);
        s_.fill(row.cut_left(static_cast<int>(done)), {c_.accent}, U'━');
        s_.fill(row.cut_left(1), {c_.accent}, U'●');
        s_.fill(row, {c_.muted}, U'─');
    }

    /// How much of what matters a card would hide: heads most, then food, hints and walls.
    [[nodiscard]] int cost_of_covering(Area card) const {
        const auto hides = [&](Cell cell, int margin) {
            return int{card.inset(-2 * margin, -margin).contains(place_of(cell))};
        };
        int cost = 0;
        for (const Snake& snake : game_.snakes()) {
            cost += 10'000 * hides(snake.head, 0) + 1000 * hides(snake.head, 1);
        }
        if (card.y + card.h > footer_row_) cost += page_.items.empty() ? 20 : 5000;
        if (!game_.running()) return cost;
        for (const Item& item : wanted_items(game_)) cost += 20 * hides(item.cell, 0);
        for (Cell cell = 0; cell < game_.maze().cell_count(); ++cell) {
            if (!game_.maze().tile(cell).is_floor()) cost += hides(cell, 0);
        }
        return cost;
    }

    /// A card, where it hides the least. Returns its inside.
    Area place_card(int width, int height) {
        const Area all = s_.bounds();
        const Area middle = board_.centred(std::min(width + 4, all.w), height + 2);
        const auto at = [&](int y) {
            return Area{std::clamp(middle.x, 0, all.w - middle.w),
                        std::max(0, std::min(y, all.h - middle.h)), middle.w, middle.h};
        };
        const int top = board_.y;
        const int low = board_.y + board_.h - middle.h;
        const std::array rows{
            std::max(middle.y, top), top + 2, std::max(low - 2, top), top + 1,
            std::max(low - 1, top),  top,     std::max(low, top),     top + board_.h};
        const Area card =
            at(std::ranges::min(rows, {}, [&](int y) { return cost_of_covering(at(y)); }));
        if (card.y + card.h > footer_row_ && page_.notice.empty() &&
            footer_row_ >= top + board_.h) {
            // The card would cover some of the hints, so they are all erased.
            s_.fill({0, footer_row_, all.w, 1}, {c_.text, c_.background});
        }
        return draw_card(s_, card);
    }

    /// Puts `lines` on a card. Returns `more_rows` of room under them, at least `least_width` wide.
    Area show_card(const std::vector<Line>& lines, int least_width = 0, int more_rows = 0) {
        int width = least_width;
        for (const Line& line : lines) width = std::max(width, width_of(line));
        const int height = static_cast<int>(lines.size());
        Area inside = place_card(width, height + more_rows);
        s_.write(inside.cut_top(height), lines, Align::centre);
        return inside;
    }

    /// A result's facts, shared evenly among as few lines of at most `width` as possible.
    [[nodiscard]] std::vector<Line> fact_lines(const ResultCard& card, int width) const {
        std::vector<Line> facts;
        facts.reserve(card.facts.size());
        for (const Fact& fact : card.facts) {
            facts.push_back((fact.snake ? swatch(s_, *fact.snake) + Line(1) : Line()) +
                            field(fact.text, fact.heading));
        }
        const std::size_t rows = flow(facts, width, 3).size();
        while (width > 0 && flow(facts, width - 1, 3).size() == rows) --width;
        return flow(facts, width, 3);
    }

    void draw_card_of(const GameBody& game) {
        const int width = std::min(s_.bounds().w - 4, page_.items.empty() ? 56 : 70);
        std::vector<Line> lines = s_.wrap(page_.title, width, {c_.accent, same_color, true});
        const auto add = [&](const std::vector<Line>& more) {
            lines.insert(lines.end(), more.begin(), more.end());
        };
        const Overloaded draw_by_type{
            [](std::monostate) {},
            [&](const PromptCard& card) {
                add(s_.wrap(card.text, width, {c_.text, same_color, true}));
                add(s_.wrap(card.details, width, {c_.text}));
                add(twist_lines(s_, card.twists, std::min(s_.bounds().w - 4, 68)));
                add(flow(hint_lines(s_, card.keys), width, 2));
                show_card(lines);
            },
            [&](const CountdownCard&) {
                const Area card = board_.centred(width_of(lines.at(0)) + 6, 3);
                s_.write(draw_card(s_, card), lines, Align::centre);
            },
            [&](const PauseCard& card) {
                add(s_.wrap(card.text, width, {c_.text}));
                const std::vector<Line> twists = twist_lines(s_, card.twists, width);
                const auto rows = std::ssize(lines) + std::ssize(twists) + std::ssize(page_.items);
                if (rows + 3 <= s_.bounds().h) add(twists);  // With the frame and a blank row.
                draw_choices(lines);
            },
            [&](const ResultCard& card) {
                if (card.stars > 0) lines.push_back(star_line(s_, card.stars));
                if (card.medal != Medal::none)
                    lines.front() = medal_line(s_, card.medal) + s_.text(" ") + lines.front();
                add(s_.wrap(card.text, width, {c_.text}));
                add(fact_lines(card, width));
                draw_choices(lines);
            }};
        std::visit(draw_by_type, game.card);
    }

    /// A card with the page's items: in a row if the page has columns and they fit, else a list.
    void draw_choices(const std::vector<Line>& lines) {
        const int count = static_cast<int>(page_.items.size());
        const auto width_at = [&](int i) {
            const MenuItem& item = page_.items[static_cast<std::size_t>(i)];
            return width_of(s_.text(item.label + item.value)) + (item.value.empty() ? 4 : 10);
        };
        int widest = 24;
        int total = count - 1;
        for (int i = 0; i < count; ++i) {
            widest = std::max(widest, width_at(i));
            total += width_at(i);
        }

        if (page_.columns > 1 && total <= s_.bounds().w - 4) {
            Area row = show_card(lines, total, 2).cut_bottom(1).centred(total, 1);
            for (int i = 0; i < count; ++i) {
                draw_item(s_, page_, i, row.cut_left(width_at(i)));
                row.cut_left(1);
            }
        } else {
            Area list = show_card(lines, widest, count + 1).cut_bottom(count);
            for (int i = 0; i < count; ++i) draw_item(s_, page_, i, list.cut_top(1));
        }
    }

    Surface& s_;
    const Palette& c_;
    const Page& page_;
    const Scene& scene_;
    const Game& game_;
    Area board_;
    int footer_row_ = 0;
    int scale_ = 2;
};

}  // namespace

void draw_game_page(Surface& surface, const Page& page, const Scene& scene) {
    GamePage(surface, page, scene).draw();
}

}  // namespace serpiente::terminal
