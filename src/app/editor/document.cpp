#include "app/editor/document.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "app/messages.hpp"

namespace serpiente {
namespace {

MazeText blank_maze(const std::string& name) {
    MazeText maze{.rows = built_in_mazes().front().file.rows};
    maze.set("name", name);
    maze.set("difficulty", "1");
    return maze;
}

/// `name`, with a number after it if another maze has it, so that lists can tell them apart.
std::string unused_name(const Folders& folders, const std::string& name) {
    std::unordered_set<std::string> taken;
    for (const MazeSummary& maze : editable_mazes(folders)) taken.insert(maze.name);
    std::string result = name;
    for (int n = 2; taken.contains(result); ++n) result = fmt::format("{} ({})", name, n);
    return result;
}

/// What a file says, or a new maze if it is empty or not there yet.
MazeText read_or_begin(const Path& path) {
    const std::string bytes = path_exists(path) ? read_file(path, max_maze_bytes) : "";
    return trim(decode_text(bytes)).empty() ? blank_maze(maze_stem(path.filename().string()))
                                            : parse_maze_text(bytes, path.string());
}

/// The same path however it was written, so that a file's draft is found again.
Path settled(const Path& path) {
    std::error_code code;
    const Path whole =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, code), code);
    return code ? path : whole;
}

}  // namespace

std::vector<MazeSummary> editable_mazes(const Folders& folders) {
    MazeLibrary library = list_mazes(folders);
    std::vector<MazeSummary> mazes = std::move(library.mazes);
    std::ranges::move(library.unfinished, std::back_inserter(mazes));
    const auto others = std::ranges::stable_partition(
        mazes, [](const MazeSummary& maze) { return maze.origin == MazeSummary::Origin::user; });
    std::ranges::sort(mazes.begin(), others.begin(), {},
                      [](const MazeSummary& maze) { return lower_case(maze.name); });
    return mazes;
}

MazeText read_editable(const MazeSummary& maze) {
    if (maze.origin == MazeSummary::Origin::user) return read_or_begin(maze.path);
    return load_maze(maze).file;
}

Document::Document(Context& context, Path target, const MazeText& maze)
    : context_(&context),
      editor_(maze),
      draft_(Draft::begin(context.folders(), std::move(target))),
      saved_(format_maze(editor_.maze())),
      kept_(saved_) {}

Document Document::latest(Context& context) {
    context.draft_writer.finish();
    const std::vector<DraftSummary> drafts = list_drafts(context.folders());
    return drafts.empty() ? blank(context) : resume(context, Draft::read(drafts.front().file));
}

Document Document::blank(Context& context) {
    return {context, {}, blank_maze(unused_name(context.folders(), tr("My maze")))};
}

Document Document::copy(Context& context, const MazeEntry& original) {
    MazeText maze = original.file;
    // A campaign level's goal and seed mean nothing in a maze of the user's.
    if (original.built_in) maze.header = {{"name", ""}, {"difficulty", maze.value("difficulty")}};
    maze.set("name", unused_name(context.folders(), original.name()));
    return {context, {}, maze};
}

Document Document::resume(Context& context, const Draft& draft) {
    // Undo leads back from the draft to the saved maze, or to an empty one.
    MazeText base = blank_maze(unused_name(context.folders(), tr("My maze")));
    base.comments = draft.maze.comments;
    context.say(tr("Here is the work that you had not saved."));
    if (path_exists(draft.target))
        context.attempt(tr("That file cannot be opened."),
                        [&] { base = read_or_begin(draft.target); });
    Document document(context, draft.target, base);
    document.editor_.adopt(draft.maze);
    document.draft_ = draft;
    document.kept_.clear();  // So that a draft with nothing new in it is cleared away.
    return document;
}

Document Document::open(Context& context, const std::string& name_or_path) {
    if (path_exists(name_or_path) || is_maze_file(name_or_path))
        return open_file(context, name_or_path);

    const std::string wanted = lower_case(name_or_path);
    for (const MazeSummary& maze : list_mazes(context.folders()).unfinished) {
        if (lower_case(maze.id) == wanted || lower_case(maze.name) == wanted)
            return open(context, maze);
    }
    const MazeEntry maze = find_maze(name_or_path, context.folders());
    const bool own = maze.path.parent_path() == context.folders().mazes();
    return own ? open_file(context, maze.path) : copy(context, maze);
}

Document Document::open(Context& context, const MazeSummary& maze) {
    const bool own = maze.origin == MazeSummary::Origin::user;
    return own ? open_file(context, maze.path) : copy(context, load_maze(maze));
}

Document Document::open_file(Context& context, const Path& path) {
    if (!is_own_format(path.string())) {
        const MazeText text = parse_maze_text(read_file(path, max_maze_bytes), path.string());
        return copy(context, {maze_stem(path.filename().string()), {text, nullptr}});
    }

    const Path target = settled(path);
    context.draft_writer.finish();
    for (const DraftSummary& draft : list_drafts(context.folders())) {
        if (draft.target == target) return resume(context, Draft::read(draft.file));
    }
    return {context, target, read_or_begin(path)};
}

std::string Document::title() const {
    const std::string name = printable_label(editor_.maze().value("name"));
    return name.empty() ? maze_stem(draft_.target.filename().string()) : name;
}

void Document::keep() {
    std::string text = format_maze(editor_.maze());
    if (text == kept_) return;
    kept_ = std::move(text);
    draft_.maze = editor_.maze();
    store_draft();
}

/// The draft's file is there only while it differs from what was saved.
void Document::store_draft() {
    context_->draft_writer.post_save(
        draft_.file.string(),
        [draft = draft_, folders = context_->folders(), needed = kept_ != saved_] {
            needed ? draft.keep(folders) : draft.discard();
        });
}

void Document::save() {
    if (!has_file()) return save_copy();
    const std::uint64_t found = fingerprint_of(draft_.target);
    if (found != 0 && found != draft_.target_print && std::exchange(warned_of_, found) != found) {
        return context_->say(
            tr("{} has been changed elsewhere. Save again to replace it, or save a copy.",
               printable(draft_.target.filename().string())));
    }
    write(draft_.target);
}

void Document::save_copy() {
    if (has_file()) editor_.set("name", unused_name(context_->folders(), title()));
    write(new_maze_path(context_->folders(), title()));
}

void Document::write(const Path& target) {
    editor_.end_stroke();
    const std::string text = format_maze(editor_.maze());
    if (!context_->attempt(tr("The maze could not be saved."), [&] { write_file(target, text); }))
        return;

    const std::string file = printable(target.filename().string());
    draft_.target = settled(target);
    draft_.target_print = fingerprint_of(target);
    saved_ = kept_ = text;
    store_draft();
    const std::string saved = editor_.sketch()->maze
                                  ? tr("Saved as {}.", file)
                                  : tr("Saved as {}, but it cannot be played yet.", file);
    context_->host().confirm_stored(target, [context = context_, saved, file](bool stored) {
        context->say(stored ? saved
                            : tr("{} could not be stored. Download it from Your files before you "
                                 "close this page.",
                                 file));
    });
}

void Document::revert() { editor_.adopt(parse_maze_text(saved_, "")); }

bool Document::shortcut(Press press) {
    if (press.shortcut == U'z') editor_.undo();
    if (press.shortcut == U'y' || press.shortcut == U'Z') editor_.redo();
    if (press.shortcut == U's' && !press.repeat) save();
    return press.shortcut != 0;
}

}  // namespace serpiente
