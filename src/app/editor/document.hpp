#pragma once

#include "app/context.hpp"
#include "app/editor/editor.hpp"
#include "store/maze_opener.hpp"

namespace serpiente {

/// An Editor and its files: the maze's own, and the draft that holds every change until it is
/// saved. `maze_worker` writes both, in the order asked, and goes on when the Document has gone.
class Document {
public:
    Document(Context& context, const OpenedMaze& opened);

    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] const Editor& editor() const { return editor_; }
    [[nodiscard]] std::string title() const { return draft_title(editor_.maze(), saved_->path); }
    [[nodiscard]] bool unsaved() const { return format_maze(editor_.maze()) != saved_->text; }

    /// Brings the draft up to date, unless a stroke is in progress. Call it after any edit.
    void update_draft();

    /// Writes the maze's file, in one piece or not at all, and tells the player how that went.
    /// A file that something else has changed is replaced only once they have been warned.
    void save() { start_saving(false); }

    /// Saves to a new file in the user's folder, which is the maze's file from then on.
    void save_copy();

    /// Goes back to the maze as it was opened or last saved, which can itself be undone.
    void revert();

    /// Undoes, redoes or saves if the key is for that. Returns whether it is a shortcut at all.
    bool shortcut(Press press);

private:
    void start_saving(bool as_copy);

    Context* context_;
    Editor editor_;
    std::string kept_;                  // The text that the draft was last given.
    std::shared_ptr<Draft> draft_;      // Only the worker changes this.
    std::shared_ptr<SavedMaze> saved_;  // As of the last save that has ended.
};

/// Has `maze_worker` call `open`, which must capture by value, and hands the result to `then`.
void load_document(Context& context, const std::function<OpenedMaze(const MazeOpener&)>& open,
                   const std::function<void(Document)>& then);

}  // namespace serpiente
