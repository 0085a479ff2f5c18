#include "terminal/game_card.hpp"

#include <numeric>
#include <utility>

#include "terminal/board.hpp"
#include "terminal/parts.hpp"

namespace serpiente::terminal {
namespace {

/// A result's facts, shared evenly among as few lines of at most `width` as possible.
std::vector<Line> fact_lines(const Surface& s, const ResultCard& card, int width) {
    std::vector<Line> facts;
    facts.reserve(card.facts.size());
    for (const Fact& fact : card.facts) {
        facts.push_back((fact.snake ? swatch(s, *fact.snake) + Line(1) : Line()) +
                        field_line(s, fact.text, fact.heading));
    }
    const std::size_t rows = flow(facts, width, 3).size();
    while (width > 0 && flow(facts, width - 1, 3).size() == rows) --width;
    return flow(facts, width, 3);
}

/// A prompt's keys. A label that does not fit beside its keys has lines of its own, under them.
std::vector<Line> prompt_key_lines(const Surface& s, const std::vector<Hint>& hints, int width) {
    std::vector<Line> parts;
    for (Hint hint : hints) {
        std::vector<Line> lines = hint_lines(s, {&hint, 1});
        if (!lines.empty() && width_of(lines.front()) > width) {
            const auto label = s.wrap(std::exchange(hint.label, ""), width, {s.palette.muted});
            lines = hint_lines(s, {&hint, 1});
            lines.insert(lines.end(), label.begin(), label.end());
        }
        parts.insert(parts.end(), lines.begin(), lines.end());
    }
    return flow(parts, width, 2);
}

int width_of_row(const std::vector<int>& widths) {
    return std::accumulate(widths.begin(), widths.end(), static_cast<int>(widths.size()) - 1);
}

}  // namespace

Line field_line(const Surface& s, const std::string& name, const std::string& value, bool lit) {
    return s.text(name.empty() ? "" : name + ' ', {s.palette.muted}) +
           s.text(value, {lit ? s.palette.accent : s.palette.text, same_color, true});
}

GameCard::GameCard(const Surface& s, const Page& page, int most_columns)
    : page_(&page), framed_(most_columns >= 24) {
    const Point frame = framed_ ? Point{4, 2} : Point{1, 0};
    const int room = most_columns - frame.x;
    add_words(s, std::min(room, 70));
    int width = 0;
    for (const Line& line : lines_) width = std::max(width, width_of(line));
    int height = static_cast<int>(lines_.size());

    for (const MenuItem& item : page.items)
        row_.push_back(width_of(s.text(item.label + item.value)) + (item.value.empty() ? 4 : 10));
    if (page.columns > 1 && width_of_row(row_) <= room) {
        width = std::max(width, width_of_row(row_));
        height += 2;
    } else if (!row_.empty()) {
        width = std::max({width, std::min(room, 24), std::ranges::max(row_) - 2});
        height += 1 + static_cast<int>(row_.size());
        row_.clear();
    }
    is_whole_ = width <= room;
    size_ = Point{std::min(width, room), height} + frame;
}

void GameCard::add(const std::vector<Line>& lines) {
    lines_.insert(lines_.end(), lines.begin(), lines.end());
}

void GameCard::add_words(const Surface& s, int width) {
    const Palette& c = s.palette;
    add(s.wrap(page_->title, width, {c.accent, same_color, true}));
    if (const auto* prompt = page_->as<PromptCard>()) {
        const int narrower = std::min(width, 56);
        add(s.wrap(prompt->text, narrower, {c.text, same_color, true}));
        add(s.wrap(prompt->details, narrower, {c.text}));
        add(twist_lines(s, prompt->twists, width));
        add(prompt_key_lines(s, prompt->keys, narrower));
    } else if (const auto* pause = page_->as<PauseCard>()) {
        add(s.wrap(pause->text, width, {c.text}));
        const std::vector<Line> twists = twist_lines(s, pause->twists, width);
        const auto rows = std::ssize(lines_) + std::ssize(twists) + std::ssize(page_->items);
        if (rows + 3 <= s.bounds().h) add(twists);  // With the frame and a blank row.
    } else if (const auto* result = page_->as<ResultCard>()) {
        if (result->stars > 0) lines_.push_back(star_line(s, result->stars));
        if (result->medal != Medal::none) {
            const Line titled = medal_line(s, result->medal) + s.text(" ") + lines_.front();
            if (width_of(titled) <= width) lines_.front() = titled;
        }
        add(s.wrap(result->text, width, {c.text}));
        add(fact_lines(s, *result, width));
    }
}

void GameCard::draw(Surface& s, Area area) const {
    if (framed_) {
        area = draw_card(s, area);
    } else {
        area.cut_left(1);
    }
    s.write(area.cut_top(static_cast<int>(lines_.size())), lines_, Align::centre);
    area.cut_top(1);
    if (!row_.empty()) area = area.centred(width_of_row(row_), 1);
    for (std::size_t i = 0; i < page_->items.size(); ++i) {
        const Area place =
            row_.empty() ? area.cut_top(1) : area.cut_left(row_[i] + 1).cut_left(row_[i]);
        draw_item(s, *page_, static_cast<int>(i), place);
    }
}

}  // namespace serpiente::terminal
