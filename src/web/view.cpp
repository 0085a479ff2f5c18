#include "web/view.hpp"

#include <algorithm>
#include <utility>

#include "app/text/translation.hpp"
#include "web/page_elements.hpp"

namespace serpiente {
namespace {

using nlohmann::json;

std::string css(Color color) { return fmt::format("#{:06x}", color.argb & 0xFFFFFFU); }

std::string html_language(std::string code) {
    std::ranges::replace(code, '_', '-');
    return code;
}

json json_of(const Element& element) {
    json children = json::array();
    for (const Element& child : element.children) children.push_back(json_of(child));
    return {{"tag", element.tag},
            {"text", element.text},
            {"attributes", element.attributes},
            {"children", std::move(children)}};
}

/// Whether the Tab key does something in the game. If not, it moves the focus.
bool uses_tab(const Page& page) {
    return is_about_board(page) || std::ranges::any_of(page.hints, [](const Hint& hint) {
               return std::ranges::count(hint.keys, Action::secondary, &KeyCap::action) != 0;
           });
}

/// What a screen reader finds.
json spoken(const Page& page) {
    return {{"heading", page.is<TitleBody>() ? "Serpiente" : page.title},
            {"text", page.text()},
            {"notice", page.notice},
            {"elements", json_of(page_elements(page))},
            {"aboutBoard", is_about_board(page)},
            {"usesTab", uses_tab(page)}};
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

json describe_view(App& app, const Presenter& presenter) {
    const Palette& palette = presenter.palette();
    const Context& context = app.context();
    return {
        {"spoken", spoken(app.page())},
        {"entry", text_entry(app)},
        {"fullscreen", context.settings().fullscreen},
        {"language", html_language(context.preferences.language())},
        {"room", context.room_link},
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
