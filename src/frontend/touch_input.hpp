#pragma once

#include <map>
#include <vector>

#include "frontend/fling.hpp"
#include "frontend/presenter.hpp"
#include "frontend/swipe_reader.hpp"

namespace serpiente {

/// Turns fingers into taps, turns, scrolling, drawing and zooming. Places are in points.
class TouchInput {
public:
    TouchInput(App& app, Presenter& presenter) : app_(&app), presenter_(&presenter) {}

    /// `density` is as for Renderer.
    void set_screen(Point pixels, float density);

    void press(int id, Vec place, TimePoint now);
    void move(int id, Vec place, TimePoint now);
    void lift(int id, TimePoint now);

    /// The system has taken a finger for itself, so it ends with no tap.
    void cancel(int id, TimePoint now);

    /// Lets a list glide on. Call it on every frame, and keep making frames while `gliding`.
    void advance(TimePoint now);
    [[nodiscard]] bool gliding() const { return fling_.gliding(); }

private:
    /// What a finger is doing, which depends on where it came down.
    enum class Role : std::uint8_t {
        tap,  ///< Unless it goes on to scroll.
        scroll,
        swipe,  ///< In a game. It is a tap if it lifts without a turn.
        pad,
        half,   ///< It has turned the snake towards its half of the screen.
        mouse,  ///< It acts as a mouse does with its button down.
        draw,   ///< It is not yet known to be alone, so its path waits.
        pinch,
    };

    struct Finger {
        Role role = Role::tap;
        Vec start;
        Vec place;
        TimePoint pressed_at;
        Target target;         ///< What was under it then.
        bool in_game = false;  ///< Whether the page was being steered then.
        SwipeReader swipe;
        Direction last_turn = Direction::none;
        std::vector<Vec> path;  ///< For `draw`.
    };

    bool is_still_steering(TimePoint now);
    [[nodiscard]] Role role_at(Vec place) const;
    [[nodiscard]] Point pixel(Vec place) const;
    void tap(const Finger& finger, TimePoint now);
    void steer(Finger& finger, Direction way, TimePoint now);
    void press_pad(Finger& finger, TimePoint now);
    void turn_towards_half(Finger& finger, TimePoint now);
    void drag_list(Finger& finger, Vec from, TimePoint now);
    bool scroll(float points);
    void start_drawing(Finger& finger, TimePoint now);
    void start_pinch(Finger& second, TimePoint now);
    void pinch(const Finger& moved, Vec from);

    App* app_;
    Presenter* presenter_;
    float density_ = 1;
    float width_ = 0;
    std::map<int, Finger> fingers_;
    TimePoint steering_until_;
    Fling fling_;
    int flung_at_depth_ = 0;  // It ends if that screen is left.
    float unscrolled_ = 0;    // The part of a pixel that the list has yet to move.
};

}  // namespace serpiente
