#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "draw/paint/font.hpp"
#include "draw/theme.hpp"

namespace serpiente {

/// A page laid out for one size of window: where the game goes, what to paint over it, and what a
/// pointer can hit. It is made when the page changes and then painted a part at a time.
struct Composition {
    struct Layer {
        Rect bounds;
        std::function<void(Canvas)> paint;
    };
    struct Hotspot {
        Rect area;
        Target target;
    };

    bool shows_scene = false;  ///< Whether the grid is the scene's, and not a sketch's.
    Grid grid;                 ///< These three are empty where the page has none.
    Rect panel;
    Rect timeline;
    std::vector<Layer> layers;
    std::vector<Hotspot> hotspots;  ///< Later ones lie on top.
    int first_row = 0;              ///< How far a long list has scrolled.
    float unit = 1;
};

/// The widgets that all pages are made of, which is what gives them one look. Sizes given as plain
/// numbers are in units that scale with the window.
class Composer {
public:
    Composer(Rect window, const Theme& theme);

    [[nodiscard]] int px(float units) const { return rounded(units * result.unit); }

    void box(Rect area, float radius, Color color);
    /// A box with a shaded edge under it, and a border if the theme has them.
    void raised(Rect area, float radius, Color color);
    void text(std::string words, Rect area, float size, Color color, Align align = Align::left);
    void icon(Icon icon, Rect area);
    void custom(Rect area, std::function<void(Canvas)> paint);

    /// Wraps text from the top of `area`, making it smaller if it would not otherwise fit.
    void paragraph(const std::string& words, Rect area, float size, Color color, Align align);
    [[nodiscard]] int paragraph_height(const std::string& words, int width, float size) const;

    void item(const Page& page, int index, Rect area);
    void cells(std::span<const std::string> texts, Rect area, float size, Color color);

    /// A centred row of keys and their labels.
    void hints(std::span<const Hint> hints, Rect area, float size = 15);
    [[nodiscard]] int hints_width(std::span<const Hint> hints, float size) const;

    /// Fits a board into `area`, and returns where it went.
    Rect board(const Plan& plan, Rect area);

    /// A plan by itself, which must last as long as the page. A sketch is fitted as the board.
    void plan(const Plan& plan, const Grid& grid);
    Rect sketch(const std::shared_ptr<const Sketch>& sketch, Rect area);

    /// Three stars in a row, of which `earned` are lit.
    void stars(int earned, Rect area, Color unlit);

    const Palette& palette;
    Composition result;

private:
    [[nodiscard]] int key_width(const KeyCap& key, float size) const;
    void choice(const Item& item, int index, Rect area, Color ink);
    void toggle(bool on, Rect area, Color ink, Color behind);
    void rating(int pips, Rect area, Color ink);
    void level(const Item& item, Rect area, Color ink);
    void arrow(Direction direction, Rect area, float size, Color ink);

    BoardView* view_;
};

}  // namespace serpiente
