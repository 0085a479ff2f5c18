#include <algorithm>

#include "app/screens/menus/preview.hpp"
#include "app/screens/screens.hpp"
#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

class MazesScreen : public Screen {
public:
    MazesScreen(Context& shared, std::vector<MazeSummary> mazes)
        : Screen(shared), mazes_(std::move(mazes)) {
        const auto current =
            std::ranges::find(mazes_, context.settings().game.maze, &MazeSummary::id);
        if (current != mazes_.end()) selected = {static_cast<int>(current - mazes_.begin())};
    }

    bool update() override {
        return preview_.show_opening(context, context.chosen_game(), mazes_[chosen()]);
    }

    [[nodiscard]] Page page() const override {
        constexpr int most_pips = 5;
        Page page{.title = tr("Mazes"),
                  .body = FormBody{.problem = preview_.problem()},
                  .hints = context.keys.menu_hints()};
        page.items.reserve(mazes_.size());
        for (const MazeSummary& maze : mazes_) {
            MenuItem item = button(maze_title(maze.name), [this, &maze] {
                context.preferences.change([&](Settings& s) { s.game.maze = maze.id; });
                context.navigator.close();
            });
            if (maze.difficulty >= 0) item.rating = std::min(maze.difficulty, {most_pips});
            page.items.push_back(std::move(item));
        }

        if (const Game* game = preview_.game(); game != nullptr && !preview_.waiting()) {
            const auto difficulty = mazes_[chosen()].difficulty;
            const Point floor = game->maze().floor_size();
            const auto size = tr("{} × {} cells", floor.x, floor.y);
            page.items[chosen()].note =
                difficulty ? tr("Difficulty {} · {}", *difficulty, size) : size;
        }
        return page;
    }

    [[nodiscard]] Scene scene() const override { return {.game = preview_.game()}; }

private:
    [[nodiscard]] std::size_t chosen() const { return static_cast<std::size_t>(selected.index); }

    std::vector<MazeSummary> mazes_;
    Preview preview_;
};

}  // namespace

std::unique_ptr<Screen> mazes_screen(Context& context, std::vector<MazeSummary> mazes) {
    return std::make_unique<MazesScreen>(context, std::move(mazes));
}

}  // namespace serpiente
