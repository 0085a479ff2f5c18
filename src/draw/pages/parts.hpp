#pragma once

#include <span>

#include "draw/pages/layout_builder.hpp"

// The parts that pages are made of. Each function adds one to the layout, inside `area`.

namespace serpiente {

inline constexpr float button_height = 48;
inline constexpr float button_gap = 8;

void add_title_menu(LayoutBuilder& ui, Rect area);
void add_form(LayoutBuilder& ui, const FormBody& form, Rect area);
void add_table(LayoutBuilder& ui, const TableBody& table, Rect area);
void add_campaign(LayoutBuilder& ui, const CampaignBody& campaign, Rect area);
void add_twists(LayoutBuilder& ui, const TwistsBody& twists, Rect area);
void add_calendar(LayoutBuilder& ui, const CalendarBody& calendar, Rect area);
void add_message(LayoutBuilder& ui, const MessageBody& message, Rect area);
void add_help(LayoutBuilder& ui, const HelpBody& help, Rect area);
void add_records(LayoutBuilder& ui, const RecordsBody& records, Rect area);
void add_styles(LayoutBuilder& ui, const StylesBody& styles, Rect area);
void add_editor(LayoutBuilder& ui, const EditorBody& editor, Rect area);

// These two have the whole window, since where their hints go depends on the board.
void add_game(LayoutBuilder& ui, const GameBody& game, Rect window);
void add_replay(LayoutBuilder& ui, const ReplayBody& replay, Rect window);

// These take the room for the X-ray's cards off `room`, which is then what is left for the game.
// `reserved` is the height in it that the game needs besides its board.
void add_xray_beside(LayoutBuilder& ui, Rect& room, int reserved);
void add_xray_below(LayoutBuilder& ui, Rect& room, int reserved);

/// One of the page's items, or all of them in a grid.
void add_item(LayoutBuilder& ui, int index, Rect area);
void add_item_grid(LayoutBuilder& ui, int columns, Rect area);

// What is on an item of each of these kinds. `add_item` has drawn the box under it.
void add_tile(LayoutBuilder& ui, const MenuItem& item, Rect area, Color ink);
void add_pictured_button(LayoutBuilder& ui, const MenuItem& item, Rect area, Color ink);
void add_entry(LayoutBuilder& ui, const MenuItem& item, Rect area, Color ink);
void add_style(LayoutBuilder& ui, const MenuItem& item, Rect tile, Color ink);
void add_tabs(LayoutBuilder& ui, int index, Rect area);

/// An item's snake, fruit or sign.
void add_picture(LayoutBuilder& ui, const MenuItem& item, Rect area, Color ink);
/// An achievement's icon, in gold once it is earned, with a star for each point of its rating.
void add_badge(LayoutBuilder& ui, const MenuItem& entry, Rect area);
void add_progress_bar(LayoutBuilder& ui, float part, Rect area, Color color);
void add_padlock(LayoutBuilder& ui, Rect area);

/// The indices of the items in each row.
using ItemRows = std::vector<std::vector<int>>;

/// Rows from the top of `area`, scrolled so that the selected one is in view. They are made as
/// low as `least` if that saves scrolling.
void add_list(LayoutBuilder& ui, const ItemRows& rows, Rect area, float least, float most);

/// An icon and a sentence for each twist, which are cut from the top of `area`.
void add_twist_lines(LayoutBuilder& ui, TwistSet twists, Rect& area);
Point size_of_twists(const LayoutBuilder& ui, TwistSet twists, int width);

/// A medal, or a tick, in the middle of `area` and as large as its shorter side.
void add_medal(LayoutBuilder& ui, Medal medal, Rect area);
void add_tick(LayoutBuilder& ui, Rect area, Color color);

/// A row of a table: a rank, a name, three figures and a date.
void add_cells(LayoutBuilder& ui, std::span<const std::string> texts, Rect area, float size,
               Color color);

/// Those of the page's hints that are of use on this device. `scrolls` is whether its list does.
std::vector<Hint> hints_to_show(const LayoutBuilder& ui, bool scrolls = false);

/// Hints as keys and their labels, in rows that are centred in `area`.
void add_keys(LayoutBuilder& ui, std::span<const Hint> hints, Rect area, float size);
Point size_of_keys(const LayoutBuilder& ui, std::span<const Hint> hints, int width, float size);

/// Hints as buttons that are large enough for a finger, in rows from the top of `area`.
void add_buttons(LayoutBuilder& ui, std::span<const Hint> hints, Rect area, Align align);
void add_button_column(LayoutBuilder& ui, std::span<const Hint> hints, Rect area);
int height_of_buttons(const LayoutBuilder& ui, std::span<const Hint> hints, int width);

/// The hints at the foot of a wide window: keys or, on a tablet, buttons.
void add_hint_strip(LayoutBuilder& ui, Rect strip);
int height_of_hint_strip(const LayoutBuilder& ui);

}  // namespace serpiente
