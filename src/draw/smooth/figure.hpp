#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "draw/board_view.hpp"
#include "draw/paint/pen.hpp"
#include "draw/smooth/head.hpp"
#include "draw/smooth/spine.hpp"

namespace serpiente {

/// One snake as a smooth theme shows it, and the little that must be remembered between frames.
class Figure {
public:
    void update(const Frame& frame, int index, GameWatcher::Change change, Damage& damage);

    void paint(Canvas canvas, const TubeLook& look, bool ghostly) const;

    [[nodiscard]] bool animating() const;

    /// The pixel in the middle of the head.
    [[nodiscard]] Vec head() const;

private:
    static constexpr float daze_seconds = 1.8F;

    [[nodiscard]] const Snake& snake() const { return game_->snake(index_); }
    [[nodiscard]] float since_crash() const;
    [[nodiscard]] float front_length() const;
    [[nodiscard]] float sliding(float behind) const;
    void remember_front(GameWatcher::Change change);
    void place_spine();
    void turn_head(float elapsed, bool at_once);
    void set_face(float elapsed);
    void place_heads();
    [[nodiscard]] std::vector<Rect> moving_parts() const;

    [[nodiscard]] Piece vacated_piece() const;
    [[nodiscard]] std::vector<Piece> pieces_near(Rect pixels) const;
    void add_links(const Piece& piece, std::vector<Link>& links) const;
    void paint_diamonds(Canvas canvas, Color color) const;
    void paint_marks(Canvas canvas, std::span<const Piece> pieces, Color color) const;
    [[nodiscard]] std::optional<Pen> pen_on(Canvas canvas, const Piece& piece, float t) const;
    void paint_stars(Canvas canvas) const;

    Frame frame_;
    const Game* game_ = nullptr;
    int index_ = 0;
    bool has_portals_ = false;
    std::deque<Piece> front_;  // The head's cell first. A grid cannot be walked backwards.
    Spine spine_;
    Head face_;
    std::vector<Head> heads_;  // Two while the head is crossing an edge or a portal.
    float aim_ = 0;            // The angle that the head is turning to.
    float awake_ = 0;          // Seconds of play, which time the tongue and the eyelids.
    std::optional<Time> crashed_at_;
    Footprint footprint_;
};

}  // namespace serpiente
