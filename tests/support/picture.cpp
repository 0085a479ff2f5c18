#include "support/picture.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>
#include <string>

#include "formats/enum_names.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

/// One of the pictures that stand side by side, with a newline after each row.
std::string frame(std::string_view film, std::size_t index) {
    std::string picture;
    for (const std::string_view line : split(film, '\n')) {
        if (!trim(line).empty()) picture.append(split(line, ' ').at(index)) += '\n';
    }
    return picture;
}

std::string draw(const Game& game, const auto& food) {
    const Maze& maze = game.maze();
    std::string picture;
    for (const std::string& row : maze.rows()) picture += row + '\n';
    std::ranges::replace_if(picture, [](char c) { return Tile(c).is_start(); }, '.');
    const auto at = [&](Cell cell) -> char& { return picture.at(cell + maze.point(cell).y); };

    for (const Snake& snake : game.snakes()) {
        for (const Segment& part : snake.remains) at(part.cell) = 'x';
    }
    for (const Snake& snake : game.snakes()) {
        if (!snake.alive()) continue;
        for (const Segment& part : game.body(snake)) at(part.cell) = 'o';
        at(snake.head) = Tile::start_symbols[ordinal(snake.heading)];
    }
    const int side = game.rules().food_size;
    for (const Item& item : food) {
        for (int i = 0; i < side * side; ++i) at(item.cell + maze.cell({i % side, i / side})) = '*';
    }
    return picture;
}

}  // namespace

std::shared_ptr<const Maze> maze_of(std::string_view picture) {
    std::string grid = frame(picture, 0);
    std::ranges::replace_if(grid, [](char c) { return c == 'o' || c == '*'; }, '.');
    const auto rows = split(grid, '\n');
    return std::make_shared<Maze>(std::vector<std::string>(rows.begin(), rows.end()));
}

Game game_of(const Rules& rules, std::string_view picture) {
    const auto maze = maze_of(picture);
    const std::string wanted = frame(picture, 0);
    for (std::uint64_t seed = 0; seed < 20'000; ++seed) {
        Game game({rules, maze, seed, static_cast<int>(maze->starts().size())});
        if (draw(game, game.food()) == wanted) return game;
    }
    throw std::logic_error("no game starts like this:\n" + wanted);
}

std::vector<Commands> commands_of(std::string_view moves) {
    std::vector<Commands> steps;
    for (const std::string_view word : split(moves, ' ')) {
        std::ranges::transform(word, steps.emplace_back().begin(),
                               [](char letter) { return parse_command(letter).value(); });
    }
    return steps;
}

void play(Game& game, std::string_view moves) {
    for (const Commands& commands : commands_of(moves)) game.step(commands);
}

Game expect_film(const Rules& rules, const std::vector<std::string_view>& moves,
                 std::string_view film) {
    Game game = game_of(rules, film);
    std::vector<Item> first_food(game.food().begin(), game.food().end());
    const auto is_eaten = [&](const Item& food) {
        return std::ranges::count(game.food(), food) == 0;
    };
    for (std::size_t i = 0; i < moves.size(); ++i) {
        for (const Commands& commands : commands_of(moves[i])) {
            game.step(commands);
            std::erase_if(first_food, is_eaten);
        }
        EXPECT_EQ(draw(game, first_food), frame(film, i + 1)) << "in picture " << i + 2;
    }
    return game;
}

std::string twisted_picture(const Game& game) {
    std::string picture = draw(game, game.food());
    for (const ItemKind kind : item_kinds) {
        for (const Item& item : game.board().items(kind)) {
            char symbol = "*$+ktc@&=m%_?"[static_cast<int>(kind)];
            if (kind == ItemKind::arrow) symbol = "urdl"[item.look];
            if (kind == ItemKind::mine && item.life > 0)
                symbol = static_cast<char>('0' + item.life);
            char& shown = picture.at(item.cell + game.maze().point(item.cell).y);
            if (shown == '.') shown = symbol;
        }
    }
    return picture;
}

Game twisted_game_of(const Rules& rules, std::string_view picture) {
    const std::string wanted = frame(picture, 0);
    std::string grid = wanted;
    std::ranges::replace_if(
        grid, [](char c) { return c != '#' && c != '\n' && !Tile(c).is_start(); }, '.');
    const auto maze = maze_of(grid);
    const int snakes =
        rules.twists.has(TwistId::mirror) ? 1 : static_cast<int>(maze->starts().size());
    for (std::uint64_t seed = 0; seed < 20'000; ++seed) {
        Game game({rules, maze, seed, snakes});
        if (twisted_picture(game) == wanted) return game;
    }
    throw std::logic_error("no game starts like this:\n" + wanted);
}

Game expect_twisted_film(const Rules& rules, const std::vector<std::string_view>& moves,
                         std::string_view film) {
    Game game = twisted_game_of(rules, film);
    for (std::size_t i = 0; i < moves.size(); ++i) {
        play(game, moves[i]);
        EXPECT_EQ(twisted_picture(game), frame(film, i + 1)) << "in picture " << i + 2;
    }
    return game;
}

bool just_ate(const Game& game, ItemKind kind) {
    bool found = false;
    game.events().each<Ate>([&](const Ate& ate) { found |= ate.item.kind == kind; });
    return found;
}

std::vector<int> sections_of(const Game& game, int snake) {
    std::vector<int> codes;
    for (const Segment& part : game.body(game.snake(snake_id(snake))))
        codes.push_back(part.section.code());
    return codes;
}

}  // namespace serpiente
