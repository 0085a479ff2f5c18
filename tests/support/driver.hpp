#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"
#include "app/screens/screens.hpp"

namespace serpiente {

/// Uses an App as a player would, with no window and a clock that moves only when it is told to.
/// Keys go by their names in the settings file; gamepad buttons are PadUp, PadA, PadStart and so
/// on.
class Driver {
public:
    /// Starts on the title screen.
    explicit Driver(const Folders& folders, Platform platform = {.login = "ana"});
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    ~Driver();

    void start(PlayRequest match);
    void drop(const Path& file);

    /// Taps each key in turn, with no time between them: "Up Left".
    void press(std::string_view keys);
    void hold(std::string_view key);
    void repeat(std::string_view key);
    void release(std::string_view key);

    /// Lets time pass until a click would not be the second half of a double click.
    void wait_out_double_click();

    /// Clicks an item, after waiting so. Like `item`, it throws if the page has no such label.
    void click(std::string_view label, Target::Part part = Target::Part::item);

    /// From the title screen, clicks More and then one of its items.
    void click_under_more(std::string_view label);

    /// From the title screen, opens the score table of the kind of game that was played last, if
    /// there is one.
    void open_latest_scores();

    /// Lets time pass, waking the App at each of its deadlines.
    void wait(Duration length);

    /// Lets time pass unseen, and then wakes the App once.
    void skip(Duration length);

    /// Steers, lets the snake run until it crashes, and waits for the result to take keys.
    void play_out(std::string_view key);

    /// Steers as the autopilot would, until the snake has had this many apples.
    void eat(int apples);

    /// Takes the step that `ahead` has just taken, by steering this way.
    void follow(const Game& ahead, Direction way);

    /// Waits for the files to be written and the scores read. The App's clock stands still.
    void settle();

    /// Each notice that has been shown since the last call, or is waiting to be, in turn.
    std::vector<std::string> read_notices();

    [[nodiscard]] const Page& page() const { return app.page(); }
    [[nodiscard]] const MenuItem& item(std::string_view label) const;
    [[nodiscard]] std::vector<std::string> labels() const;
    [[nodiscard]] std::string selected() const;
    [[nodiscard]] const Game& game() const { return *app.scene().game; }
    [[nodiscard]] const Settings& settings() { return app.context().settings(); }

    TimePoint now{1h};
    bool waits_for_reading = true;     ///< Whether input is followed by a wait for stored games.
    std::vector<std::string> reports;  ///< What would have gone to standard error.
    std::string utc;  ///< The date and time that the App is told; the real one while it is empty.
    App app;

private:
    void finish_reading();
    [[nodiscard]] int place_of(std::string_view label) const;

    std::string noted_;
    std::vector<std::string> unread_;
};

/// A `pure` game, 130 ms a step, that always goes the same way. Straight on, the snake eats on step
/// 2 and crashes on step 8 with 1 point. Up or down, it crashes on step 3 with none.
PlayRequest lane_match();

/// A `pure` game with open edges, in which a snake can go straight on for ever. It faces right.
PlayRequest endless_match(int speed = 4, int players = 1);

/// A person against one rival, who wins it if the person steers up into the wall.
PlayRequest first_round_of_a_match();

}  // namespace serpiente
