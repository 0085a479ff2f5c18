#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/app.hpp"
#include "draw/renderer.hpp"
#include "window/clock.hpp"

namespace serpiente {

/// The app as pixels under a pointer, in the theme that the settings name. It knows nothing of SDL:
/// the desktop's window and the browser's page are both built on it.
class Presenter {
public:
    /// `clock` times the work that `advance` does.
    explicit Presenter(App& app, std::function<Time()> clock = clock_now);

    /// Lets time pass.
    void advance(Time now);

    /// `lost` says that the pixels of the last frame are gone. `density` is as for Renderer.
    Damage paint(Canvas canvas, bool lost, Time now, float density = 1);

    void move_pointer(Point pixel, Time now);
    void use_button(Point pixel, bool down, bool secondary, Time now);

    /// Whether what is there goes on acting for as long as the pointer is held down on it.
    [[nodiscard]] bool is_for_holding(Point pixel) const;

    [[nodiscard]] Target target_at(Point pixel) const { return renderer_.target_at(pixel); }
    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] bool animating() const { return renderer_.animating(); }
    [[nodiscard]] bool dragging() const { return dragging_; }
    [[nodiscard]] bool on_board() const;

    /// The snake on the title screen moves too, but that is only for show.
    [[nodiscard]] bool playing() const { return on_board() && app_->scene().moving; }

private:
    Theme choose_theme();
    [[nodiscard]] bool drawing_board() const { return app_->page().layout == Page::Layout::editor; }

    App* app_;
    std::function<Time()> clock_;
    std::string theme_;
    Palette palette_;
    Renderer renderer_;
    bool dragging_ = false;
    std::optional<Press> held_;
};

}  // namespace serpiente
