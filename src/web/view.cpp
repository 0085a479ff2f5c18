#include "web/view.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/messages.hpp"
#include "app/wording.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

using nlohmann::json;

std::string text_of(const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

std::string css(Color color) { return fmt::format("#{:06x}", color.argb & 0xFFFFFFU); }

const Item* selected_item(const Page& page) {
    return page.items.empty() ? nullptr : &page.items.at(static_cast<std::size_t>(page.selected));
}

const char* gesture_of(const Page& page) {
    if (page.layout == Page::Layout::editor || page.layout == Page::Layout::replay) return "drag";
    return page.layout == Page::Layout::board && page.items.empty() ? "steer" : "scroll";
}

std::string label_of(const Page& page, Action action) {
    const auto hint = std::ranges::find_if(page.hints, [&](const Hint& one) {
        return std::ranges::count(one.keys, action, &KeyCap::action) != 0;
    });
    return hint != page.hints.end() ? hint->label : "";
}

json spoken(const Page& page, Action pointed) {
    const Item* item = selected_item(page);
    std::string heading = page.title;
    if (page.layout == Page::Layout::title) heading = "Serpiente";
    return {{"heading", heading},
            {"text", page.text},
            {"item", item != nullptr ? item->label : ""},
            {"value", item != nullptr ? item->value : ""},
            {"button", label_of(page, pointed)},
            {"notice", page.notice}};
}

json text_entry(const App& app) {
    const Item* item = selected_item(app.page());
    if (!app.wants_text() || item == nullptr) return nullptr;
    const std::string& old = item->value;  // In brackets, until something is typed over it.
    return {{"label", item->label},
            {"text", old.starts_with('[') ? old.substr(1, old.size() - 2) : ""},
            {"done", tr("Done")},
            {"cancel", tr("Cancel")}};
}

}  // namespace

std::string describe_view(App& app, const Palette& palette, Action pointed) {
    const Context& context = app.context();
    const std::string& language = context.settings().language;
    return text_of({
        {"gesture", gesture_of(app.page())},
        {"spoken", spoken(app.page(), pointed)},
        {"entry", text_entry(app)},
        {"fullscreen", context.settings().fullscreen},
        {"language", language == "auto" ? language_of(context.host().locale) : language},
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
          {"outline", palette.outlined ? "2px" : "0px"}}},
    });
}

std::string describe_files(Context& context) {
    const Folders& folders = context.folders();
    json mazes = json::array();
    for (const MazeEntry& maze : list_mazes(folders).mazes) {
        if (maze.built_in) continue;
        mazes.push_back(
            {{"title", maze.name()},
             {"detail", tr("{} × {} cells", maze.file.maze->width(), maze.file.maze->height())},
             {"path", maze.path.string()}});
    }

    std::vector<Summary> summaries = read_scores(folders).games;
    std::ranges::sort(summaries, std::greater(), &Summary::date);
    json games = json::array();
    for (const Summary& game : summaries) {
        games.push_back({{"title", game_title(game.rule_set, game.maze_name, game.speed)},
                         {"detail", fmt::format("{} {} · {}", tr("Score"), game.score,
                                                clock_text(game.milliseconds))},
                         {"date", game.date},
                         {"path", (folders.games() / game.file).string()}});
    }

    return text_of({
        {"title", tr("Your files")},
        {"note", tr("They are kept in this browser. Download one to share it or to keep it safe.")},
        {"open", tr("Open a file")},
        {"download", tr("Download")},
        {"close", tr("Back")},
        {"groups",
         {{{"heading", tr("Mazes")}, {"files", mazes}, {"empty", tr("Draw a maze of your own.")}},
          {{"heading", tr("Games")},
           {"files", games},
           {"empty", tr("Finish a game, and it will be here.")}}}},
    });
}

}  // namespace serpiente
