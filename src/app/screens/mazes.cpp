#include <algorithm>

#include "app/messages.hpp"
#include "app/screens/preview.hpp"
#include "app/screens/screens.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

class MazesScreen : public Screen {
public:
    MazesScreen(Context& shared, std::vector<MazeSummary> mazes)
        : Screen(shared), mazes_(std::move(mazes)) {
        const auto current =
            std::ranges::find(mazes_, context.settings().game.maze, &MazeSummary::id);
        if (current != mazes_.end()) selected = static_cast<int>(current - mazes_.begin());
    }

    Page page() override {
        Page page{.title = tr("Mazes")};
        page.items.reserve(mazes_.size());
        for (const MazeSummary& maze : mazes_) {
            Item item = button(maze_title(maze.name), [this, &maze] {
                context.change([&](Settings& settings) { settings.game.maze = maze.id; });
                context.close();
            });
            item.rating = std::min(maze.difficulty.value_or(-1), 5);
            page.items.push_back(std::move(item));
        }

        const auto place = static_cast<std::size_t>(selected);
        preview_.show(context.settings().game, mazes_[place]);
        if (const Game* game = preview_.scene().game) {
            const auto difficulty = mazes_[place].difficulty;
            const Point floor = game->maze().floor_size();
            const auto size = tr("{} × {} cells", floor.x, floor.y);
            page.items[place].note =
                difficulty ? tr("Difficulty {} · {}", *difficulty, size) : size;
        } else {
            page.text = tr("This game cannot be played in this maze.");
        }
        page.hints = {context.hint({Action::up, Action::down}, tr("Choose")),
                      context.hint({Action::confirm}, tr("Select")),
                      context.hint({Action::back}, tr("Back"))};
        return page;
    }

    [[nodiscard]] Scene scene() const override { return preview_.scene(); }

private:
    std::vector<MazeSummary> mazes_;
    Preview preview_;
};

}  // namespace

std::unique_ptr<Screen> mazes_screen(Context& context, std::vector<MazeSummary> mazes) {
    return std::make_unique<MazesScreen>(context, std::move(mazes));
}

}  // namespace serpiente
