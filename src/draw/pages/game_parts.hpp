#pragma once

#include "draw/pages/cards.hpp"

// What the arrangements of a game's page share.

namespace serpiente {

inline constexpr float field_height = 58;
inline constexpr float least_field_width = 132;
inline constexpr float timeline_height = 50;

int timeline_room(const LayoutBuilder& ui);
int bar_height(const LayoutBuilder& ui);
int count_hud_fields(const LayoutBuilder& ui);

/// The height of a row of the HUD: in a bar, or in a column or a panel, where it is a little lower.
int hud_row_height(const LayoutBuilder& ui);
int low_hud_row_height(const LayoutBuilder& ui);

/// The height that the notes need if they go under the board; 0 if there are none.
int height_of_notes(const LayoutBuilder& ui);

/// Whether a phone's board would have cells too small in `room`, and so must be cropped to follow
/// the head. While it has made room for a card, much smaller cells will do.
bool must_crop(const LayoutBuilder& ui, Rect room, bool beside_card);

/// Fits the board into `room`, with any notes and the space for a replay's timeline. Returns where
/// it went.
Rect place_board(LayoutBuilder& ui, Rect room, bool beside_card = false);

/// Makes `hud` the panel, with its fields in the middle of it.
void place_hud(LayoutBuilder& ui, Rect hud, int columns);

/// Sets the HUD against one side of the board, as wide as that or as its fields need.
void place_hud_by(LayoutBuilder& ui, Rect board, Direction side, Rect window, int columns);

/// Places the board, the HUD and the hints. Returns the room that they leave for a card.
Rect arrange_game(LayoutBuilder& ui, Rect window);

/// Places them and the card, for which the board makes room.
void arrange_round_a_card(LayoutBuilder& ui, Rect window);

/// A desktop's usual arrangement: the HUD above the board or a strip under it, and then the keys.
Rect arrange_with_a_bar(LayoutBuilder& ui, Rect window, int card_room = 0);

/// A phone held upright. `card_room` is a height to leave under the board. Returns the area that a
/// card may go in.
Rect arrange_upright(LayoutBuilder& ui, Rect window, int card_room = 0);

/// Whether the player steers with the pad in this game, even if a card has its place now.
bool uses_pad(const LayoutBuilder& ui);

/// If the game is being steered with it, the pad, as large as fits at the foot of `area`.
void add_pad(LayoutBuilder& ui, Rect area);

/// If the game is being steered by halves, an arrow that says what a touch on this side does.
void add_turn_sign(LayoutBuilder& ui, Direction side, Rect area);

}  // namespace serpiente
