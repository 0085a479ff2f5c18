#include "monkey/sights.hpp"

#include <algorithm>
#include <array>

#include "app/messages.hpp"
#include "store/themes.hpp"

namespace serpiente {
namespace {

/// In the order of Page::Layout.
const std::array<std::string, 7> layout_names{"title",  "form", "sheet", "board",
                                              "replay", "map",  "editor"};

/// A screen that shares its layout with others is known by a message that it shows.
constexpr std::array screen_titles{"New game",       "Watch the autopilot",
                                   "Mazes",          "Versus",
                                   "High scores",    "Statistics",
                                   "Settings",       "Keys",
                                   "How to play",    "Editor",
                                   "Open a maze",    "Paused",
                                   "Game over",      "Unfinished games",
                                   "End this game?", "Reset all keys?"};
constexpr std::array game_hints{"Hold to rewind", "Show route"};

const std::string& layout_name(const Page& page) {
    return layout_names.at(static_cast<std::size_t>(page.layout));
}

}  // namespace

std::set<std::string> all_sights() {
    std::set<std::string> sights{"a level", "a match", "a ghost", "a text box"};
    sights.insert(screen_titles.begin(), screen_titles.end());
    sights.insert(game_hints.begin(), game_hints.end());
    for (const std::string& layout : layout_names) {
        sights.insert({layout, layout + " in a tiny window"});
        if (layout != "editor") sights.insert(layout + " in a terminal");
    }
    for (const std::string_view theme : built_in_themes) {
        for (const char* language : {"en", "es"})
            sights.insert(fmt::format("{} in {}", theme, language));
    }
    return sights;
}

std::set<std::string> sights_in_window(App& app, Point size) {
    const Page& page = app.page();
    const Settings& settings = app.context().settings();
    std::set sights{layout_name(page), settings.theme + " in " + settings.language};
    if (std::min(size.x, size.y) <= 20) sights.insert(layout_name(page) + " in a tiny window");
    for (const char* title : screen_titles) {
        if (page.title == translate(title)) sights.insert(title);
    }
    for (const char* hint : game_hints) {
        if (std::ranges::count(page.hints, translate(hint), &Hint::label) > 0) sights.insert(hint);
    }
    if (app.wants_text()) sights.insert("a text box");
    if (const Scene scene = app.scene(); page.layout == Page::Layout::board) {
        if (scene.game->rules().goal > 0) sights.insert("a level");
        if (scene.game->snakes().size() > 1) sights.insert("a match");
        if (scene.ghost != nullptr) sights.insert("a ghost");
    }
    return sights;
}

std::string sight_in_terminal(const Page& page) { return layout_name(page) + " in a terminal"; }

}  // namespace serpiente
