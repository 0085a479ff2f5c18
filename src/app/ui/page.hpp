#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/editor/sketch.hpp"
#include "app/editor/strokes.hpp"
#include "app/ui/input.hpp"
#include "app/ui/menu_item.hpp"
#include "formats/touch_steering.hpp"

// A screen described as data. app/ says what is on it and what each part does; a front end decides
// how it looks. Pages compare equal when they would look the same.

namespace serpiente {

/// A key as it is printed, and what pressing or clicking it does.
struct KeyCap {
    std::string text;
    Action action = Action::none;
    bool operator==(const KeyCap&) const = default;
};

/// Some keys, and what they are for.
struct Hint {
    std::vector<KeyCap> keys;
    std::string label;
    std::optional<SnakeId> snake;  ///< The snake that these keys steer, if there are several.
    bool operator==(const Hint&) const = default;
};

/// A figure or a rule, with a small picture.
struct Fact {
    Icon icon = Icon::score;
    std::string heading;
    std::string text;
    std::optional<SnakeId> snake;  ///< A snake to show in place of the icon.
    bool operator==(const Fact&) const = default;
};

/// Something to say about a sketch, and the cell that it is about.
struct Remark {
    std::optional<Point> at;
    std::string text;
    bool operator==(const Remark&) const = default;
};

/// The logo and the scene, with wide tiles, other tiles and buttons, in that order.
struct TitleBody {
    int day = 0;  ///< Of the month, for the picture of the daily challenge.
    bool operator==(const TitleBody&) const = default;
};

/// The items, beside the scene and the selected item's note.
struct FormBody {
    std::string caption;                   ///< Under the scene.
    std::string problem;                   ///< Why the game cannot be played, if it cannot.
    std::shared_ptr<const Sketch> sketch;  ///< A grid to show in place of the scene.
    std::string link;                      ///< To show there instead, with its QR code.
    bool operator==(const FormBody&) const = default;
};

/// Rows of games, beside the scene.
struct TableBody {
    std::vector<std::string> headings;
    std::string caption;  ///< Under the scene.
    bool operator==(const TableBody&) const = default;
};

/// One sentence, and no items.
struct MessageBody {
    std::string text;
    Icon icon = Icon::best;
    bool operator==(const MessageBody&) const = default;
};

struct HelpBody {
    std::vector<Fact> topics;
    std::vector<Hint> keys;
    bool operator==(const HelpBody&) const = default;
};

/// How some games have gone: a few figures, and a chart.
struct StatisticsPanel {
    struct Bar {
        std::int64_t value = 0;
        std::string text;  ///< The value as it is written.
        bool best = false;
        bool operator==(const Bar&) const = default;
    };

    std::vector<Fact> figures;
    std::vector<Bar> chart;
    std::string caption;  ///< What the chart shows, or why it is empty.
    std::string period;   ///< The days of its first bar and its last.
    bool operator==(const StatisticsPanel&) const = default;
};

/// An achievement, as its entry has it, and any reward in the entry's picture.
struct AchievementPanel {
    MenuItem entry;
    std::string reward;
    bool operator==(const AchievementPanel&) const = default;
};

/// Tabs, and then entries, beside a panel about one of them.
struct RecordsBody {
    std::variant<StatisticsPanel, FormBody, AchievementPanel> panel;
    bool operator==(const RecordsBody&) const = default;
};

/// Groups of styles to choose from, beside a game in the selected one.
struct StylesBody {
    std::string caption;  ///< Under the scene.
    bool operator==(const StylesBody&) const = default;
};

/// The campaign's levels, beside the scene of the selected one.
struct CampaignBody {
    std::string stars;    ///< How many have been won, of how many.
    std::string caption;  ///< Under the scene.
    bool operator==(const CampaignBody&) const = default;
};

/// Twists to tick, beside a game that shows the selected one.
struct TwistsBody {
    std::string caption;  ///< Under the scene.
    std::string problem;  ///< Why the selected twist cannot be played, if it cannot.
    bool operator==(const TwistsBody&) const = default;
};

/// A medal, and what it takes.
struct MedalTarget {
    Medal medal = Medal::none;
    std::string text;
    bool operator==(const MedalTarget&) const = default;
};

/// A month of daily challenges, beside the scene of one of them. The first item chooses the month,
/// and the rest are those of its days that have come.
struct CalendarBody {
    static constexpr int most_weeks = 6;

    std::string streaks;
    std::array<std::string, 7> weekdays;
    int first_weekday = 0;  ///< The column of the month's first day.
    int days = 0;           ///< In the whole month.
    int today = 0;          ///< Its number, or 0 if it is in another month.

