#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <string>
#include <tuple>

#include "sound/mixer.hpp"
#include "window/pad_input.hpp"
#include "window/presenter.hpp"

namespace serpiente {

/// Joins the app to a web page. The page runs the loop, and calls `frame` after any input.
class Tab {
public:
    /// The player's files are in `folder`. `locale` is as for Host.
    Tab(const std::string& folder, const std::string& locale);

    /// Does everything that is due, and returns when it is next needed; never, if only input can
    /// change anything.
    std::optional<Time> frame(Time now);

    /// Tells the page how its HTML parts should now be, if that has changed.
    void update_view();

    /// `density` is how many of these pixels make one of CSS's.
    void resize(Point pixels, float density);

    /// Returns whether there is anything there to click.
    bool move_pointer(Point pixel, Time now);

    /// Replaces the text that is being typed, and accepts it.
    void enter_text(std::string_view text, Time now);

    /// Opens a recording or a maze, as open_from_page does.
    void open(const Path& path, Time now);

    /// The page has lost the focus, or a gamepad has gone.
    void interrupt(Time now);

    /// Takes the page's reply to one of the requests in page.hpp.
    void answer(int request, bool succeeded, Time now);

    App app;
    Presenter presenter{app};
    PadInput pads;

private:
    Host make_host(const std::string& locale);
    int new_request(const Host::Outcome& done);
    void paint(Time now);
    void play_cues();

    Image picture_;
    bool lost_ = true;
    float density_ = 1;
    Action pointed_ = Action::none;
    std::optional<std::tuple<int, bool, bool, Action, std::uint32_t>> viewed_;
    std::map<int, Host::Outcome> unanswered_;
    int requests_ = 0;
    Mixer mixer_;
    std::bitset<cue_count> learnt_;
};

}  // namespace serpiente
