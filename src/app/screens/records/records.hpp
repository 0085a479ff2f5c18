#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "app/screens/screens.hpp"

// Records is three screens that take one another's place, as tabs, and the screens under them.

namespace serpiente {

enum class Tab : std::uint8_t { games, achievements, mazes };

/// One of the three. Item 0 of its page is the tabs, and its entries follow.
class TabScreen : public Screen {
public:
    TabScreen(Context& shared, Tab tab) : Screen(shared), tab_(tab) { selected = {1}; }

    /// Left and Right change the tab, whatever is selected.
    bool handle(Input input) override;

protected:
    /// A page with the tabs and no entries. `use` is what an entry does, if anything.
    [[nodiscard]] Page tab_page(const std::string& use) const;

    /// The index of the selected one of `count` entries, or of the first while the tabs are.
    [[nodiscard]] std::size_t chosen(std::size_t count) const;

private:
    void change_tab(int delta);

    Tab tab_;
};

std::unique_ptr<Screen> achievements_screen(Context& context);
std::unique_ptr<Screen> own_mazes_screen(Context& context);

/// These show one game or maze, and what can be done with it.
std::unique_ptr<Screen> stored_game_screen(Context& context, GameSummary game);
std::unique_ptr<Screen> stored_maze_screen(Context& context, MazeSummary maze);

/// Starts a race against a stored game of one snake.
void race_stored_game(Context& context, const GameSummary& game);

/// A file that the player may be about to delete.
struct Deletion {
    std::string question;
    std::string subject;  ///< Which game or maze it is.
    std::string warning;
    std::function<void()> erase;      ///< Is called on a worker.
    std::optional<GameSummary> game;  ///< These two are what to show of a game, and of a maze.
    FormBody maze;
    std::function<void()> afterwards;
};

/// Asks the question. If the answer is yes, `worker` deletes it, and the screen that asked closes.
void offer_to_delete(Context& context, Worker& worker, const Deletion& deletion);

}  // namespace serpiente