    // Of the day that is shown.
    std::string caption;
    TwistSet twists;
    std::vector<MedalTarget> targets;
    std::string note;

    /// The column and the row of a day, by its number.
    [[nodiscard]] Point place_of(int day) const {
        return {(first_weekday + day - 1) % 7, (first_weekday + day - 1) / 7};
    }
    bool operator==(const CalendarBody&) const = default;
};

/// Tools, beside the maze being drawn.
struct EditorBody {
    std::shared_ptr<const Sketch> sketch;
    Point cursor;
    Mirror mirror = Mirror::none;
    std::string status;  ///< The maze's size, the cursor's place, and whether it is saved.
    std::string tip;     ///< How to use the tool.
    std::vector<Remark> remarks;
    bool operator==(const EditorBody&) const = default;
};

/// A recorded game, with a timeline.
struct ReplayBody {
    std::string caption;
    std::string notes;  ///< While it is paused, the scene's notes for a screen reader to say.
    bool operator==(const ReplayBody&) const = default;
};

// The cards that can lie over a game. The page's title and items go on its card.

/// Asks the players to steer.
struct PromptCard {
    std::string text;
    std::string details;
    std::vector<Hint> keys;
    TwistSet twists;  ///< Those to explain.
    bool operator==(const PromptCard&) const = default;
};

/// The page's title is the number.
struct CountdownCard {
    bool begins_game = false;  ///< Whether it does so with no prompt before it.
    bool operator==(const CountdownCard&) const = default;
};

struct PauseCard {
    std::string text;
    TwistSet twists;  ///< Those to explain, if there is room.
    bool operator==(const PauseCard&) const = default;
};

struct ResultCard {
    std::string text;
    std::vector<Fact> facts;
    bool standings = false;  ///< Whether the facts are the rounds that each snake has won.
    int stars = 0;
    Medal medal = Medal::none;
    bool operator==(const ResultCard&) const = default;
};

/// A game being played.
struct GameBody {
    std::variant<std::monostate, PromptCard, CountdownCard, PauseCard, ResultCard> card;
    bool fills_window = false;  ///< Whether the window is a FixedWindow, with no room for hints.
    bool operator==(const GameBody&) const = default;
};

/// An item of a page: the one with this id, if it is set, and otherwise the one at this index.
struct Selection {
    int index = 0;
    std::string id;
};

struct Page {
    using Body = std::variant<FormBody, TitleBody, TableBody, MessageBody, HelpBody, RecordsBody,
                              CampaignBody, EditorBody, ReplayBody, GameBody, TwistsBody,
                              CalendarBody, StylesBody>;

    std::string title;
    Body body;
    std::vector<MenuItem> items;
    int columns = 1;  ///< Of items.
    std::vector<Hint> hints;
    // App fills these in.
    int selected = 0;
    std::string notice;
    bool for_finger = false;
    TouchSteering touch = TouchSteering::swipes;  ///< `swipes` unless it is for a finger.

    bool operator==(const Page&) const = default;

    /// The body, or the card over a game, if it is of this type; otherwise null.
    template <typename Type>
    [[nodiscard]] const Type* as() const {
        if constexpr (std::is_constructible_v<Body, Type>) {
            return std::get_if<Type>(&body);
        } else {
            const auto* game = as<GameBody>();
            return game != nullptr ? std::get_if<Type>(&game->card) : nullptr;
        }
    }

    template <typename Type>
    [[nodiscard]] bool is() const {
        return as<Type>() != nullptr;
    }

    /// Whether a game or a replay fills the page. Any other page is a menu.
    [[nodiscard]] bool has_board() const { return is<GameBody>() || is<ReplayBody>(); }

    /// Whether it is a game with no menu over it.
    [[nodiscard]] bool is_steered() const { return is<GameBody>() && items.empty(); }

    /// The main words of the body or its card, as a screen reader should say them.
    [[nodiscard]] std::string text() const;

    /// The selection with both its index and its id. An id that is gone gives the first item, and
    /// an index out of range the nearest.
    [[nodiscard]] Selection resolve(const Selection& selection) const;

    /// Null if there are no items.
    [[nodiscard]] const MenuItem* selected_item() const;

    /// The items of each row, as indices.
    [[nodiscard]] std::vector<std::vector<int>> rows() const;
};

/// Makes one visitor of several lambdas, for std::visit.
template <typename... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <typename... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

/// A part of a page that can be pointed at.
struct Target {
    enum class Part : std::uint8_t { none, item, less, more, key, timeline };

    Part part = Part::none;
    int item = 0;
    Action action = Action::none;
    float position = 0;  ///< Along the timeline, from 0 to 1.
    bool operator==(const Target&) const = default;
};

}  // namespace serpiente
