#include <utility>

#include "app/screens/menus/sketch_preview.hpp"
#include "app/screens/records/records.hpp"
#include "app/screens/sharing/sharing.hpp"
#include "app/ui/text_entry.hpp"
#include "store/maze_opener.hpp"

namespace serpiente {
namespace {

class StoredMazeScreen : public Screen {
public:
    StoredMazeScreen(Context& shared, MazeSummary maze) : Screen(shared), maze_(std::move(maze)) {
        preview_.show(context, std::bind_front(read_editable, maze_));
    }

    bool update() override { return preview_.update(); }

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("Maze"), .hints = context.keys.menu_hints()};
        FormBody body = preview_.body();
        body.caption = maze_.name;
        page.body = std::move(body);
        if (maze_.starts > 0)
            page.items.push_back(button(tr("Play"), method(&StoredMazeScreen::play)));
        if (context.platform.shows_editor)
            page.items.push_back(button(tr("Edit"), method(&StoredMazeScreen::edit)));
        page.items.push_back(button(
            tr("Share"), [this] { share_maze(context, std::bind_front(read_editable, maze_)); }));
        // Other games' files have no place for a name of ours.
        if (is_own_format(maze_.path.string()))
            page.items.push_back(name_.item(tr_context("of a game or a maze", "Name"), maze_.name,
                                            method(&StoredMazeScreen::rename)));
        page.items.push_back(button(tr("Delete"), method(&StoredMazeScreen::remove)));
        for (MenuItem& item : page.items) item.note = printable(maze_.path.filename().string());
        if (name_.open()) page.hints = context.keys.typing_hints();
        return page;
    }

    [[nodiscard]] std::size_t text_limit() const override { return name_.limit(); }
    bool capture(Press press) override { return name_.capture(press); }
    bool handle(Input input) override { return name_.handle(input); }
    void type(std::string_view text) override { name_.type(text); }

private:
    void play() { open_file(context, maze_.path); }

    /// The editor may change all that this screen shows, so it takes this one's place.
    void edit() {
        context.navigator.close();
        open_editor(context, maze_.path.string());
    }

    void rename() {
        name_.start(maze_.name, longest_maze_name, [this](const std::string& wanted) {
            if (wanted.empty() || wanted == maze_.name) return;
            const auto work = [wanted, path = maze_.path, folders = context.storage.folders] {
                std::string name = unused_name(folders, wanted);
                rename_maze(folders, path, name);
                return name;
            };
            change_file(
                context, context.storage.maze_worker, work,
                [this](const std::string& name) { maze_.name = name; },
                notice_on_error(context, tr("It cannot be renamed.")));
        });
    }

    void remove() {
        const auto forget = [this] {
            context.preferences.change([this](Settings& settings) {
                if (settings.game.maze == maze_.id) settings.game.maze = empty_maze_id;
            });
        };
        offer_to_delete(
            context, context.storage.maze_worker,
            {.question = tr("Delete this maze?"),
             .subject = maze_.name + '\n' + printable(maze_.path.filename().string()),
             .warning = tr("It cannot be brought back. The games that you played in it stay."),
             .erase = std::bind_front(delete_maze, context.storage.folders, maze_.path),
             .maze = preview_.body(),
             .afterwards = forget});
    }

    MazeSummary maze_;
    SketchPreview preview_;
    TextEntry name_;
};

}  // namespace

std::unique_ptr<Screen> stored_maze_screen(Context& context, MazeSummary maze) {
    return std::make_unique<StoredMazeScreen>(context, std::move(maze));
}

}  // namespace serpiente
