#include "app/text/level_phrases.hpp"

#include <array>

#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"

namespace serpiente {

std::string chapter_title(int chapter) {
    const std::array<std::string, landscape_count> titles{
        tr("The Garden"),      tr("The Shore"),      tr("The Desert"),        tr("The Temple"),
        tr("The Autumn Wood"), tr("The Snowfields"), tr("The Crystal Caves"), tr("The Volcano")};
    return titles.at(static_cast<std::size_t>(chapter));
}

std::string chapter_note(int chapter) {
    const std::array<std::string, landscape_count> notes{
        tr("First hedges, and edges that are open."),
        tr("Open water, and narrow ways through it."),
        tr("Rooms with few doors, and the first portals."),
        tr("Portals of every kind."),
        tr("The twists begin. You may start here."),
        tr("Crates, statues and slippery turns."),
        tr("Keys, twins and the dark."),
        tr("The last twists, and then many at once.")};
    return notes.at(static_cast<std::size_t>(chapter));
}

std::string level_name(const Level& level) { return maze_title(level.maze.name()); }

std::string level_title(const Level& level) {
    return fmt::format("{}. {}", level.number, level_name(level));
}

std::string level_hint(const Level& level) {
    return std::string(translate("maze", level.maze.file.value("hint")));
}

std::string level_task(const Level& level) {
    const Rules& rules = level.setup.rules;
    // TRANSLATORS: A number of fruits.
    std::string task = level.rival ? tr("Be the first to eat {}.", rules.goal)
                                   : tr_plural("Eat {} fruit.", "Eat {} fruits.", rules.goal);
    task += ' ' + tr_plural("Three stars for {} step or fewer.",
                            "Three stars for {} steps or fewer.", level.three_stars);
    if (rules.extras) task += ' ' + tr("Extras take steps off.");
    return task;
}

}  // namespace serpiente
