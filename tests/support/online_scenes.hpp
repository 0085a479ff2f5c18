#pragma once

#include <array>
#include <string>

#include "play/scene.hpp"
#include "support/picture.hpp"

namespace serpiente {

/// These put each usual colour and pattern beside the chosen ones that are most like it.
inline constexpr PerSnake<SnakeStyle> six_looks{{{SnakeColor::gold, SnakePattern::hearts},
                                                 {SnakeColor::usual, SnakePattern::usual},
                                                 {SnakeColor::jade, SnakePattern::diamonds},
                                                 {SnakeColor::ruby, SnakePattern::plain},
                                                 {SnakeColor::rainbow, SnakePattern::stars},
                                                 {SnakeColor::orange, SnakePattern::bands}}};

inline const PerSnake<std::string> six_names{"Ana", "Boa", "Cobra", "Dragón", "Eva", "Fer"};

/// Snakes that head right along every other row of a walled field, after these moves.
inline Game lanes_game(int snakes, std::string_view moves = "", const Rules& rules = {}) {
    std::string picture = "##################\n";
    for (int lane = 0; lane < max_snakes; ++lane)
        picture += "#oo>.............#\n#................#\n";
    Game game({rules, maze_of(picture + "##################"), 1, snakes});
    if (!moves.empty()) play(game, moves);
    return game;
}

/// Six racers who have spread out. The last has crashed.
struct SixRacers {
    SixRacers() {
        for (const char* moves : {"R R R R R R R R", "D D R R R R R R", "D D D D R R R R",
                                  "D D D D D D D D", "R R R D D D D D", "R U"})
            games.push_back(lanes_game(1, moves, {.goal = 10}));
    }

    [[nodiscard]] Scene scene() const {
        Scene race{
            .game = games.data(), .names = six_names, .own = first_snakes(1), .looks = six_looks};
        for (std::size_t i = 0; i < max_ghosts; ++i) race.ghosts[i] = &games[i + 1];
        return race;
    }

    std::vector<Game> games;
};

}  // namespace serpiente
