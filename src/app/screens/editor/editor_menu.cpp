#include <algorithm>

#include "app/editor/document.hpp"
#include "app/screens/screens.hpp"
#include "app/screens/sharing/sharing.hpp"
#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"
#include "app/ui/text_entry.hpp"

namespace serpiente {
namespace {

/// The menu over the editor: the maze's name, difficulty and size, and saving and opening.
class EditorMenuScreen : public Screen {
public:
    EditorMenuScreen(Context& shared, Document& document) : Screen(shared), document_(&document) {}

    [[nodiscard]] Page page() const override {
        return {.title = tr("Editor"),
                .body = FormBody{.sketch = sketch_},
                .items = items(),
                .hints = name_.open() ? context.keys.typing_hints() : context.keys.form_hints()};
    }

    bool update() override {
        document_->update_draft();
        sketch_ = document_->editor().sketch();
        return false;
    }

    [[nodiscard]] std::size_t text_limit() const override { return name_.limit(); }
    bool capture(Press press) override {
        return name_.capture(press) || document_->shortcut(press);
    }
    bool handle(Input input) override { return name_.handle(input); }
    void type(std::string_view text) override { name_.type(text); }

private:
    using Self = EditorMenuScreen;

    [[nodiscard]] std::vector<MenuItem> items() const {
        Editor& editor = document_->editor();
        const int difficulty = editor.maze().difficulty().value_or(0);
        const Point floor = sketch_->tiles.floor_size();
        const std::string kept = tr("Work that you have not saved is kept for next time.");
        const std::string resizing = tr("The maze grows and shrinks at its right and at its foot.");
        std::vector<MenuItem> items{
            button(tr("Save"), tr("Mazes in your folder appear under Custom game."),
                   method(&Self::close_and, &Document::save)),
            button(tr("Save a copy"), tr("Makes a new maze, and leaves the old one as it was."),
                   method(&Self::close_and, &Document::save_copy)),
            name_.item(tr_context("of a game or a maze", "Name"), editor.maze().value("name"),
                       method(&Self::rename)),
            choice(tr("Difficulty"), std::to_string(difficulty),
                   tr("Mazes run from the easiest to the hardest."),
                   method(&Self::change_difficulty, difficulty)),
            choice(tr("Width"), std::to_string(floor.x), resizing,
                   [&editor](int delta) { editor.resize(editor.size() + Point{delta, 0}); }),
            choice(tr("Height"), std::to_string(floor.y), resizing,
                   [&editor](int delta) { editor.resize(editor.size() + Point{0, delta}); }),
        };
        // The toolbar has keys for these, but a gamepad has no buttons for them.
        if (context.keys.gamepad_in_use) {
            items.push_back(
                button(mirror_title(editor.mirror), [&editor] { editor.next_mirror(); }));
            items.push_back(button(tr("Undo"), [&editor] { editor.undo(); }));
            items.push_back(button(tr("Redo"), [&editor] { editor.redo(); }));
        }
        const auto add = [&](const char* id, MenuItem item) {
            items.emplace_back(std::move(item)).id = id;
        };
        add("share", button(tr("Share"), tr("A friend can play the maze from its link."),
                            method(&Self::share)));
        add("discard", button(tr("Discard changes"),
                              tr("Goes back to the saved maze. This too can be undone."),
                              method(&Self::close_and, &Document::revert)));
        add("new", button(tr("New maze"), kept, method(&Self::begin_new_maze)));
        add("open",
            button(tr("Open a maze"), kept, [this] { open_maze_chooser(context, *document_); }));
        add("leave", button(tr("Leave the editor"), kept, method(&Self::leave_editor)));
        return items;
    }

    void close_and(void (Document::*command)()) {
        context.navigator.close();
        (document_->*command)();
    }

    void share() {
        share_maze(context, [maze = document_->editor().maze()] { return maze; });
    }

    void rename() {
        name_.start(document_->editor().maze().value("name"), longest_maze_name,
                    [this](const std::string& name) { document_->editor().set("name", name); });
    }

    void change_difficulty(int from, int delta) {
        const int to = std::clamp(from + delta, 0, std::max(from, 5));
        document_->editor().set("difficulty", std::to_string(to));
    }

    void begin_new_maze() {
        load_document(context, &MazeOpener::blank, [this](Document blank) {
            *document_ = std::move(blank);
            context.navigator.close();
        });
    }

    void leave_editor() {
        context.navigator.close();
        context.navigator.close();
    }

    Document* document_;
    std::shared_ptr<const Sketch> sketch_;
    TextEntry name_;
};

}  // namespace

std::unique_ptr<Screen> editor_menu_screen(Context& context, Document& document) {
    return std::make_unique<EditorMenuScreen>(context, document);
}

}  // namespace serpiente
