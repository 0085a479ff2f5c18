#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "app/screen.hpp"
#include "app/soundtrack.hpp"
#include "app/ui/item_places.hpp"

namespace serpiente {

/// The whole program but its input and output devices. A front end feeds it input and the time,
/// and shows its page and scene.
class App {
public:
    /// When a click brings up something new, another click within this time is taken for the second
    /// half of a double click, and does nothing.
    static constexpr Duration double_click_time = 400ms;

    App(Folders folders, Platform platform);

    [[nodiscard]] Context& context() { return context_; }

    /// Shows a screen. When the last one is closed, the title screen appears, or else the program
    /// ends if the platform has no menu.
    void open(std::unique_ptr<Screen> screen, TimePoint now);

    void press(Press press, TimePoint now);
    void release(Press press, TimePoint now);
    void type(std::string_view text, TimePoint now);
    void hover(Target target, TimePoint now);
    void click(Target target, TimePoint now);
    void point(Pointer pointer, TimePoint now);
    void scroll(int items, TimePoint now);
    void drop_file(const std::string& path, TimePoint now);

    /// The browser's Back: it pauses a game, or else leaves a screen.
    void go_back(TimePoint now);

    /// How many times to go back to reach the first screen.
    [[nodiscard]] int depth() const;

    /// Says that the board has been drawn as QuarterTurn turns it, so that steering follows suit.
    void set_board_turned(bool turned) { board_turned_ = turned; }

    /// Says where the page's items have been drawn, so that arrows move as the picture suggests.
    void place_items(const ItemPlaces& places) { places_ = places; }

    /// Makes the page again, after a change that is not input, such as a new keyboard layout.
    void refresh(TimePoint now);

    /// The window has lost the focus, or a gamepad has gone.
    void interrupt(TimePoint now);

    /// Call at the deadline or sooner. With no deadline, nothing happens until there is input.
    void advance(TimePoint now);
    [[nodiscard]] std::optional<TimePoint> deadline() const;

    [[nodiscard]] const Page& page() const { return page_; }
    [[nodiscard]] Scene scene() const;
    [[nodiscard]] Look look() const { return context_.navigator.look(); }

    /// The name of the theme to draw in: the look's, or else the player's.
    [[nodiscard]] std::string theme() const;

    [[nodiscard]] std::size_t text_limit() const { return top().text_limit(); }
    [[nodiscard]] bool wants_text() const { return text_limit() > 0; }

    /// Whether a click now would be taken for the second half of a double click.
    [[nodiscard]] bool ignores_clicks(TimePoint now) const { return now < clicks_ignored_until_; }

    /// Changes whenever the page does.
    [[nodiscard]] int revision() const { return revision_; }

    /// The sounds to play since the last call.
    std::vector<Sound> take_sounds();

    /// The music to play. It can change with any other call, and at its own deadline.
    [[nodiscard]] Music music(TimePoint now) const;
    [[nodiscard]] std::optional<TimePoint> music_deadline(TimePoint now) const {
        return soundtrack_.deadline(now);
    }

private:
    [[nodiscard]] Screen& top() const { return context_.navigator.top(); }
    [[nodiscard]] bool is_running(const Screen& screen) const {
        return &screen == &top() || screen.runs_when_covered();
    }
    [[nodiscard]] std::optional<TimePoint> own_deadline() const;

    /// Lets the top screen deal with an event, and then brings the page up to date.
    void respond(TimePoint now, const std::function<void()>& event);

    /// The same, for an event that shows the player to be there.
    void respond_to_input(TimePoint now, const std::function<void()>& event);
    void use(Target target);
    void dispatch(Input input);
    void change_screens();
    void announce_progress();
    void update();

    Context context_;
    Page page_;
    Soundtrack soundtrack_;
    int revision_ = 0;
    ItemPlaces places_;
    bool board_turned_ = false;
    std::optional<TimePoint> next_update_;  // Set while the top screen awaits background work.
    int screens_shown_ = 0;
    std::optional<TimePoint> clicks_ignored_until_;
};

}  // namespace serpiente
