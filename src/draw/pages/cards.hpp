#pragma once

#include <functional>
#include <optional>

#include "draw/pages/parts.hpp"

// What goes with a game: the prompt, the countdown, and the menus of a pause and a result.

namespace serpiente {

/// A card that has been measured, and can now be given a place.
struct CardPlan {
    Point size;
    std::function<void(Rect)> add;
};

// These make a card no wider than `room`. They wrap their text, and so may be higher.
CardPlan plan_prompt(LayoutBuilder& ui, const PromptCard& prompt, Point room);
CardPlan plan_result(LayoutBuilder& ui, const ResultCard& result, Point room);

/// The page's prompt or result, if it has one.
std::optional<CardPlan> plan_card(LayoutBuilder& ui, Point room);

// These lie over the board.
void add_pause(LayoutBuilder& ui, const PauseCard& pause, Rect area);
void add_countdown(LayoutBuilder& ui);

struct CardPlace {
    Rect area;
    bool hides_vital_cells = false;
    float cost = 0;  ///< Of what else it hides, and of being off centre.
};

/// The place in `area` where a card hides the least; of those, the nearest to the board's middle.
/// With `spares_vital_cells`, any place that hides none of them comes first.
CardPlace place_card(const LayoutBuilder& ui, Rect area, Point size, bool spares_vital_cells);

/// Adds the page's card, if any, in `area`. Returns false if it must hide vital cells there.
bool add_card_over(LayoutBuilder& ui, Rect area);

/// What a card's margins add to the size of its contents.
inline Point card_margins(const LayoutBuilder& ui) { return {ui.px(2 * 18), ui.px(2 * 14)}; }

/// Adds an empty card, and returns the part inside its margins.
Rect add_blank_card(LayoutBuilder& ui, Rect card, float radius = 22);

/// The height of the page's items, in a grid with this many columns.
int height_of_items(const LayoutBuilder& ui, int columns);

/// Centred text, which is cut from the top of `area`.
void add_card_text(LayoutBuilder& ui, const std::string& text, Rect& area, float size, Color color);

}  // namespace serpiente
