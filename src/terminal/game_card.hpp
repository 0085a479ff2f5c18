#pragma once

#include <vector>

#include "app/ui/page.hpp"
#include "terminal/surface.hpp"

namespace serpiente::terminal {

/// A game's prompt, pause or result, wrapped to fit a width: some lines, and the page's items.
class GameCard {
public:
    /// `most_columns` includes the frame. A very narrow card has none.
    GameCard(const Surface& surface, const Page& page, int most_columns);

    [[nodiscard]] Point size() const { return size_; }
    /// Whether none of its lines is cut short.
    [[nodiscard]] bool is_whole() const { return is_whole_; }
    void draw(Surface& surface, Area area) const;

private:
    void add(const std::vector<Line>& lines);
    void add_words(const Surface& surface, int width);

    const Page* page_;
    bool framed_;
    bool is_whole_ = true;
    std::vector<Line> lines_;
    std::vector<int> row_;  // The width of each item, if they are in a row and not a list.
    Point size_;
};

/// A muted name, and its value in bold.
Line field_line(const Surface& surface, const std::string& name, const std::string& value,
                bool lit = false);

}  // namespace serpiente::terminal
