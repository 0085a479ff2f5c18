#include <utility>
#include <vector>

#include "app/screens/menus/sketch_preview.hpp"
#include "app/screens/records/records.hpp"
#include "store/maze_opener.hpp"

namespace serpiente {
namespace {

std::vector<MazeSummary> list_own_mazes(const Folders& folders) {
    std::vector<MazeSummary> mazes = editable_mazes(folders);
    std::erase_if(mazes, [](auto& maze) { return maze.origin != MazeSummary::Origin::user; });
    return mazes;
}

/// The player's own mazes, and last the way to the editor.
class MazesTab : public TabScreen {
public:
    explicit MazesTab(Context& shared) : TabScreen(shared, Tab::mazes) {}

    void appear() override {
        listing_ = start_task(context.storage.maze_worker, screen_max_wait,
                              std::bind_front(list_own_mazes, context.storage.folders));
    }

    bool update() override {
        const auto [mazes, listed] = listing_.poll();
        if (mazes) {
            mazes_ = *mazes;
            listing_ = {};
            previewed_.reset();
        }
        const std::size_t index = chosen(mazes_.size() + 1);
        if (std::exchange(previewed_, index) != index) {
            preview_ = {};
            if (index < mazes_.size())
                preview_.show(context, std::bind_front(read_editable, mazes_[index]));
        }
        return preview_.update() || !listed;
    }

    [[nodiscard]] Page page() const override {
        Page page = tab_page(tr("Select"));
        page.body = RecordsBody{preview_.body()};
        for (const MazeSummary& maze : mazes_) {
            page.items.push_back({.kind = MenuItem::Kind::entry,
                                  .label = maze.name,
                                  .value = maze.starts == 0 ? tr("Unfinished") : "",
                                  .detail = printable(maze.path.filename().string()),
                                  .activate = [this, maze] {
                                      context.navigator.open(stored_maze_screen(context, maze));
                                  }});
        }
        if (!context.platform.shows_editor) {
            if (mazes_.empty())
                page.items.front().note = tr("The mazes that you save are listed here.");
            return page;
        }
        page.items.push_back({.kind = MenuItem::Kind::entry,
                              .label = tr("Editor"),
                              .detail = tr("Draw a maze of your own."),
                              .note = tr("The mazes that you save are listed here."),
                              .activate = [this] { open_editor(context, ""); }});
        return page;
    }

private:
    Task<std::vector<MazeSummary>> listing_;
    std::vector<MazeSummary> mazes_;
    std::optional<std::size_t> previewed_;  // The index of the maze that `preview_` is about.
    SketchPreview preview_;
};

}  // namespace

std::unique_ptr<Screen> own_mazes_screen(Context& context) {
    return std::make_unique<MazesTab>(context);
}

}  // namespace serpiente
