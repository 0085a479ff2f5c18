#pragma once

#include "app/context.hpp"
#include "app/editor/editor.hpp"
#include "store/drafts.hpp"

namespace serpiente {

/// An Editor and its files: the maze's own, and the draft that holds every change until it is
/// saved.
class Document {
public:
    /// The draft that was worked on last, or else a new maze.
    static Document latest(Context& context);
    static Document blank(Context& context);
    static Document resume(Context& context, const Draft& draft);

    /// A file, which need not exist yet, or a maze from the library. A draft of it is taken up.
    /// Built-in mazes and other games' levels are saved as copies. Throws Error if it is
    /// unreadable.
    static Document open(Context& context, const std::string& name_or_path);

    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] std::string title() const;
    [[nodiscard]] bool unsaved() const { return format_maze(editor_.maze()) != saved_; }

    /// Brings the draft up to date, in the background. Call it after any edit.
    void keep();

    /// Writes the maze's file, in one piece or not at all, and tells the player how that went.
    void save();

    /// Goes back to the maze as it was opened or last saved, which can itself be undone.
    void revert();

private:
    Document(Context& context, Path target, const MazeText& maze);

    Context* context_;
    Editor editor_;
    Draft draft_;
    std::string saved_;  // The text as it was opened or last saved, and as the draft has it.
    std::string kept_;
};

}  // namespace serpiente
