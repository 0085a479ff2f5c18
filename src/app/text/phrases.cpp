#include "app/text/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>

#include "app/text/bot_phrases.hpp"
#include "app/text/crash_phrases.hpp"
#include "app/text/level_phrases.hpp"
#include "app/text/translation.hpp"
#include "app/text/twist_phrases.hpp"
#include "formats/day.hpp"
#include "formats/game_choice.hpp"
#include "store/sprints.hpp"

namespace serpiente {

namespace {

std::string with_hundredths(const std::string& seconds, std::int64_t milliseconds) {
    // TRANSLATORS: Seconds and their hundredths. Write your decimal mark between them.
    return tr_context("decimal", "{}.{}", seconds, fmt::format("{:02}", milliseconds % 1000 / 10));
}

}  // namespace

std::string percent_text(int percent) { return tr_context("percentage", "{} %", percent); }

std::string clock_text(std::int64_t milliseconds) {
    const std::int64_t s = milliseconds / 1000;
    if (s < 3600) return fmt::format("{}:{:02}", s / 60, s % 60);
    return fmt::format("{}:{:02}:{:02}", s / 3600, s / 60 % 60, s % 60);
}

std::string clock_text(const Game& game) { return clock_text(game.milliseconds()); }

std::string sprint_time_text(std::int64_t milliseconds) {
    return with_hundredths(clock_text(milliseconds), milliseconds);
}

std::string time_difference_text(std::int64_t milliseconds) {
    const char sign = milliseconds < 0 ? '-' : '+';
    const std::int64_t gap = std::abs(milliseconds);
    if (gap >= 60'000) return sign + sprint_time_text(gap);
    return sign + with_hundredths(std::to_string(gap / 1000), gap);
}

std::string apples_of_goal(const Game& game, SnakeId snake) {
    const int eaten = game.snake(snake).foods_eaten;
    const int goal = game.rules().goal;
    return goal == goal_of_all ? std::to_string(eaten) : fmt::format("{}/{}", eaten, goal);
}

std::string length_text(const Game& game, const Snake& snake) {
    return std::to_string(game.rules().battlesnake ? snake.full_length() : snake.length);
}

std::string local_date(std::string_view utc) {
    return std::string(first_characters(local_time(utc), 10));
}

std::string local_time(std::string_view utc) {
    using namespace std::chrono;
    constexpr std::string_view example = "2026-12-25T10:30:00Z";
    std::string as_written(first_characters(utc, 10));
    if (utc.size() != example.size() || !utc.ends_with('Z')) return as_written;

    const auto number = [&](std::size_t offset, std::size_t digits) {
        return parse_number<std::uint16_t>(utc.substr(offset, digits)).value_or(0);
    };
    const auto date = parse_day(utc);
    if (!date) return as_written;
    const sys_seconds moment = *date + hours(number(11, 2)) + minutes(number(14, 2));
    const auto since_epoch = static_cast<std::time_t>(moment.time_since_epoch().count());
    const std::tm* local = std::localtime(&since_epoch);
    if (local == nullptr) return as_written;
    return fmt::format("{:04}-{:02}-{:02} {:02}:{:02}", local->tm_year + 1900, local->tm_mon + 1,
                       local->tm_mday, local->tm_hour, local->tm_min);
}

std::string arrow_text(Direction way) {
    constexpr std::array arrows{"↑", "→", "↓", "←"};
    return way == Direction::none ? "" : arrows.at(ordinal(way));
}

std::string maze_title(std::string_view name) { return std::string(translate("maze", name)); }

std::string mirror_title(Mirror mirror) {
    // TRANSLATORS: A button of the editor, which repeats each stroke. Keep all four short.
    // TRANSLATORS: Left to right. "Down" is top to bottom.
    if (mirror == Mirror::left_right) return tr("Mirror: across");
    if (mirror == Mirror::top_bottom) return tr("Mirror: down");
    return mirror == Mirror::both ? tr("Mirror: both") : tr("Mirror: off");
}

std::string game_title(std::string_view rule_set, std::string_view maze_name, int speed) {
    return tr("{} · {} · speed {}", rules_title(rule_set), maze_title(maze_name), speed);
}

std::string game_title(const GameHeader& header) {
    const Rules& rules = header.setup.rules;
    const std::string title =
        with_twists_title(game_title(header.rule_set, header.maze_name, rules.speed), rules.twists);
    const bool names_goal = rules.goal != 0 && level_of(header.setup) == nullptr;
    return names_goal ? goal_title(rules.goal) + " · " + title : title;
}

std::string game_title(const GameSummary& game) {
    const std::string title =
        with_twists_title(game_title(game.rule_set, game.maze_name, game.speed), game.twists);
    const bool names_goal = game.goal != 0 && (game.sprint || game.snakes > 1);
    return names_goal ? goal_title(game.goal) + " · " + title : title;
}

std::string goal_title(int goal) {
    return goal == goal_of_all ? tr("All apples") : tr_plural("{} apple", "{} apples", goal);
}

std::string sprint_task(int apples) {
    return tr_plural("Eat {} apple as fast as you can.", "Eat {} apples as fast as you can.",
                     apples);
}

std::string mode_title(const GameHeader& header) {
    if (header.mode == Mode::daily) return tr("The daily challenge of {}", header.level);
    if (header.mode == Mode::practice) return tr("Practice");
    if (header.mode == Mode::ghost) return tr("A race with a ghost");
    if (header.mode == Mode::original) return tr("{}, as published", rules_title(header.rule_set));
    return "";
}

std::string saved_game_title(const GameSummary& game) {
    if (game.mode() == Mode::online)
        return game.snakes > 1 || game.player.empty() ? tr("Online")
                                                      : game.player + " · " + tr("Race");
    if (game.snakes > 1 && game.mode() != Mode::campaign) return tr("Versus");
    if (game.mode() == Mode::daily) return tr("Daily challenge");
    if (game.mode() == Mode::practice) return tr("Practice");
    if (game.mode() == Mode::ghost) return tr("A race with a ghost");
    if (game.mode() == Mode::original) return tr("{}, as published", rules_title(game.rule_set));
    if (game.mode() == Mode::campaign) {
        if (const Level* level = level_with_id(game.level)) return level_title(*level);
    }
    return game.sprint ? goal_title(game.goal) : rules_title(game.rule_set);
}

std::string saved_game_progress(const GameSummary& game) {
    if (game.snakes > 1 && game.mode() != Mode::campaign)
        return game.wins.empty() ? tr("First round") : tr("Rounds won: {}", game.wins);
    if (game.mode() == Mode::campaign)
        return tr("Fruit: {} · steps: {}", game.foods_eaten, game.steps);
    if (game.sprint) {
        // TRANSLATORS: A count of apples, and a time.
        return tr_plural("{} eaten in {}", "{} eaten in {}", game.foods_eaten,
                         sprint_time_text(game.milliseconds));
    }
    return tr("Score {} after {}", game.score, clock_text(game.milliseconds));
}

MenuItem speed_choice(int speed, const Handler<int>& set) {
    const int per_second = 1000 / step_ms_by_speed.at(static_cast<std::size_t>(speed - 1));
    return choice(tr("Speed"), std::to_string(speed),
                  tr_plural("About {} cell a second.", "About {} cells a second.", per_second),
                  [speed, set](Screen& screen, int delta) {
                      set(screen, (speed - 1 + delta + max_speed) % max_speed + 1);
                  });
}

std::vector<std::string> person_names(const std::string& first, int people) {
    std::vector<std::string> names;
    for (int i = 1; i <= people; ++i) names.push_back(tr("Player {}", i));
    if (people == 1 || (people > 1 && first != tr("Player"))) names.front() = first;
    return names;
}

std::string rival_name(int snake) {
    constexpr std::array<const char*, max_snakes> names{"Naja", "Cobra", "Mamba",
                                                        "Boa",  "Krait", "Taipan"};
    return names.at(static_cast<std::size_t>(snake));
}

std::vector<std::string> snake_names(const GameHeader& header) {
    if (header.setup.snakes == 1 && header.bots.empty()) return {};
    std::vector<std::string> names = header.players;
    if (!header.bots.empty()) names.resize(static_cast<std::size_t>(header.people()));
    for (const std::string& bot : header.bots) names.push_back(short_bot_name(bot));
    names.resize(static_cast<std::size_t>(header.setup.snakes));
    for (int i = 0; std::string & name : names) {
        if (name.empty()) name = i < header.people() ? tr("Player {}", i + 1) : rival_name(i);
        ++i;
    }
    return names;
}

std::string strength_title(Strength strength) {
    if (strength == Strength::easy) return tr("Easy");
    return strength == Strength::normal ? tr("Normal") : tr("Hard");
}

std::string strength_note(Strength strength) {
    if (strength == Strength::easy) return tr("Dashes for apples, and sometimes turns too late.");
    if (strength == Strength::normal) return tr("Eats well and keeps out of trouble.");
    return tr("Fights for space, and will cut you off.");
}

std::string victory_note(bool timed, TwistSet twists) {
    if (timed && twists.has(TwistId::zen))
        return tr("Nobody dies in Zen: lead when the clock runs out.");
    if (!timed) return tr("The last snake alive wins the round.");
    return tr("Lead when the clock runs out, or be the last alive.");
}

std::string result_title(const Scene& scene) {
    const Game& game = *scene.game;
    if (game.status() == Status::won) return tr("You win!");
    if (game.is_solo()) return game.running() ? tr("Well played") : tr("Game over");
    const auto winner = game.winner();
    // TRANSLATORS: The name may be of any gender.
    return winner ? tr("{} wins!", scene.names[static_cast<std::size_t>(*winner)]) : tr("A draw");
}

std::string result_reason(const Game& game) {
    if (game.board().is_full()) return tr("There is no room left on the board.");
    if (game.status() == Status::won) return tr("You ate all that you needed.");
    if (game.ended_at_step_limit()) return tr("Time is up.");
    if (game.running()) return tr("You ended the game.");
    if (game.is_solo()) return crash_reason(game);

    const auto reached_goal = [&](const Snake& snake) {
        return game.rules().race && snake.alive() && snake.foods_eaten >= game.rules().goal;
    };
    const bool won = game.winner().has_value();
    if (std::ranges::any_of(game.steered_snakes(), reached_goal))
        return won ? tr("The first to the goal.") : tr("They reached the goal together.");
    return won ? tr("The last snake alive.") : tr("No snake is left.");
}

std::string race_verdict(const Game& player, const Game& ghost) {
    const auto reached_goal = [](const Game& game) {
        return game.rules().goal != 0 && game.status() == Status::won;
    };
    if (reached_goal(player) != reached_goal(ghost)) {
        return reached_goal(ghost) ? tr("The ghost goes on to the goal, and wins.")
                                   : tr("The ghost never got this far.");
    }
    const bool by_time = reached_goal(ghost);
    const std::int64_t lead =
        by_time ? ghost.milliseconds() - player.milliseconds()
                : player.snake(first_snake).score - ghost.snake(first_snake).score;
    if (lead == 0) return tr("A tie with the ghost.");
    if (by_time && !is_sprint(player.setup())) {
        return lead > 0 ? tr_plural("You beat the ghost, in {} step to its {}.",
                                    "You beat the ghost, in {} steps to its {}.", player.steps(),
                                    ghost.steps())
                        : tr_plural("The ghost won, in {} step to your {}.",
                                    "The ghost won, in {} steps to your {}.", ghost.steps(),
                                    player.steps());
    }
    const std::string margin =
        by_time ? sprint_time_text(std::abs(lead)) : std::to_string(std::abs(lead));
    // TRANSLATORS: By a time, or by a number of points.
    // TRANSLATORS: A time, or a number of points.
    return lead > 0 ? tr("You beat the ghost by {}.", margin) : tr("The ghost won by {}.", margin);
}

}  // namespace serpiente
