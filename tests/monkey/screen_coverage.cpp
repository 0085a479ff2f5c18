#include "monkey/screen_coverage.hpp"

#include <algorithm>
#include <array>

#include "app/text/translation.hpp"
#include "store/themes.hpp"

namespace serpiente {
namespace {

/// The layout of each type of Page::Body, in order.
const std::array<std::string, std::variant_size_v<Page::Body>> layout_names{
    "form",   "title",  "form",  "form", "sheet", "sheet", "map",
    "editor", "replay", "board", "form", "form",  "form"};

/// A screen that shares its layout with others is known by a message that it shows.
constexpr std::array screen_titles{"Custom game",
                                   "Watch the autopilot",
                                   "Mazes",
                                   "Versus",
                                   "High scores",
                                   "Records",
                                   "More",
                                   "Your snake",
                                   "Delete this game?",
                                   "Settings",
                                   "Keys",
                                   "How to play",
                                   "Editor",
                                   "Open a maze",
                                   "Paused",
                                   "Game over",
                                   "Unfinished games",
                                   "End this game?",
                                   "Reset all keys?",
                                   "The originals",
                                   "Twists",
                                   "Daily challenge"};
constexpr std::array game_hints{"Hold to rewind", "Show route", "Hide X-ray"};

const std::string& layout_name(const Page& page) { return layout_names.at(page.body.index()); }

}  // namespace

std::set<std::string> all_screen_names() {
    std::set<std::string> names{"a level", "a match", "a ghost", "a text box", "an original"};
    names.insert(screen_titles.begin(), screen_titles.end());
    names.insert(game_hints.begin(), game_hints.end());
    for (const std::string& layout : layout_names) {
        names.insert({layout, layout + " in a tiny window"});
        if (layout != "editor") names.insert(layout + " in a terminal");
    }
    for (const std::string_view theme : built_in_themes) {
        for (const char* language : {"en", "es"})
            names.insert(fmt::format("{} in {}", theme, language));
    }
    return names;
}

std::set<std::string> screen_names_in_window(App& app, Point size) {
    const Page& page = app.page();
    const Settings& settings = app.context().settings();
    std::set names{layout_name(page), settings.theme + " in " + settings.language};
    if (std::min(size.x, size.y) <= 20) names.insert(layout_name(page) + " in a tiny window");
    for (const char* title : screen_titles) {
        if (page.title == translate(title)) names.insert(title);
    }
    for (const char* hint : game_hints) {
        if (std::ranges::count(page.hints, translate(hint), &Hint::label) > 0) names.insert(hint);
    }
    if (app.wants_text()) names.insert("a text box");
    if (const Scene scene = app.scene(); page.as<GameBody>()) {
        if (scene.game->rules().goal > 0) names.insert("a level");
        if (scene.game->steered_snakes().size() > 1) names.insert("a match");
        if (!app.look().theme.empty()) names.insert("an original");
        if (scene.ghosts[0] != nullptr) names.insert("a ghost");
    }
    return names;
}

std::string screen_name_in_terminal(const Page& page) {
    return layout_name(page) + " in a terminal";
}

}  // namespace serpiente
