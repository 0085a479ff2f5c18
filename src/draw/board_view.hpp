#pragma once

#include "app/ui/hud.hpp"
#include "draw/grid.hpp"
#include "draw/paint/canvas.hpp"
#include "draw/paint/damage.hpp"
#include "draw/palette.hpp"
#include "play/scene.hpp"

namespace serpiente {

/// More apples than this are not magnified, since they would hide one another, and do not pulse.
inline constexpr int few_apples = 12;

/// All that a view needs to draw one frame: the scene, where the board is, and the time.
struct Frame {
    Scene scene;
    Grid grid;
    TimePoint now;
    bool reduced_motion = false;
    float unit = 1;        ///< Pixels in one unit of the page's layout.
    bool for_gif = false;  ///< Every pixel that changes makes a GIF larger.

    [[nodiscard]] const Game& game() const { return *scene.game; }

    [[nodiscard]] bool has_twists() const { return !game().rules().twists.empty(); }

    /// The pixels of a square of cells with this top left one.
    [[nodiscard]] Rect rect(Cell cell, int side = 1) const {
        return grid.rect(game().maze().point(cell), side);
    }

    /// The middle of an item, in cells.
    [[nodiscard]] Vec centre_of(const Item& item) const {
        return Vec::of(game().maze().point(item.cell)) + Vec{0.5F, 0.5F} * real(item.side - 1);
    }

    /// Calls `visit` with the items on the board: of each kind, no more than the oldest `most`.
    void for_each_item(auto visit, int most = max_foods) const {
        for (const ItemKind kind : item_kinds) {
            for (int count = 0; const Item& item : game().board().items(kind)) {
                if (++count > most) break;
                visit(item);
            }
        }
    }

    /// How much to enlarge items and heads, so that they can be found where cells are tiny.
    [[nodiscard]] float magnification() const {
        return std::clamp(1 + (13.5F - real(grid.cell) / unit) / 5.5F, 1.F, 1.7F);
    }

    /// Apples are magnified only if they are small and few.
    [[nodiscard]] float apple_magnification() const {
        const Rules& rules = game().rules();
        return rules.foods <= few_apples && rules.food_size == 1 ? magnification() : 1;
    }
};

/// A theme's way of showing a game. Each frame, `update` says what has changed, and then `paint`
/// is called for each damaged part. Without twists, both cost what has changed, and not the
/// length of the snakes.
class BoardView {
public:
    BoardView() = default;
    BoardView(const BoardView&) = delete;
    BoardView& operator=(const BoardView&) = delete;
    virtual ~BoardView() = default;

    /// The size of cell to use when there is room for `largest`.
    [[nodiscard]] virtual int choose_cell(int largest) const { return largest; }

    /// Takes a scene's looks. `update` does this too, but a page with no board may have swatches.
    void set_looks(std::span<const SnakeStyle> looks, Damage& damage);

    virtual void update(const Frame& frame, Damage& damage) = 0;
    virtual void paint(Canvas canvas) = 0;

    /// Whether the picture changes on every frame, even if the game does not.
    [[nodiscard]] virtual bool animating() const { return false; }

    /// Paints a maze with no game on it: floor, walls, portals, and a snake on each start.
    virtual void paint_tiles(Canvas canvas, const TileGrid& tiles, const Grid& grid,
                             Landscape landscape) = 0;

    /// The pixel in the middle of a snake's head, as of the last update.
    [[nodiscard]] virtual Vec head_of(SnakeId snake) const = 0;
    [[nodiscard]] virtual Color color_of(SnakeId snake) const = 0;

    [[nodiscard]] virtual PanelStyle panel_style() const { return PanelStyle::icons; }

    /// Paints the background of the score panel.
    virtual void paint_panel(Canvas, Rect) {}
    virtual void paint_hud_field(Canvas canvas, Rect area, const HudField& field) = 0;

    /// The part of a field's area that changes with its figure.
    [[nodiscard]] virtual Rect figure_area(Rect area) const { return area; }

    /// Says what differs between two states of the panel.
    void damage_hud(std::span<const Rect> places, std::span<const HudField> before,
                    std::span<const HudField> after, Damage& damage) const;

    /// Paints the whole panel, with each field in its place.
    void paint_hud(Canvas canvas, Rect panel, std::span<const Rect> places,
                   std::span<const HudField> fields, const Palette& palette);

    virtual void paint_icon(Canvas canvas, Rect area, Icon icon) = 0;
    virtual void paint_twist_icon(Canvas canvas, Rect area, TwistId twist) = 0;

    /// Paints a short snake in its colour and pattern, across an area about 2.4 times as wide as
    /// high.
    virtual void paint_swatch(Canvas canvas, Rect area, SnakeId snake) = 0;

    /// The same for the first snake in a style that it may not have now.
    virtual void paint_style_swatch(Canvas canvas, Rect area, SnakeStyle style) = 0;
    virtual void paint_fruit(Canvas canvas, Rect area, Fruit fruit) = 0;

protected:
    [[nodiscard]] std::span<const SnakeStyle> looks() const { return looks_; }

private:
    /// It is called when the looks have changed.
    virtual void restyle() = 0;

    std::vector<SnakeStyle> looks_;
};

/// The height of a row of the panel that is usually this high, with the room for any health.
int height_with_health(const Game& game, int usual);

/// Whether a snake has won the game, alone or against others.
inline bool has_won(const Game& game, const Snake& snake) {
    return snake.alive() && (game.status() == Status::won || game.winner() == snake.id);
}

/// Among other snakes, a dead one's cells are free, and so it must not look solid.
inline bool are_remains_passable(const Game& game) { return !game.is_solo(); }

/// Calls `visit` with each start's snake, place and direction. A seventh counts as the first again.
void for_each_start(const TileGrid& tiles, auto visit) {
    int count = 0;
    for_each_point({0, 0, tiles.width(), tiles.height()}, [&](Point p) {
        const Direction facing = tiles.tile(p).facing();
        if (facing != Direction::none) visit(snake_id(count++ % max_snakes), p, facing);
    });
}

/// How a game follows from the one that a view showed on its last frame.
enum class GameChange : std::uint8_t {
    none,
    stepped,    ///< By exactly one step, so `Game::events` says all that has happened.
    corrected,  ///< Its last few steps have been played anew, and may have gone otherwise.
    replaced,   ///< In any other way: another game, a rewind, or several steps at once.
};

/// Works out the GameChange from one frame to the next.
class GameWatcher {
public:
    /// `game` is null if there is none to show. `corrections` is the scene's.
    GameChange update(const Game* game, int corrections);

    /// Whether the same game has gone forward, by one step or by many.
    [[nodiscard]] bool advanced() const { return advanced_; }

private:
    std::uint64_t setup_ = 0;
    std::uint64_t position_ = 0;
    int steps_ = 0;
    int corrections_ = 0;
    bool advanced_ = false;
};

}  // namespace serpiente
