#include <optional>
#include <tuple>

#include "app/ui/hud.hpp"
#include "app/ui/vital_cells.hpp"
#include "app/ui/wanted_items.hpp"
#include "terminal/board.hpp"
#include "terminal/game_card.hpp"
#include "terminal/layouts.hpp"
#include "terminal/note_rows.hpp"
#include "terminal/parts.hpp"
#include "terminal/score_panel.hpp"
#include "terminal/xray_parts.hpp"

namespace serpiente::terminal {
namespace {

/// Lays out and draws a board with its score panel, and a replay's timeline or a game's card.
class GamePage {
public:
    GamePage(Surface& surface, const Page& page, const Scene& scene)
        : s_(surface), c_(surface.palette), page_(page), scene_(scene), game_(*scene.game) {}

    /// A prompt or a result lies on the board only where it hides nothing vital. Otherwise it has
    /// room of its own, which is kept for the rest of the game unless it makes the cells smaller.
    void draw() {
        Point& room = s_.card_room;
        if (scene_.xray || (page_.is<PromptCard>() && game_.steps() == 0)) room = {};
        if (const int scale = choose_scale(room); scale != choose_scale({}) || !fits(scale, room))
            room = {};
        if (!must_spare_the_board()) {
            draw_game(room);
            return draw_other_card();
        }
        const Surface blank = s_;
        if (room == Point{}) {
            draw_game({});
            if (draw_card_over_board()) return;
        }
        const std::optional<Point> found = find_card_room();
        if (!found && room == Point{}) return;
        s_ = blank;
        room = found.value_or(Point{});
        const Area area = draw_game(room);
        if (!found) {
            draw_card_over_board();
            return;
        }
        const GameCard card(s_, page_, area.w);
        card.draw(s_, area.centred(card.size().x, card.size().y));
    }

private:
    static constexpr int least_columns = 50;                     // For the score panel.
    static constexpr int notes_beside = least_note_columns + 4;  // With their margins.

    [[nodiscard]] bool must_spare_the_board() const {
        return page_.is<PromptCard>() || page_.is<ResultCard>();
    }

    /// The columns beside the board, or the rows under it, that hold the card and leave the cells
    /// largest. The room that it has already comes first.
    [[nodiscard]] std::optional<Point> find_card_room() const {
        const Area all = s_.bounds();
        std::vector<Point> rooms{s_.card_room};
        for (int columns = std::min(44, all.w - least_columns); columns >= 14; --columns)
            rooms.push_back({columns, 0});
        rooms.push_back({0, GameCard(s_, page_, all.w).size().y + 1});
        std::erase_if(rooms, [&](Point room) {
            const GameCard card(s_, page_, room.x > 0 ? room.x : all.w);
            const bool holds_card =
                card.is_whole() && card.size().y < (room.x > 0 ? all.h : room.y);
            const int scale = choose_scale(room);
            return !holds_card || !fits(scale, room) || (scale == 1 && !s_.abilities.has_dots());
        });
        if (rooms.empty()) return std::nullopt;
        return std::ranges::max(rooms, {}, [this](Point room) { return choose_scale(room); });
    }

    /// Takes a card's room from beside a board of this size, or from under it. The hints keep the
    /// last row.
    [[nodiscard]] Area cut_card_room(Area& all, Point board, Point room) const {
        if (room == Point{}) return {};
        const int columns =
            std::max(board.x + (notes_.empty() ? 2 : notes_beside), least_columns) + room.x;
        if (!scene_.xray) {
            all = room.x > 0
                      ? all.centred(std::min(all.w, columns), all.h)
                      : all.centred(all.w, std::min(all.h, board.y + 2 + health_rows_ + room.y));
        }
        Area card = room.x > 0 ? all.cut_right(room.x) : all.cut_bottom(room.y);
        card.cut_bottom(1);
        return card;
    }

