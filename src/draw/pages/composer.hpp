#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "draw/paint/font.hpp"
#include "draw/theme.hpp"

namespace serpiente {

/// The pixels that a page is laid out in.
struct Viewport {
    Rect area;
    float density = 1;  ///< Pixels in each of the system's points: 2 or 3 on a phone.

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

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
    Grid grid;                 ///< These five are empty where the page has none.
    Rect panel;
    std::vector<Rect> gauges;
    Rect timeline;
    Rect card;
    std::vector<Layer> layers;
    std::vector<Hotspot> hotspots;  ///< Later ones lie on top.
    std::vector<std::string> cut;   ///< The texts that have no room to be shown whole.
    bool scrolls = false;           ///< Whether its list is too long to be seen at once.
    int first_row = 0;              ///< How far that list has scrolled.
    float unit = 1;
};

/// A desktop's window, or a phone held upright or on its side.
enum class Shape : std::uint8_t { wide, tall, low };

/// The strokes that all pages are made of, which is what gives them one look. Sizes given as plain
/// numbers are in units that scale with the window.
class Composer {
public:
    Composer(Viewport viewport, const Theme& theme);

    [[nodiscard]] int px(float units) const { return rounded(units * result.unit); }
    [[nodiscard]] int width_of(std::string_view words, float size) const;

    /// Whichever of three values suits the window's shape.
    template <typename T>
    [[nodiscard]] T by_shape(T wide, T tall, T low) const {
        if (shape == Shape::wide) return wide;
        return shape == Shape::tall ? tall : low;
    }

    void box(Rect area, float radius, Color color);
    /// A box with a shaded edge under it, and a border if the theme has them.
    void raised(Rect area, float radius, Color color);
    /// The four sides of `area`, each `width` pixels thick.
    void frame(Rect area, int width, Color color);
    void custom(Rect area, std::function<void(Canvas)> paint);
    void hotspot(Rect area, Target target) { result.hotspots.push_back({area, target}); }

    /// One line; or two smaller ones, if it is too long and `area` is high enough.
    void text(const std::string& words, Rect area, float size, Color color,
              Align align = Align::left);

    /// Wraps text from the top of `area`, making it smaller if it would not otherwise fit.
    void paragraph(const std::string& words, Rect area, float size, Color color, Align align);
    [[nodiscard]] int paragraph_height(const std::string& words, int width, float size) const;

    /// What is printed on a key: its name, or an arrow.
    void key_name(const std::string& name, Rect area, float size, Color color, Align align);
    void chevron(Direction direction, Rect area, float size, Color color);
    void icon(Icon icon, Rect area);
    void swatch(int snake, Rect area);
    void star(Vec centre, float size, Color color, float angle = 0);
    /// A star that has been earned: gold, or `ink` in a theme of outlines.
    void lit_star(Vec centre, float size, Color ink, float angle = 0);

    /// The largest cell at which a board of this size fits into `area`.
    [[nodiscard]] int cell_for(Point size, Rect area) const;

    /// Fits a board into `area`, and returns where it went.
    Rect board(const Plan& plan, Rect area);

    /// Fits a small picture of a plan, which must last as long as the page, into `area`.
    Rect thumbnail(const Plan& plan, Rect area);

    /// Fits a sketch into `area` as the board.
    Rect sketch(const std::shared_ptr<const Sketch>& sketch, Rect area);

    const Palette& palette;
    Shape shape = Shape::wide;
    bool handheld = false;  ///< Whether the screen is a phone's, with fingers and no keys.
    Composition result;

private:
    void line(std::string words, Rect area, float size, Color color, Align align);

    BoardView* view_;
};

/// `count` equal parts of an area in reading order, `gap` pixels apart. A short last row is
/// centred.
std::vector<Rect> divide(Rect area, int count, int columns, int gap = 0);

/// Places for things of these widths, in as few and as even rows as will hold them. The rows are
/// centred, and run down from the top of `area`.
std::vector<Rect> flow(std::span<const int> widths, int height, Point gap, Rect area);

/// How far down from the first of some places the last one reaches.
int height_of(std::span<const Rect> places);

}  // namespace serpiente
