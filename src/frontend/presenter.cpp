#include "frontend/presenter.hpp"

#include <utility>

#include "app/catch_up.hpp"
#include "app/text/translation.hpp"
#include "core/error.hpp"
#include "store/themes.hpp"

namespace serpiente {

LoadedTheme load_theme_or_default(const std::string& name, const Folders& folders) {
    try {
        return {load_theme(name, folders)};
    } catch (const Error& error) {
        return {load_built_in_theme(built_in_themes.front()), error.message()};
    }
}

Presenter::Presenter(App& app, std::function<TimePoint()> clock)
    : app_(&app),
      clock_(std::move(clock)),
      theme_(wanted_theme()),
      renderer_(renderer_for(theme_.load(app.context().storage.folders))) {}

LoadedTheme Presenter::ThemeChoice::load(const Folders& folders) const {
    return built_in ? LoadedTheme{load_built_in_theme(name)} : load_theme_or_default(name, folders);
}

Presenter::ThemeChoice Presenter::wanted_theme() const {
    return {app_->theme(), !app_->look().theme.empty()};
}

Renderer Presenter::renderer_for(LoadedTheme loaded) {
    if (!loaded.error.empty()) {
        app_->context().notices.show_error(
            tr("That theme cannot be used, so this is the usual one."), loaded.error);
    }
    palette_ = loaded.theme.palette;
    return Renderer(std::move(loaded.theme));
}

void Presenter::advance(TimePoint now) {
    Storage& storage = app_->context().storage;
    if (const ThemeChoice wanted = wanted_theme(); wanted != theme_) {
        theme_ = wanted;
        next_theme_ =
            start_task(storage.reader, screen_max_wait,
                       [wanted, folders = storage.folders] { return wanted.load(folders); });
    }
    const auto [loaded, done] = next_theme_.poll();
    next_poll_ = done ? std::nullopt : std::optional(now + 20ms);
    if (loaded) {
        renderer_ = renderer_for(std::move(*loaded));
        next_theme_ = {};
    }
    catch_up(*app_, now, clock_);
}

std::optional<TimePoint> Presenter::deadline() const {
    return sooner(app_->deadline(), next_poll_);
}

Damage Presenter::paint(Canvas canvas, bool lost, TimePoint now, float density) {
    Damage damage = update(canvas.clip(), lost, now, density);
    for (const Rect part : damage.parts()) paint_part(canvas.within(part));
    return damage;
}

Damage Presenter::update(Rect picture, bool lost, TimePoint now, float density) {
    renderer_.set_density(density);
    if (lost) renderer_.invalidate();
    Damage damage = renderer_.update(picture, app_->page(), app_->revision(), app_->scene(), now,
                                     app_->context().settings().reduced_motion);
    app_->place_items(renderer_.item_places());
    app_->set_board_turned(renderer_.board_is_turned());
    return damage;
}

void Presenter::move_pointer(Point pixel, TimePoint now) {
    if (dragging_) return app_->click(renderer_.timeline_at(pixel), now);
    const Target target = renderer_.target_at(pixel);
    renderer_.point_at(target);
    app_->hover(target, now);
    if (app_->page().is<EditorBody>()) {
        app_->point({Pointer::Phase::move, renderer_.cell_at(pixel)}, now);
    }
}

void Presenter::use_button(Point pixel, bool down, bool secondary, TimePoint now) {
    const Target target = renderer_.target_at(pixel);
    dragging_ = down && target.part == Target::Part::timeline;
    if (app_->page().is<EditorBody>()) {
        app_->point(
            {down ? Pointer::Phase::down : Pointer::Phase::up, renderer_.cell_at(pixel), secondary},
            now);
    }
    if (const auto held = std::exchange(held_, std::nullopt)) app_->release(*held, now);
    if (!down || secondary) return;
    const auto* prompt = app_->page().as<PromptCard>();
    if (prompt != nullptr && layout().awaits_tap && target.action == Action::none) {
        if (!app_->ignores_clicks(now)) renderer_.dismiss_prompt(*prompt);
        return;
    }
    renderer_.point_at(target);
    if (!is_hold_button(pixel)) return app_->click(target, now);
    held_ = Press{key_for(target.action, app_->context().settings().keys, false)};
    app_->press(*held_, now);
}

bool Presenter::is_hold_button(Point pixel) const {
    return app_->page().is<GameBody>() && renderer_.target_at(pixel).action == Action::earlier;
}

}  // namespace serpiente