    /// Draws all but the card, and returns the area that `card_room` has kept for that.
    Area draw_game(Point card_room) {
        const auto* replay = page_.as<ReplayBody>();
        scale_ = choose_scale(card_room);
        const Point size = size_at(game_.maze().size(), scale_);
        Area all = s_.bounds();
        const Area card = cut_card_room(all, size, card_room);
        const Area xray_cards = scene_.xray ? cut_xray_room(all, size) : Area{};

        // Spare rows go first to the X-ray's line, then to the hints, then to health, then to a
        // replay's title, then to notes, then to a blank row.
        int spare = all.h - size.y - rows_round_board(page_);
        const int xray_rows = scene_.xray && spare > 0 ? 1 : 0;
        spare -= xray_rows;
        const int panel_rows = 1 + (spare > 1 ? health_rows_ : 0);
        spare -= panel_rows - 1;
        const int under = (replay != nullptr ? 2 : 0) + std::min(spare, 1) + (spare >= 4 ? 1 : 0);
        const Point notes = room_for_notes({all.w - size.x, spare - 2});
        Area column = all.centred(all.w, panel_rows + size.y + xray_rows + notes.y + under);
        const bool panel_first = c_.panel == PanelStyle::icons;
        Area panel = column.cut_top(panel_rows + size.y);
        board_ = (panel_first ? panel.cut_bottom(size.y) : panel.cut_top(size.y))
                     .centred(size.x + notes.x, size.y);
        const Area beside_board = board_.cut_right(notes.x).inset(2, 0);

        draw_score_panel(s_, scene_, panel, size.x + notes.x, free_columns_beside(panel, card));
        draw_board(s_, {board_.x, board_.y}, scale_, game_.maze(), scene_);
        if (scene_.xray) {
            const bool has_place = xray_cards.w > 0 || card.w > 0;
            draw_xray(has_place ? xray_cards : side_away_from_head(), column.cut_top(xray_rows));
        }
        if (!scene_.moving && game_.running()) draw_name_tags();
        draw_notes(s_, notes_, notes.x > 0 ? beside_board : column.cut_top(notes.y).inset(1, 0));
        if (replay != nullptr) {
            draw_timeline(column.cut_top(1).centred(std::max(size.x, 48), 1));
            if (spare > 0) s_.write(column, s_.text(replay->caption, {c_.muted}), Align::centre);
        }
        footer_row_ = (scene_.xray ? s_.bounds().h : column.y + column.h) - 1;
        if (card.w > 0) footer_row_ = card.y + card.h;
        if (under > 0 || !scene_.moving || !page_.notice.empty()) {
            draw_footer(s_, page_, {0, 0, s_.bounds().w, footer_row_ + 1});
        }
        return card;
    }

    /// The columns of a card's room that are level with the score panel, unless the card is too.
    [[nodiscard]] int free_columns_beside(Area panel, Area room) const {
        if (scene_.xray || room.x < panel.x + panel.w) return 0;
        if (!must_spare_the_board()) return room.w;
        const Area card = room.centred(room.w, GameCard(s_, page_, room.w).size().y);
        return card.y >= panel.y + panel.h || card.y + card.h <= panel.y ? room.w : 0;
    }

    /// The columns beside the board, or else the rows under it, that the notes get of those spare.
    [[nodiscard]] Point room_for_notes(Point spare) const {
        if (notes_.empty()) return {};
        if (spare.x >= notes_beside) return {std::min(spare.x, 64), 0};
        return {0, std::clamp(spare.y, 0, 2 * static_cast<int>(notes_.size()))};
    }

    /// Whether the board fits at this scale, with `more` columns and rows.
    [[nodiscard]] bool fits(int scale, Point more) const {
        const Point size = size_at(game_.maze().size(), scale) + more;
        return size.x <= s_.bounds().w && size.y + rows_round_board(page_) <= s_.bounds().h;
    }

    [[nodiscard]] int choose_scale(Point card_room) const {
        Point wanted = scene_.xray ? Point{xray_cards_width, 2} : Point{0, 1};
        wanted.y += health_rows_;
        if (!notes_.empty()) wanted.x += notes_beside;
        for (const int scale : {6, 5, 4}) {
            if (scene_.xray && scale == 5) continue;  // Numbers need cells of whole rows.
            if (s_.abilities.is_rich() && fits(scale, wanted + card_room)) return scale;
        }
        return fits(2, card_room) ? 2 : 1;
    }

    /// Takes room for the X-ray's cards from beside a board of this size, or else from above it.
    /// Returns an empty area if there is none.
    [[nodiscard]] Area cut_xray_room(Area& all, Point board) const {
        constexpr int card_rows = 1 + XrayCard::most_rows;
        const int least_width = std::max(board.x, least_columns);
        if (all.w - least_width >= xray_cards_width) {
            all = all.centred(std::min(all.w, least_width + xray_cards_width + 8), all.h);
            Area side = all.cut_right(std::min(all.w - least_width, xray_cards_width + 4));
            side.cut_bottom(1);  // For the hints.
            return side.centred(side.w, std::min(side.h, xray_cards_height));
        }
        const bool fits_above = all.h - board.y - rows_round_board(page_) >= card_rows + 2;
        return fits_above ? all.cut_top(card_rows) : Area{};
    }

