#include "window/presenter.hpp"

#include <utility>

#include "app/catch_up.hpp"
#include "app/messages.hpp"
#include "store/themes.hpp"

namespace serpiente {

Presenter::Presenter(App& app, std::function<Time()> clock)
    : app_(&app), clock_(std::move(clock)), renderer_(choose_theme()) {}

Theme Presenter::choose_theme() {
    Context& context = app_->context();
    theme_ = context.settings().theme;
    Theme theme;
    if (!context.attempt(tr("That theme cannot be used, so this is the usual one."),
                         [&] { theme = load_theme(theme_, context.folders()); })) {
        theme = load_theme(std::string(built_in_themes.front()), context.folders());
    }
    palette_ = theme.palette;
    return theme;
}

void Presenter::advance(Time now) {
    if (theme_ != app_->context().settings().theme) renderer_ = Renderer(choose_theme());
    catch_up(*app_, now, clock_);
}

Damage Presenter::paint(Canvas canvas, bool lost, Time now, float density) {
    renderer_.set_density(density);
    if (lost) renderer_.invalidate();
    return renderer_.render(canvas, app_->page(), app_->revision(), app_->scene(), now,
                            app_->context().settings().reduced_motion);
}

void Presenter::move_pointer(Point pixel, Time now) {
    if (dragging_) return app_->click(renderer_.timeline_at(pixel), now);
    app_->hover(renderer_.target_at(pixel), now);
    if (drawing_board()) app_->point({Pointer::Phase::move, renderer_.grid().cell_at(pixel)}, now);
}

void Presenter::use_button(Point pixel, bool down, bool secondary, Time now) {
    const Target target = renderer_.target_at(pixel);
    dragging_ = down && target.part == Target::Part::timeline;
    if (drawing_board()) {
        app_->point({down ? Pointer::Phase::down : Pointer::Phase::up,
                     renderer_.grid().cell_at(pixel), secondary},
                    now);
    }
    if (const auto held = std::exchange(held_, std::nullopt)) app_->release(*held, now);
    if (!down || secondary) return;
    if (!is_for_holding(pixel)) return app_->click(target, now);
    held_ = Press{key_for(target.action, app_->context().settings().keys, false)};
    app_->press(*held_, now);
}

bool Presenter::is_for_holding(Point pixel) const {
    return app_->page().layout == Page::Layout::board &&
           renderer_.target_at(pixel).action == Action::earlier;
}

bool Presenter::on_board() const {
    const Page::Layout layout = app_->page().layout;
    return layout == Page::Layout::board || layout == Page::Layout::replay;
}

}  // namespace serpiente
