#include <algorithm>
#include <utility>

#include "app/editor/document.hpp"
#include "app/messages.hpp"
#include "app/screens/screens.hpp"
#include "app/text_entry.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

constexpr std::size_t longest_maze_name = 40;

/// Chooses another maze to edit: an unsaved draft, or any in the library.
class OpenScreen : public Screen {
public:
    OpenScreen(Context& shared, Document& document)
        : Screen(shared), document_(&document), mazes_(editable_mazes(context.folders())) {
        context.draft_writer.finish();
        drafts_ = list_drafts(context.folders());
    }

    Page page() override {
        Page page{.title = tr("Open a maze")};
        page.items.reserve(drafts_.size() + mazes_.size());
        for (const DraftSummary& draft : drafts_) {
            page.items.push_back(button(draft.name, [this, &draft] {
                take([&] { return Document::resume(context, Draft::read(draft.file)); });
            }));
            page.items.back().value = tr("Not saved");
        }
        for (const MazeSummary& maze : mazes_) {
            page.items.push_back(button(maze_title(maze.name), [this, &maze] {
                take([&] { return Document::open(context, maze); });
            }));
            if (maze.starts == 0) page.items.back().value = tr("Unfinished");
        }

        const auto place = static_cast<std::size_t>(selected);
        if (std::exchange(shown_, selected) != selected) sketch_ = sketch_of(place);
        if (!sketch_) page.text = tr("That file cannot be opened.");
        if (place >= drafts_.size() && opens_as_copy(mazes_[place - drafts_.size()]))
            page.items[place].note = tr("It will be saved as a copy of your own.");
        page.sketch = sketch_;
        page.hints = {context.hint({Action::up, Action::down}, tr("Choose")),
                      context.hint({Action::confirm}, tr("Select")),
                      context.hint({Action::back}, tr("Back"))};
        return page;
    }

private:
    static bool opens_as_copy(const MazeSummary& maze) {
        return maze.origin != MazeSummary::Origin::user || !is_own_format(maze.path.string());
    }

    /// Null if the file has gone, or been spoiled, since it was listed.
    [[nodiscard]] std::shared_ptr<const Sketch> sketch_of(std::size_t place) const {
        try {
            if (place < drafts_.size())
                return Editor(Draft::read(drafts_[place].file).maze).sketch();
            return Editor(read_editable(mazes_[place - drafts_.size()])).sketch();
        } catch (const Error&) {
            return nullptr;
        }
    }

    void take(const std::function<Document()>& open) {
        if (!context.attempt(tr("That file cannot be opened."), [&] { *document_ = open(); }))
            return;
        context.close();
        context.close();
    }

    Document* document_;
    std::vector<MazeSummary> mazes_;
    std::vector<DraftSummary> drafts_;
    int shown_ = -1;
    std::shared_ptr<const Sketch> sketch_;
};

class EditorMenuScreen : public Screen {
public:
    EditorMenuScreen(Context& shared, Document& document) : Screen(shared), document_(&document) {}

    Page page() override {
        document_->keep();
        Page page{.title = tr("Editor")};
        page.sketch = editor().sketch();
        const auto add = [&](Item item, std::string note) {
            item.note = std::move(note);
            page.items.push_back(std::move(item));
        };
        const std::string kept = tr("Work that you have not saved is kept for next time.");
        const std::string resizing = tr("The maze grows and shrinks at its right and at its foot.");
        const Point floor = page.sketch->plan.floor_size();
        const int difficulty = editor().maze().difficulty().value_or(0);

        add(button(tr("Save"), [this] { then_draw([&] { document_->save(); }); }),
            tr("Mazes in your folder appear under New game."));
        add(button(tr("Save a copy"), [this] { then_draw([&] { document_->save_copy(); }); }),
            tr("Makes a new maze, and leaves the old one as it was."));
        add(name_.item(tr("Name"), editor().maze().value("name"), longest_maze_name,
                       [this](const std::string& name) { editor().set("name", name); }),
            "");
        add(choice(tr("Difficulty"), std::to_string(difficulty), "",
                   [this, difficulty](int delta) {
                       editor().set("difficulty",
                                    std::to_string(std::clamp(difficulty + delta, 0,
                                                              std::max(difficulty, 5))));
                   }),
            tr("Mazes run from the easiest to the hardest."));
        add(choice(tr("Width"), std::to_string(floor.x), "",
                   [this](int delta) { editor().resize(editor().size() + Point{delta, 0}); }),
            resizing);
        add(choice(tr("Height"), std::to_string(floor.y), "",
                   [this](int delta) { editor().resize(editor().size() + Point{0, delta}); }),
            resizing);
        if (context.gamepad_in_use) add_toolbar(page);
        add(button(tr("Discard changes"), [this] { then_draw([&] { document_->revert(); }); }),
            tr("Goes back to the saved maze. This too can be undone."));
        add(button(tr("New maze"),
                   [this] { then_draw([&] { *document_ = Document::blank(context); }); }),
            kept);
        add(button(tr("Open a maze"),
                   [this] { context.open(std::make_unique<OpenScreen>(context, *document_)); }),
            kept);
        add(button(tr("Leave the editor"), [this] { then_draw([&] { context.close(); }); }), kept);

        page.hints = {context.hint({Action::up, Action::down}, tr("Choose")),
                      context.hint({Action::left, Action::right}, tr("Change")),
                      context.hint({Action::confirm}, tr("Select")),
                      context.hint({Action::back}, tr("Back"))};
        if (name_.open()) {
            page.hints = {context.hint({Action::confirm}, tr("Done")),
                          context.hint({Action::back}, tr("Cancel"))};
        }
        return page;
    }

    [[nodiscard]] std::size_t text_limit() const override { return name_.limit(); }
    bool capture(Press press) override {
        return name_.capture(press) || document_->shortcut(press);
    }
    bool handle(Input input) override { return name_.handle(input); }
    void type(std::string_view text) override { name_.type(text); }

private:
    Editor& editor() { return document_->editor(); }

    void then_draw(const std::function<void()>& action) {
        action();
        context.close();
    }

    /// What the toolbar has keys for, and a gamepad has no buttons for.
    void add_toolbar(Page& page) {
        page.items.push_back(
            button(mirror_title(editor().mirror), [this] { editor().next_mirror(); }));
        page.items.push_back(button(tr("Undo"), [this] { editor().undo(); }));
        page.items.push_back(button(tr("Redo"), [this] { editor().redo(); }));
    }

    Document* document_;
    TextEntry name_;
};

}  // namespace

std::unique_ptr<Screen> editor_menu_screen(Context& context, Document& document) {
    return std::make_unique<EditorMenuScreen>(context, document);
}

}  // namespace serpiente
