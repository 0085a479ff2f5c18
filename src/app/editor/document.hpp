#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/context.hpp"
#include "app/editor/editor.hpp"
#include "store/drafts.hpp"

namespace serpiente {

/// The user's mazes by name, playable or not, and then the rest of the library.
std::vector<MazeSummary> editable_mazes(const Folders& folders);

/// What a listed maze's file says, even if it is not a maze yet. Throws Error if it is unreadable.
MazeText read_editable(const MazeSummary& maze);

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
    static Document open(Context& context, const MazeSummary& maze);

    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] std::string title() const;
    [[nodiscard]] bool unsaved() const { return format_maze(editor_.maze()) != saved_; }

    /// Brings the draft up to date, in the background. Call it after any edit.
    void keep();

    /// Writes the maze's file, in one piece or not at all, and tells the player how that went.
    /// A file that something else has changed is replaced only at the second asking.
    void save();

    /// Saves to a new file in the user's folder, which is the maze's file from then on.
    void save_copy();

    /// Goes back to the maze as it was opened or last saved, which can itself be undone.
    void revert();

    /// Undoes, redoes or saves if the key is for that. Returns whether it is a shortcut at all.
    bool shortcut(Press press);

private:
    Document(Context& context, Path target, const MazeText& maze);
    static Document open_file(Context& context, const Path& path);
    static Document copy(Context& context, const MazeEntry& original);
    [[nodiscard]] bool has_file() const { return !draft_.target.empty(); }
    void store_draft();
    void write(const Path& target);

    Context* context_;
    Editor editor_;
    Draft draft_;
    std::string saved_;  // The text as it was opened or last saved, and as the draft has it.
    std::string kept_;
    std::uint64_t warned_of_ = 0;  // The fingerprint of the change that the player knows about.
};

}  // namespace serpiente
