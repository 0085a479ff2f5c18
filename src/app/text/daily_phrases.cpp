#include "app/text/daily_phrases.hpp"

#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"
#include "app/text/twist_phrases.hpp"

namespace serpiente {

std::string month_title(std::chrono::year_month month) {
    // TRANSLATORS: Months head the calendar, with no day, so they are in the nominative.
    const std::array names{tr("January"),   tr("February"), tr("March"),    tr("April"),
                           tr("May"),       tr("June"),     tr("July"),     tr("August"),
                           tr("September"), tr("October"),  tr("November"), tr("December")};
    return tr_context("month and year", "{} {}", names.at(static_cast<unsigned>(month.month()) - 1),
                      static_cast<int>(month.year()));
}

std::array<std::string, 7> weekday_titles() {
    // TRANSLATORS: Days of the week, in two or three letters.
    return {tr("Mo"), tr("Tu"), tr("We"), tr("Th"), tr("Fr"), tr("Sa"), tr("Su")};
}

std::string medal_title(Medal medal) {
    if (medal == Medal::gold) return tr("Gold medal");
    if (medal == Medal::silver) return tr("Silver medal");
    return medal == Medal::bronze ? tr("Bronze medal") : "";
}

std::string streak_text(int days) { return tr_plural("Streak: {} day", "Streak: {} days", days); }

std::string share_line(const GameHeader& header, const Game& game, Medal medal) {
    const std::string maze = maze_title(header.maze_name);
    const Snake& snake = game.snake(first_snake);
    if (game.rules().goal == 0) {
        return tr("Serpiente {} · {} · score {} · length {} · {}", header.level, maze, snake.score,
                  snake.length, clock_text(game));
    }
    return fmt::format(
        "Serpiente {} · {} · {} · {}", header.level, with_twists_title(maze, game.rules().twists),
        sprint_time_text(game.milliseconds()),
        medal == Medal::none ? tr("apples: {}", apples_of_goal(game)) : medal_title(medal));
}

}  // namespace serpiente
