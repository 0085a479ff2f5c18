#include "web/view.hpp"

#include <algorithm>

#include "app/text/translation.hpp"

namespace serpiente {
namespace {

using nlohmann::json;

std::string css(Color color) { return fmt::format("#{:06x}", color.argb & 0xFFFFFFU); }

std::string html_language(std::string code) {
    std::ranges::replace(code, '_', '-');
    return code;
}

/// What moving a finger does on this page.
const char* gesture_of(const Page& page) {
    if (page.is<EditorBody>() || page.is<ReplayBody>()) return "drag";
    return page.is<GameBody>() && page.items.empty() ? "steer" : "scroll";
}

std::string label_of(const Page& page, Action action) {
    const auto hint = std::ranges::find_if(page.hints, [&](const Hint& one) {
        return std::ranges::count(one.keys, action, &KeyCap::action) != 0;
    });
    return hint != page.hints.end() ? hint->label : "";
}

std::string spoken_value(const MenuItem& item) {
    using enum MenuItem::Kind;
    if ((item.kind == twist || item.kind == style) && item.on) return tr("Ticked");
    if (item.value.empty() || item.detail.empty()) return item.value + item.detail;
    return item.value + ", " + item.detail;
}

/// What a screen reader should say.
json spoken(const Page& page, Action pointed) {
    const MenuItem* item = page.selected_item();
    return {{"heading", page.is<TitleBody>() ? "Serpiente" : page.title},
            {"text", page.text()},
            {"item", item != nullptr ? item->label : ""},
            {"value", item != nullptr ? spoken_value(*item) : ""},
            {"button", label_of(page, pointed)},
            {"notice", page.notice}};
}

json text_entry(const App& app) {
    const MenuItem* item = app.page().selected_item();
    if (!app.wants_text() || item == nullptr) return nullptr;
    const std::string& old = item->value;  // In brackets, until something is typed over it.
    return {{"label", item->label},
            {"text", old.starts_with('[') ? old.substr(1, old.size() - 2) : ""},
            {"done", tr("Done")},
            {"cancel", tr("Cancel")}};
}

}  // namespace

json describe_view(App& app, const Presenter& presenter, Action pointed) {
    const Palette& palette = presenter.palette();
    const Context& context = app.context();
    return {
        {"gesture", gesture_of(app.page())},
        {"spoken", spoken(app.page(), pointed)},
        {"entry", text_entry(app)},
        {"fullscreen", context.settings().fullscreen},
        {"language", html_language(context.preferences.language())},
        {"playing", presenter.playing()},
        {"copyByHand", tr("The browser would not copy this, but you can copy it from here.")},
        {"failure",
         {{"title", tr("Serpiente has stopped")},
          {"stored", tr("Your games are stored. Reload the page to go on.")},
          {"unstored", tr("Your latest changes could not be stored. Reload the page to go on.")},
          {"button", tr("Reload")}}},
        {"elsewhere",
         {{"text", tr("Serpiente is open in another tab.")}, {"button", tr("Play here")}}},
        {"style",
         {{"background", css(palette.background)},
          {"surface", css(palette.surface)},
          {"card", css(palette.card)},
          {"shade", css(palette.shade)},
          {"text", css(palette.text)},
          {"muted", css(palette.muted)},
          {"accent", css(palette.accent)},
          {"on-accent", css(palette.on_accent)},
          {"roundness", fmt::format("{}", palette.roundness)},
          {"outline", palette.outlined ? "2px" : "0px"}}}};
}

}  // namespace serpiente
