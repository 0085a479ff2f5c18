#pragma once

#include "draw/pages/page_layout.hpp"
#include "draw/paint/font.hpp"

namespace serpiente {

/// Builds one page's layout out of boxes, text and pictures, which gives all pages one look. A
/// length is in pixels if it is an `int`, and in units that scale with the window if a `float`.
class LayoutBuilder {
public:
    LayoutBuilder(const Page& of_page, const Scene& of_scene, Viewport viewport,
                  const Theme& theme);

    [[nodiscard]] int px(float units) const { return rounded(units * layout.unit); }
    [[nodiscard]] int points(float count) const { return rounded(count * density_); }
    [[nodiscard]] int width_of(std::string_view words, float size) const;

    /// Whichever of three values suits the window's shape.
    template <typename T>
    [[nodiscard]] T by_shape(T wide, T tall, T low) const {
        if (shape == Shape::wide) return wide;
        return shape == Shape::tall ? tall : low;
    }

    void box(Rect area, float radius, Color color);
    /// A box with a shaded edge under it, and a border if the theme has them.
    void raised_box(Rect area, float radius, Color color);
    /// The four sides of `area`, each `width` pixels thick.
    void frame(Rect area, int width, Color color);
    /// Anything else that is to be painted, within `area`.
    void layer(Rect area, Painter paint) { layout.layers.push_back({area, std::move(paint)}); }
    /// What a pointer can hit. An item's hotspot is also its place, for the arrows.
    void hotspot(Rect area, Target target);
    /// Calls `add`, and cuts all the layers and hotspots that it adds down to `area`.
    void clipped(Rect area, const std::function<void()>& add);
    /// Gives an item another place for the arrows, or one though it is out of sight.
    void place_item(int index, Rect area);

    /// One line; or two smaller ones, if it is too long and `area` is high enough.
    void text(const std::string& words, Rect area, float size, Color color,
              Align align = Align::left);

    /// Wraps text from the top of `area`, making it smaller if it would not otherwise fit.
    void paragraph(const std::string& words, Rect area, float size, Color color, Align align);
    [[nodiscard]] Point paragraph_size(const std::string& words, int width, float size) const;

    /// What is printed on a key: its name, or an arrow.
    void key_name(const std::string& name, Rect area, float size, Color color, Align align);
    void chevron(Direction direction, Rect area, float size, Color color);
    void icon(Icon icon, Rect area);
    void twist_icon(TwistId twist, Rect area);
    void swatch(SnakeId snake, Rect area);  ///< A short snake in its colours.
    /// The first snake in a style. Where `area` is short, only its front part shows.
    void swatch(SnakeStyle style, Rect area);
    void fruit(Fruit kind, Rect area);
    void illustration(MenuPicture picture, int day, Rect area);
    void star(Vec centre, float size, Color color, float angle = 0);
    /// A star that has been earned: gold, or `ink` in a theme of outlines.
    void lit_star(Vec centre, float size, Color ink, float angle = 0);

    [[nodiscard]] PanelStyle panel_style() const { return view_->panel_style(); }

    /// The largest cell at which a board of this size fits into `area`.
    [[nodiscard]] int cell_for(Point size, Rect area) const;

    /// Fits a board into `area`, and returns where it went.
    Rect board(const TileGrid& tiles, Rect area);

    /// Shows a grid as the board, as far as it lies in `area`. Returns where it is seen.
    Rect board(const Grid& grid, Rect area);

    /// Fits a small picture of a maze, which must last as long as the page, into `area`.
    Rect thumbnail(const TileGrid& tiles, Landscape landscape, Rect area);

    /// Fits a sketch into `area` as the board, and then enlarges it by any `zoom`.
    Rect sketch(const std::shared_ptr<const Sketch>& sketch, Rect area, SketchZoom* zoom = nullptr);

    const Page& page;
    const Scene& scene;
    const Palette& palette;
    Shape shape = Shape::wide;
    bool handheld = false;  ///< Whether it is used with fingers and no keys, as a phone is.
    PageLayout layout;

private:
    [[nodiscard]] Grid fit_grid(Point size, Rect area) const;
    void line(std::string words, Rect area, float size, Color color, Align align);

    float density_;
    BoardView* view_;
    Illustrations* illustrations_;
};

}  // namespace serpiente
