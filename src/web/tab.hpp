#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>

#include "frontend/gamepad_input.hpp"
#include "frontend/presenter.hpp"
#include "frontend/touch_input.hpp"
#include "sound/effect_player.hpp"
#include "sound/music_player.hpp"

namespace serpiente {

/// Joins the app to a browser's tab. JavaScript runs the loop, and calls `frame` after any input.
class Tab {
public:
    /// The player's files are in `folder`. `locale` and `site` are as for Platform.
    Tab(const std::string& folder, const std::string& locale, const std::string& site);

    /// Does everything that is due, and returns when it is next needed; never, if only input can
    /// change anything.
    std::optional<TimePoint> frame(TimePoint now);

    /// Queues at least this much more music. Returns false if there should be none, and the browser
    /// then fades out what it has.
    bool stream_music(double seconds, TimePoint now);

    /// Describes the HTML parts of the web page to the browser, if they have changed.
    void update_view();

    /// `density` is how many of these pixels make one of CSS's.
    void resize(Point pixels, float density);

    /// Returns whether there is anything there to click.
    bool move_pointer(Point pixel, TimePoint now);

    /// The tab has lost the focus, or a gamepad has gone.
    void interrupt(TimePoint now);

    /// Takes the browser's reply to one of the requests in imports.hpp.
    void answer(int request, bool succeeded, TimePoint now);

    bool site_has_rooms = false;  ///< Whether its server lets a browser make one.
    App app;
    Presenter presenter{app};
    GamepadInput pads{app};
    TouchInput touch{app, presenter};

private:
    Platform make_platform(const std::string& locale, const std::string& site);
    int new_request(const Platform::Outcome& done);
    void paint(TimePoint now);
    void play_sounds();

    Image picture_;
    bool resized_ = true;
    float density_ = 1;
    std::optional<std::tuple<int, bool, bool, std::uint32_t>> shown_;  // In update_view.
    std::map<int, Platform::Outcome> unanswered_;
    int requests_ = 0;
    audio::EffectPlayer effects_;
    audio::MusicPlayer music_;
};

/// The one that the functions in the `*exports.cpp` files act on. `game_start` makes it.
inline std::unique_ptr<Tab> tab;

}  // namespace serpiente
