#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/editor/strokes.hpp"
#include "app/text/rule_phrases.hpp"
#include "app/ui/page.hpp"
#include "formats/recording.hpp"
#include "play/scene.hpp"

// Words that several screens use, in the player's language.

namespace serpiente {

struct GameSummary;

/// `2:05`, or `1:02:05` past an hour.
std::string clock_text(std::int64_t milliseconds);

/// The game's own clock, which counts steps and so stops when the game does.
std::string clock_text(const Game& game);

std::string percent_text(int percent);

/// To hundredths: `0:09.36` or `2:05.10`.
std::string sprint_time_text(std::int64_t milliseconds);

/// The same with a sign, and with minutes only if there are any: `+0.39` or `-1:04.20`.
std::string time_difference_text(std::int64_t milliseconds);

/// `12/25`, or only `12` if the goal is to fill the board.
std::string apples_of_goal(const Game& game, SnakeId snake = first_snake);

/// A snake's length. Battlesnake's rules count the cells that it has yet to gain.
std::string length_text(const Game& game, const Snake& snake);

/// The day in the player's time zone, such as `2026-12-25`, of a recording's date in UTC. A label
/// that is no such date gives its first characters.
std::string local_date(std::string_view utc);

/// The same with the time of day: `2026-12-25 11:30`.
std::string local_time(std::string_view utc);

/// An arrow such as `↑`, or nothing for `none`.
std::string arrow_text(Direction way);

/// A built-in maze's name translated, or any other as it is.
std::string maze_title(std::string_view name);

/// The rule set, maze and speed, in a line.
std::string game_title(std::string_view rule_set, std::string_view maze_name, int speed);

/// The same, after the goal of a game that is not a level, and before any twists.
std::string game_title(const GameHeader& header);
std::string game_title(const GameSummary& game);

/// `25 apples`, or `All apples`.
std::string goal_title(int goal);
std::string sprint_task(int apples);

std::string mirror_title(Mirror mirror);

/// What is special about a game, such as `Practice`; empty for a plain one.
std::string mode_title(const GameHeader& header);

/// What an unfinished game is called, and how far it has got.
std::string saved_game_title(const GameSummary& game);
std::string saved_game_progress(const GameSummary& game);

/// The item that chooses a speed level.
MenuItem speed_choice(int speed, const Handler<int>& set);

std::vector<std::string> person_names(const std::string& first, int people);
std::string rival_name(int snake);

/// A name for each snake, or none if there is only one and it is no bot.
std::vector<std::string> snake_names(const GameHeader& header);

std::string strength_title(Strength strength);
std::string strength_note(Strength strength);

/// How a game of several snakes is won.
std::string victory_note(bool timed, TwistSet twists);

/// How a game ended, and why.
std::string result_title(const Scene& scene);
std::string result_reason(const Game& game);

/// Who won a race with a ghost: the first to the goal or, if neither got there, the higher score.
std::string race_verdict(const Game& player, const Game& ghost);

}  // namespace serpiente
