#include "app/editor/document.hpp"
#include "app/screens/loading.hpp"
#include "app/screens/menus/sketch_preview.hpp"
#include "app/screens/screens.hpp"
#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

/// A draft, or a maze of the library.
using DraftOrMaze = std::variant<DraftSummary, MazeSummary>;

MazeText read_listed(const DraftOrMaze& listed) {
    if (const auto* draft = std::get_if<DraftSummary>(&listed))
        return Draft::read(draft->file).maze;
    return read_editable(std::get<MazeSummary>(listed));
}

/// Chooses another maze to edit, and shows the selected one.
class MazeChooserScreen : public Screen {
public:
    MazeChooserScreen(Context& shared, Document& document, std::vector<DraftOrMaze> list)
        : Screen(shared), document_(&document), list_(std::move(list)) {}

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("Open a maze"),
                  .body = preview_.body(),
                  .hints = context.keys.menu_hints()};
        for (std::size_t index = 0; const DraftOrMaze& listed : list_) {
            MenuItem& item =
                page.items.emplace_back(button("", method(&MazeChooserScreen::open, index++)));
            if (const auto* maze = std::get_if<MazeSummary>(&listed)) {
                item.label = maze_title(maze->name);
                if (maze->starts == 0) item.value = tr("Unfinished");
                if (maze->origin != MazeSummary::Origin::user ||
                    !is_own_format(maze->path.string()))
                    item.note = tr("It will be saved as a copy of your own.");
            } else {
                item.label = std::get<DraftSummary>(listed).name;
                item.value = tr("Not saved");
            }
        }
        return page;
    }

    bool update() override {
        if (std::exchange(previewed_, selected.index) != selected.index) {
            const DraftOrMaze& listed = list_.at(static_cast<std::size_t>(selected.index));
            preview_.show(context, [listed] { return read_listed(listed); });
        }
        return preview_.update();
    }

private:
    void open(std::size_t index) {
        const auto read = [listed = list_[index]](const MazeOpener& opener) {
            const auto* draft = std::get_if<DraftSummary>(&listed);
            return draft != nullptr ? opener.resume(draft->file)
                                    : opener.open(std::get<MazeSummary>(listed));
        };
        load_document(context, read, [this](Document document) {
            *document_ = std::move(document);
            context.navigator.close();
            context.navigator.close();
        });
    }

    Document* document_;
    std::vector<DraftOrMaze> list_;
    std::optional<int> previewed_;  // The index of the maze that `preview_` is about.
    SketchPreview preview_;
};

}  // namespace

void open_maze_chooser(Context& context, Document& document) {
    const auto list_all = [folders = context.storage.folders] {
        std::vector<DraftOrMaze> list;
        std::ranges::move(list_drafts(folders), std::back_inserter(list));
        std::ranges::move(editable_mazes(folders), std::back_inserter(list));
        return list;
    };
    load(context, context.storage.maze_worker, list_all, [&](std::vector<DraftOrMaze>& list) {
        context.navigator.open(
            std::make_unique<MazeChooserScreen>(context, document, std::move(list)));
    });
}

}  // namespace serpiente