    /// Where the X-ray's cards go if they have no room, unless the game's card has taken it.
    [[nodiscard]] Area side_away_from_head() const {
        Area over{0, board_.y, s_.bounds().w, board_.h};
        const bool head_is_left = 2 * place_of(game_.snake(first_snake).head).x < over.w;
        return head_is_left ? over.cut_right(xray_cards_width) : over.cut_left(xray_cards_width);
    }

    void draw_xray(Area cards, Area line) {
        const Xray xray = xray_of(game_);
        draw_xray_cells(s_, {board_.x, board_.y}, scale_, game_.maze(), xray);
        s_.write(line, xray_snake_line(s_, game_, line.w), Align::centre);
        if (cards.w > 0) draw_xray_cards(s_, cards, scene_, xray);
    }

    /// Where the middle of a cell is.
    [[nodiscard]] Point place_of(Cell cell) const {
        const Point p = game_.maze().point(cell);
        return {board_.x + p.x * scale_ + scale_ / 2, board_.y + (2 * p.y + 1) * scale_ / 4};
    }

    void draw_name_tags() {
        for (const Snake& snake : game_.steered_snakes()) {
            if (!scene_.has_name_tag(snake)) continue;
            const Line tag = s_.text(' ' + scene_.names[snake.id] + ' ', {c_.text, c_.card});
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

    [[nodiscard]] int count_hidden(const VitalCells& vital, Area card) const {
        // The cell at a dot, of which a character has two. The offset keeps the division positive.
        const auto cell = [this](int dot) { return (dot + 1000 * scale_) / scale_ - 1000; };
        const Point first{card.x - board_.x, 2 * (card.y - board_.y)};
        return vital.count({cell(first.x), cell(first.y)},
                           {cell(first.x + card.w - 1), cell(first.y + 2 * card.h - 1)});
    }

    /// How much else a card would hide: heads most, then food and hints.
    [[nodiscard]] int cost_of_covering(Area card, std::span<const Item> wanted) const {
        const auto hides = [&](Cell cell, int margin) {
            return int{card.inset(-2 * margin, -margin).contains(place_of(cell))};
        };
        int cost = 0;
        for (const Snake& snake : game_.snakes()) {
            cost += 10'000 * hides(snake.head, 0) + 1000 * hides(snake.head, 1);
        }
        if (card.y + card.h > footer_row_) cost += page_.items.empty() ? 20 : 5000;
        for (const Item& item : wanted) cost += 20 * hides(item.cell, 0);
        return cost;
    }

    /// Draws the card in the middle of the row where it hides the least. Returns false if it hides
    /// vital cells all the same.
    bool draw_card_over_board() {
        const Area all = s_.bounds();
        const GameCard card(s_, page_, all.w);
        Area middle = board_.centred(card.size().x, card.size().y);
        middle.x = std::clamp(middle.x, 0, all.w - middle.w);
        const int lowest = std::max(0, all.h - middle.h);
        std::vector<Area> places;
        for (int y = std::min(board_.y, lowest); y <= std::min(board_.y + board_.h, lowest); ++y)
            places.push_back({middle.x, y, middle.w, middle.h});

        const VitalCells vital(game_);
        const std::vector<Item> wanted = wanted_items(game_);
        const Area place = std::ranges::min(places, {}, [&](Area each) {
            const int hidden = must_spare_the_board() ? count_hidden(vital, each) : 0;
            return std::tuple(hidden > 0, hidden + cost_of_covering(each, wanted),
                              std::abs(each.y - middle.y));
        });
        if (place.y + place.h > footer_row_ && page_.notice.empty() &&
            footer_row_ >= board_.y + board_.h) {
            // The card would cover some of the hints, so they are all erased.
            s_.fill({0, footer_row_, all.w, 1}, {c_.text, c_.background});
        }
        card.draw(s_, place);
        return count_hidden(vital, place) == 0;
    }

    void draw_other_card() {
        if (page_.is<PauseCard>()) draw_card_over_board();
        if (!page_.is<CountdownCard>()) return;
        const Line number = s_.text(page_.title, {c_.accent, same_color, true});
        s_.write(draw_card(s_, board_.centred(width_of(number) + 6, 3)), number, Align::centre);
    }

    Surface& s_;
    const Palette& c_;
    const Page& page_;
    const Scene& scene_;
    const Game& game_;
    std::vector<ShownNote> notes_ = shown_notes(scene_);
    int health_rows_ = has_health_under_fields(game_) ? 1 : 0;
    Area board_;
    int footer_row_ = 0;
    int scale_ = 2;
};

}  // namespace

void draw_game_page(Surface& surface, const Page& page, const Scene& scene) {
    GamePage(surface, page, scene).draw();
}

}  // namespace serpiente::terminal
