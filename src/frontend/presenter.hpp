#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/app.hpp"
#include "core/message.hpp"
#include "draw/renderer.hpp"
#include "frontend/clock.hpp"
#include "store/task.hpp"

namespace serpiente {

/// The theme that was asked for or, if there is an error, the default one.
struct LoadedTheme {
    Theme theme;
    Message error;
};

LoadedTheme load_theme_or_default(const std::string& name, const Folders& folders);

/// Paints the app in the theme that it names, and turns the pointer's pixels into clicks.
/// The desktop's window and the browser's tab both use it.
class Presenter {
public:
    /// Reads the first theme from the disk. `clock` times the work that `advance` does.
    explicit Presenter(App& app, std::function<TimePoint()> clock = clock_now);

    /// As App's, but these also load a theme that the player has changed to.
    void advance(TimePoint now);
    [[nodiscard]] std::optional<TimePoint> deadline() const;

    /// `lost` says that the pixels of the last frame are gone. `density` is as for Renderer.
    Damage paint(Canvas canvas, bool lost, TimePoint now, float density = 1);

    /// The two halves of that, as they are in Renderer.
    Damage update(Rect picture, bool lost, TimePoint now, float density = 1);
    void paint_part(Canvas part) { renderer_.paint(part); }

    void move_pointer(Point pixel, TimePoint now);
    void use_button(Point pixel, bool down, bool secondary, TimePoint now);

    // As Renderer's.
    bool scroll_list(int pixels) { return renderer_.scroll_list(pixels); }
    void pinch_sketch(Vec from, Vec to, float ratio) { renderer_.pinch_sketch(from, to, ratio); }

    /// Whether there is a button there that acts for as long as it is held down, as Rewind does.
    [[nodiscard]] bool is_hold_button(Point pixel) const;

    [[nodiscard]] Target target_at(Point pixel) const { return renderer_.target_at(pixel); }
    [[nodiscard]] const PageLayout& layout() const { return renderer_.layout(); }
    [[nodiscard]] int layout_revision() const { return renderer_.layout_revision(); }
    [[nodiscard]] bool board_is_turned() const { return renderer_.board_is_turned(); }
    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] bool animating() const { return renderer_.animating(); }
    [[nodiscard]] bool dragging() const { return dragging_; }

    /// Whether a game or a replay is running. The title screen's snake does not count.
    [[nodiscard]] bool playing() const { return app_->page().has_board() && app_->scene().moving; }

private:
    struct ThemeChoice {
        std::string name;
        bool built_in = false;  ///< Whether to pass over a user's theme of the same name.

        [[nodiscard]] LoadedTheme load(const Folders& folders) const;
        friend bool operator==(const ThemeChoice&, const ThemeChoice&) = default;
    };

    [[nodiscard]] ThemeChoice wanted_theme() const;
    Renderer renderer_for(LoadedTheme loaded);

    App* app_;
    std::function<TimePoint()> clock_;
    ThemeChoice theme_;
    Task<LoadedTheme> next_theme_;
    std::optional<TimePoint> next_poll_;  // Set while the next theme is being read.
    Palette palette_;
    Renderer renderer_;
    bool dragging_ = false;
    std::optional<Press> held_;
};

}  // namespace serpiente
