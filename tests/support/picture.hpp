#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/game.hpp"

// Boards drawn as text. A picture is a maze's grid, indented as you please, in which
//
//     ^ > v <   is a head      o   a body      x   a dead snake      *   food
//
// Moves are one word for each step, and a word has a letter for each snake: "RU .L".

namespace serpiente {

/// The maze under a picture. Its heads are the starts.
std::shared_ptr<const Maze> maze_of(std::string_view picture);

/// A new game that looks like the picture: it tries seeds until the food falls as drawn.
Game game_of(const Rules& rules, std::string_view picture);

std::vector<Commands> commands_of(std::string_view moves);
void play(Game& game, std::string_view moves);

/// Starts from the first of several pictures that stand side by side, and expects each group of
/// moves to lead to the next. Food that comes later falls by luck, so the pictures leave it out.
Game expect_film(const Rules& rules, const std::vector<std::string_view>& moves,
                 std::string_view film);

// Pictures of twists have no portals, and show every item:
//
//     + power    k key     = lock      t toadstool   c crate   _ mark   u r d l  arrows
//     @ stone    & statue  % rotten    m mine, or the steps left on its fuse

/// A picture of a game with twists, with a newline after each row.
std::string twisted_picture(const Game& game);

/// A new game that looks like that picture.
Game twisted_game_of(const Rules& rules, std::string_view picture);

/// Like `expect_film`, for such pictures.
Game expect_twisted_film(const Rules& rules, const std::vector<std::string_view>& moves,
                         std::string_view film);

/// A snake's section codes, from head to tail.
std::vector<int> sections_of(const Game& game, int snake = 0);

/// Whether a snake ate an item of this kind on the last step.
bool just_ate(const Game& game, ItemKind kind);

}  // namespace serpiente
