#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/editor/sketch.hpp"
#include "app/editor/strokes.hpp"
#include "app/input.hpp"

// A screen described as data. app/ says what is on it and what each part does; a front end decides
// how it looks. Pages compare equal when they would look the same.

namespace serpiente {

/// Behaviour attached to a page. It plays no part in comparisons.
template <typename... Parameters>
struct Handler : std::function<void(Parameters...)> {
    using std::function<void(Parameters...)>::function;
    friend bool operator==(const Handler&, const Handler&) { return true; }
};

enum class Icon : std::uint8_t { score, length, clock, best, food, extra, portal, wall, ghost };

struct Item {
    enum class Kind : std::uint8_t {
        button,  ///< Does something. A value, if any, is shown beside the label.
        choice,  ///< Has a value that left and right change.
        toggle,  ///< Is on or off.
        record,  ///< A row of a table, with cells.
        level,   ///< Has a plan and stars, and is open or not.
        tool,    ///< Is in use or not. Its value is its key.
    };

    Kind kind = Kind::button;
    std::string label;
    std::string value;
    std::vector<std::string> cells;
    int rating = -1;  ///< From 0 to 5 pips, or 0 to 3 stars; none if negative.
    int snake = -1;   ///< The snake that it stands for, to be shown in its colours.
    bool on = false;
    bool wide = false;  ///< In a page of several columns, whether it has a row to itself.
    const Plan* plan = nullptr;
    std::string note;  ///< What to explain while it is selected.
    Handler<> activate;
    Handler<int> adjust;  ///< Takes -1 or +1.

    friend bool operator==(const Item&, const Item&) = default;
};

/// A key as it is printed, and what pressing or clicking it does.
struct KeyCap {
    std::string text;
    Action action = Action::none;

    friend bool operator==(const KeyCap&, const KeyCap&) = default;
};

struct Hint {
    std::vector<KeyCap> keys;
    std::string label;
    int snake = -1;  ///< The snake that these keys steer, if there are several.

    friend bool operator==(const Hint&, const Hint&) = default;
};

/// A figure or a rule, with a small picture.
struct Fact {
    Icon icon = Icon::score;
    std::string heading;
    std::string text;
    int snake = -1;  ///< A snake to show in place of the icon.

    friend bool operator==(const Fact&, const Fact&) = default;
};

/// Something to say about a sketch, and the cell that it is about.
struct Remark {
    std::optional<Point> at;
    std::string text;

    friend bool operator==(const Remark&, const Remark&) = default;
};

struct Page {
    enum class Layout : std::uint8_t {
        title,   ///< The logo and the items, beside the scene.
        form,    ///< The items, beside the scene and the selected item's note.
        sheet,   ///< Facts, with a chart or keys under them.
        board,   ///< The game. A title or items, if any, are on a card over it.
        replay,  ///< The game, with a timeline.
        map,     ///< Levels, beside the scene of the selected one.
        editor,  ///< Tools, beside a sketch with a cursor and remarks.
    };

    Layout layout = Layout::form;
    std::string title;
    std::string subtitle;
    std::string text;
    std::vector<Item> items;
    int selected = 0;
    int columns = 1;
    std::vector<std::string> headings;  ///< For the cells of records.
    std::vector<Fact> facts;
    std::vector<Hint> legend;  ///< Keys that the page is about, as opposed to keys that work it.
    std::vector<std::int64_t> chart;
    int stars = 0;
    std::shared_ptr<const Sketch> sketch;  ///< A grid to show in place of a scene.
    Point cursor;
    Mirror mirror = Mirror::none;
    std::vector<Remark> remarks;
    std::vector<Hint> hints;
    std::string notice;

    friend bool operator==(const Page&, const Page&) = default;

    /// The items of each row, as indices.
    [[nodiscard]] std::vector<std::vector<int>> rows() const;
};

/// A part of a page that can be pointed at.
struct Target {
    enum class Part : std::uint8_t { none, item, less, more, key, timeline };

    Part part = Part::none;
    int item = 0;
    Action action = Action::none;
    float position = 0;  ///< Along the timeline, from 0 to 1.
};

Item button(std::string label, Handler<> activate);
Item button(std::string label, std::string note, Handler<> activate);
Item choice(std::string label, std::string value, std::string note, Handler<int> adjust);
Item toggle(std::string label, bool on, std::string note, const Handler<bool>& set);

/// The element of `values` that is `delta` places from `current`, going round at the ends.
template <typename Values>
auto cycle(const Values& values, const typename Values::value_type& current, int delta) {
    const auto size = std::ssize(values);
    std::ptrdiff_t place = 0;
    while (place < size && values[static_cast<std::size_t>(place)] != current) ++place;
    return values[static_cast<std::size_t>(place == size ? 0 : (place + size + delta) % size)];
}

}  // namespace serpiente
