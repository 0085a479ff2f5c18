#pragma once

#include "app/ui/page.hpp"
#include "play/scene.hpp"
#include "terminal/surface.hpp"

namespace serpiente::terminal {

/// The fewest columns and rows in which a page can be shown.
Point least_size(const Page& page, const Scene& scene, Abilities can);

/// Draws any page. If it does not fit, says what size it needs and returns false.
bool draw_page(Surface& surface, const Page& page, const Scene& scene);

/// Draws a game or a replay.
void draw_game_page(Surface& surface, const Page& page, const Scene& scene);

/// Draws a menu or a page of text.
void draw_menu_page(Surface& surface, const Page& page, const Scene& scene);

/// Draws the body of a page that has a CalendarBody.
void draw_calendar(Surface& surface, const Page& page, const Scene& scene, Area area);

// The parts of the title screen.
void draw_logo(Surface& surface, Area area);
void draw_title_items(Surface& surface, const Page& page, Area area);

// The panels of Records.
void draw_panel(Surface& surface, const StatisticsPanel& panel, Area area);
void draw_panel(Surface& surface, const AchievementPanel& panel, Area area);

/// The rows that a page needs beside its board: a panel, and for a replay a timeline and hints.
inline int rows_round_board(const Page& page) { return page.is<ReplayBody>() ? 3 : 1; }

}  // namespace serpiente::terminal
