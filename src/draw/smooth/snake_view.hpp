#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "draw/board_view.hpp"
#include "draw/paint/pen.hpp"
#include "draw/smooth/body_gradient.hpp"
#include "draw/smooth/body_path.hpp"
#include "draw/smooth/glide.hpp"
#include "draw/smooth/head.hpp"
#include "draw/smooth/leaps.hpp"

namespace serpiente {

/// Draws one snake in a smooth theme, and keeps the state of its animation between frames.
class SnakeView {
public:
    void update(const Frame& frame, SnakeId id, GameChange change, Damage& damage);

    /// A `faded` snake, which is a ghost or is out of the game, has no tongue or stars. It has
    /// marks only if they differ in colour from its body.
    void paint(Canvas canvas, const TubeStyle& style, bool faded) const;

    [[nodiscard]] bool animating() const;

    /// Whether it is sliding to where a correction has put it.
    [[nodiscard]] bool gliding() const { return glide_.running(); }

    /// The pixel in the middle of the head.
    [[nodiscard]] Vec head() const;
    [[nodiscard]] float head_angle() const { return face_.angle; }
    [[nodiscard]] std::vector<WarpHole> warp_holes() const { return leaps_.holes(path_); }

private:
    static constexpr float daze_seconds = 1.8F;

    [[nodiscard]] const Game& game() const { return frame_.game(); }
    [[nodiscard]] const Snake& snake() const { return game().snake(id_); }
    [[nodiscard]] PathPiece piece_at(Cell cell) const {
        return leaps_.joined({game(), cell, game().board().track(cell)});
    }
    /// The point, in cells, at which the place `t` steps past the centre of a piece is drawn.
    [[nodiscard]] Vec point_on(const PathPiece& piece, float t) const {
        const Vec point = path_.point(piece, t);
        return gliding() ? point + glide_.push(real(piece.track.entered) + t) : point;
    }
    [[nodiscard]] float since_crash() const;
    [[nodiscard]] int longest_sliding() const;
    [[nodiscard]] bool slides() const { return snake().length <= longest_sliding(); }
    [[nodiscard]] float head_scale() const;
    void follow_game(GameChange change, Damage& damage);
    void update_front(GameChange change);
    void update_gradient(GameChange change, Damage& damage);
    void place_path();
    void turn_head(float elapsed, bool at_once);
    void set_face(float elapsed);
    void place_heads();
    [[nodiscard]] Rect area_of(const PathPiece& piece) const;
    [[nodiscard]] std::vector<Rect> moving_parts() const;

    [[nodiscard]] PathPiece vacated_piece() const;
    [[nodiscard]] std::vector<PathPiece> pieces_near(Rect pixels) const;
    [[nodiscard]] bool has_more_than_body_in(Rect pixels) const;
    void add_capsules(const PathPiece& piece, float end, const Skin& skin,
                      std::vector<Capsule>& capsules) const;
    void paint_marks(Canvas canvas, std::span<const PathPiece> pieces,
                     const TubeStyle& style) const;
    [[nodiscard]] float coil_left() const;
    void paint_coil(Canvas canvas, TubeStyle style) const;
    void paint_raised_heads(Canvas canvas, const TubeStyle& style) const;
    [[nodiscard]] std::optional<Pen> pen_on(Canvas canvas, const PathPiece& piece, float t) const;
    void paint_stars(Canvas canvas) const;

    [[nodiscard]] bool is_mirror_image() const;
    [[nodiscard]] bool was_turned_round() const;
    [[nodiscard]] Direction next_turn() const;
    void follow_twists(GameChange change, Damage& damage);
    void swap_heads();
    void paint_stone(Canvas canvas, std::span<const PathPiece> pieces, TubeStyle style) const;

    void follow_correction(Damage& damage);
    [[nodiscard]] int glide_reach() const;
    void add_gliding_parts(std::vector<Rect>& parts) const;

    Frame frame_;
    int steps_ = 0;  // The game's, when it last changed.
    SnakeId id_ = first_snake;
    bool has_portals_ = false;
    std::deque<PathPiece> front_;  // From the head back. The board's tracks lead only forwards.
    BodyPath path_;
    Glide glide_;
    BodyGradient gradient_;
    float progress_ = 1;  // How far `path_` has glided into the last step.
    Head face_;
    std::vector<Head> heads_;   // Two while the head is crossing an edge or a portal.
    float aim_ = 0;             // The angle that the head is turning to.
    float seconds_played_ = 0;  // It times the tongue and the eyelids.
    std::optional<TimePoint> crashed_at_;
    PaintedAreas painted_;

    Leaps leaps_;
    std::vector<PathPiece> cut_off_;  // What it lost on this step, which the tail glides along.
    Cell last_tail_ = 0;
    int stone_until_ = Condition().stone_until;
};

}  // namespace serpiente
