#include "app/modes/daily.hpp"

#include <array>

#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"
#include "play/new_game.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

// Changing these lists, their mazes or the draws below would give people different challenges.
constexpr std::array mazes{"courtyard", "open-sky", "colonnade", "twin-gates",  "five-rooms",
                           "sun-stone", "undertow", "catacombs", "serpent-coil"};
constexpr std::array rules{"classic", "classic", "xsnake", "pure"};
constexpr std::array speeds{4, 5};

}  // namespace

GameHeader daily_challenge(std::string_view date) {
    Hash hash = Hash().add_text(date);
    const auto pick = [&](const auto& list) { return list.at(hash.add(0).value() % list.size()); };

    GameChoice choice;
    choice.maze = pick(mazes);
    choice.rules = pick(rules);
    choice.speed = pick(speeds);
    choice.seed = hash.add(0).value();

    GameHeader header = plan_game(choice, find_maze(choice.maze, {}));
    header.mode = Mode::daily;
    header.level = date;
    return header;
}

std::string share_line(const GameHeader& header, const Game& game) {
    return tr("Serpiente {} · {} · score {} · length {} · {}", header.level,
              maze_title(header.maze_name), game.snake(first_snake).score,
              game.snake(first_snake).length, clock_text(game));
}

}  // namespace serpiente
