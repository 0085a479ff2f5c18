#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/ui/handler.hpp"
#include "app/ui/medal.hpp"
#include "app/ui/picture.hpp"
#include "core/snake_id.hpp"
#include "core/tile_grid.hpp"
#include "core/twist_set.hpp"
#include "formats/snake_style.hpp"
#include "play/landscape.hpp"

namespace serpiente {

/// A part of a page that can be selected and used.
struct MenuItem {
    enum class Kind : std::uint8_t {
        button,  ///< Does something. A value, if any, is shown beside the label.
        choice,  ///< Has a value that left and right change.
        toggle,  ///< Is on or off.
        row,     ///< A row of a table, with cells.
        level,   ///< Has tiles and stars, and is open or not.
        tool,    ///< Is in use or not. Its value is its key.
        twist,   ///< Has an icon, and is ticked or not.
        day,     ///< A day of a calendar, which has been played or not, and may have a medal.
        tile,    ///< A large choice on the title screen, with a picture and a detail.
        tabs,    ///< Its cells name three pages, and its value is the one that is showing.
        entry,   ///< A row of a list, with a detail under its label and a value beside it.
        style,   ///< A picture of a snake or a fruit, which is chosen or not.
    };

    Kind kind = Kind::button;
    /// Names it in every language, whatever its place. The selection stays on an item that has an
    /// id while other items come and go.
    std::string id;
    std::string label;
    std::string value;
    std::string detail;   ///< A second line, in smaller letters.
    std::string heading;  ///< Of the group of items that begins with this one, on a new row.
    std::vector<std::string> cells;
    std::optional<int> rating;     ///< From 0 to 5 pips, or 0 to 3 stars.
    std::optional<SnakeId> snake;  ///< The snake that it stands for, or a level's rival.
    bool on = false;
    bool wide = false;  ///< In a page of several columns, whether it has a row to itself.
    const TileGrid* tiles = nullptr;
    Landscape landscape = Landscape::garden;  ///< Of the tiles.
    TwistSet twists;                          ///< Of a level.
    TwistId twist{};
    bool greyed = false;  ///< Whether it cannot be used.
    Medal medal = Medal::none;
    MenuPicture picture = MenuPicture::none;
    SnakeStyle style;               ///< Of the picture.
    std::optional<Icon> icon;       ///< Of an entry.
    std::optional<float> progress;  ///< Towards a goal, from 0 to 1.
    std::string note;               ///< What to explain while it is selected.
    Handler<> activate;
    Handler<int> adjust;  ///< Takes -1 or +1.

    friend bool operator==(const MenuItem&, const MenuItem&) = default;
};

MenuItem button(std::string label, Handler<> activate);
MenuItem button(std::string label, std::string note, Handler<> activate);
MenuItem choice(std::string label, std::string value, std::string note, Handler<int> adjust);
MenuItem toggle(std::string label, bool on, std::string note, const Handler<bool>& set);

/// The index after this one if `delta` is positive, or else the one before, going round at the
/// ends.
constexpr std::size_t cycle_index(std::size_t index, int delta, std::size_t count) {
    return (index + (delta > 0 ? 1 : count - 1)) % count;
}

/// The same for an element of `values`. One that is not among them gives the first.
template <typename Values>
auto cycle(const Values& values, const typename Values::value_type& current, int delta) {
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (values[index] == current) return values[cycle_index(index, delta, values.size())];
    }
    return values[0];
}

}  // namespace serpiente
