#include "app/editor/document.hpp"

#include <algorithm>

#include "app/messages.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

MazeText blank_maze(const std::string& name) {
    MazeText maze{.rows = built_in_mazes().front().file.rows};
    maze.set("name", name);
    maze.set("difficulty", "1");
    return maze;
}

/// The same path however it was written, so that a file's draft is found again.
Path settled(const Path& path) {
    std::error_code code;
    const Path whole =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, code), code);
    return code ? path : whole;
}

}  // namespace

Document::Document(Context& context, Path target, const MazeText& maze)
    : context_(&context),
      editor_(maze),
      draft_(Draft::begin(context.folders(), std::move(target), {})),
      saved_(format_maze(editor_.maze())),
      kept_(saved_) {}

Document Document::latest(Context& context) {
    context.game_writer.finish();
    const std::vector<Draft> drafts = list_drafts(context.folders());
    return drafts.empty() ? blank(context) : resume(context, drafts.front());
}

Document Document::blank(Context& context) { return {context, {}, blank_maze(tr("My maze"))}; }

Document Document::resume(Context& context, const Draft& draft) {
    // Undo leads back from the draft to the saved maze, or to an empty one.
    MazeText base = blank_maze(draft.maze.value("name"));
    base.comments = draft.maze.comments;
    if (path_exists(draft.target)) {
        context.attempt(tr("That file cannot be opened."), [&] {
            base = parse_maze_text(read_file(draft.target, max_maze_bytes), draft.target.string());
        });
    }
    Document document(context, draft.target, base);
    document.editor_.adopt(draft.maze);
    document.draft_.file = draft.file;
    document.kept_ = format_maze(document.editor_.maze());
    context.say(tr("Here is the work that you had not saved."));
    return document;
}

Document Document::open(Context& context, const std::string& name_or_path) {
    Path path = name_or_path;
    if (!path_exists(path) && !is_maze_file(name_or_path)) {
        const MazeEntry entry = find_maze(name_or_path, context.folders());
        if (entry.built_in) {
            MazeText copy{.rows = entry.file.rows};
            for (const char* key : {"name", "difficulty"}) copy.set(key, entry.file.value(key));
            return {context, {}, copy};
        }
        path = entry.path;
    }

    const std::string extension = lower_case(path.extension().string());
    const bool foreign = extension != ".maze" && is_maze_file(extension);
    const Path target = foreign ? Path() : settled(path);
    context.game_writer.finish();
    for (const Draft& draft : list_drafts(context.folders())) {
        if (!foreign && draft.target == target) return resume(context, draft);
    }
    if (!foreign && !path_exists(path)) return {context, target, blank_maze(path.stem().string())};

    MazeText maze = parse_maze_text(read_file(path, max_maze_bytes), path.string());
    if (foreign && maze.value("name").empty()) maze.set("name", path.stem().string());
    return {context, target, maze};
}

std::string Document::title() const {
    const std::string name = editor_.maze().value("name");
    return name.empty() ? printable(draft_.target.stem().string()) : name;
}

void Document::keep() {
    std::string text = format_maze(editor_.maze());
    if (text == kept_) return;
    kept_ = std::move(text);
    draft_.maze = editor_.maze();
    context_->game_writer.post(
        [draft = draft_, needed = kept_ != saved_] { needed ? draft.keep() : draft.discard(); });
}

void Document::save() {
    editor_.end_stroke();
    const Path target =
        draft_.target.empty() ? new_maze_path(context_->folders(), title()) : draft_.target;
    const std::string text = format_maze(editor_.maze());
    if (!context_->attempt(tr("The maze could not be saved."), [&] { write_file(target, text); }))
        return;

    draft_.target = settled(target);
    saved_ = kept_ = text;
    context_->game_writer.post([draft = draft_] { draft.discard(); });
    const std::string file = printable(target.filename().string());
    context_->say(editor_.sketch()->maze ? tr("Saved as {}.", file)
                                         : tr("Saved as {}, but it cannot be played yet.", file));
}

void Document::revert() { editor_.adopt(parse_maze_text(saved_, "")); }

}  // namespace serpiente
