#include "app/editor/document.hpp"

#include "app/screens/loading.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

void tell_outcome(Context& context, const SavedMaze& file, bool playable) {
    const std::string name = printable(file.path.filename().string());
    if (file.conflict != 0) {
        // The player may be quitting, and then sees no notice.
        context.platform.report(located(file.path.string(), 0,
                                        "not saved, since it has been changed elsewhere; your "
                                        "work is kept as a draft")
                                    .english());
        return context.notices.show_now(
            tr("{} has been changed elsewhere. Save again to replace it, or save a copy.", name));
    }
    const std::string saved =
        playable ? tr("Saved as {}.", name) : tr("Saved as {}, but it cannot be played yet.", name);
    const std::string not_stored =
        tr("{} could not be stored. Download it from Your files before you close this page.", name);
    context.platform.confirm_stored(file.path, [&context, saved, not_stored](bool stored) {
        context.notices.show_now(stored ? saved : not_stored);
    });
}

}  // namespace

Document::Document(Context& context, const OpenedMaze& opened)
    : context_(&context),
      editor_(opened.saved),
      kept_(format_maze(editor_.maze())),
      draft_(std::make_shared<Draft>(opened.draft)),
      saved_(std::make_shared<SavedMaze>(SavedMaze{opened.draft.target, kept_})) {
    draft_->maze = editor_.maze();
    draft_->saved_text = kept_;
    if (!opened.resumed) return;

    editor_.adopt(opened.draft.maze);
    kept_.clear();  // So that a draft with nothing new in it is cleared away.
    context.notices.show_now(tr("Here is the work that you had not saved."));
    if (!opened.problem.empty())
        context.notices.show_error(tr("That file cannot be opened."), opened.problem);
}

void Document::update_draft() {
    if (editor_.stroking()) return;
    std::string text = format_maze(editor_.maze());
    if (text == kept_) return;
    kept_ = std::move(text);
    context_->storage.maze_worker.post_save(
        draft_->file.string(),
        [draft = draft_, maze = editor_.maze(), folders = context_->storage.folders] {
            draft->maze = maze;
            draft->write_or_remove(folders);
        });
}

void Document::save_copy() {
    // A maze that has never been saved has no original to differ from, so it keeps its name.
    const auto find_name = [draft = draft_, name = title(), folders = context_->storage.folders] {
        return draft->target.empty() ? "" : unused_name(folders, name);
    };
    load(*context_, context_->storage.maze_worker, find_name, [this](const std::string& name) {
        if (!name.empty()) editor_.set("name", name);
        start_saving(true);
    });
}

void Document::revert() {
    // A save may still be under way, so the worker is asked.
    const auto read = [draft = draft_] { return parse_maze_text(draft->saved_text, ""); };
    load(*context_, context_->storage.maze_worker, read,
         [this](const MazeText& saved) { editor_.adopt(saved); });
}

void Document::start_saving(bool as_copy) {
    editor_.end_stroke();
    update_draft();  // The draft is what is saved, and it stays if the save fails.

    Storage& storage = context_->storage;
    const auto write = [draft = draft_, folders = storage.folders, as_copy,
                        known = saved_->conflict] { return draft->save(folders, as_copy, known); };
    storage.awaited_saves.emplace_back(
        [task = start_task(storage.maze_worker, screen_max_wait, write), context = context_,
         saved = saved_, playable = editor_.sketch()->maze != nullptr] {
            try {
                if (!task.poll().done) return false;
                *saved = *task.poll().result;
                tell_outcome(*context, *saved, playable);
            } catch (const Error& error) {
                context->notices.show_error(tr("The maze could not be saved."), error.message());
            }
            return true;
        });
}

bool Document::shortcut(Press press) {
    if (press.shortcut == U'z') editor_.undo();
    if (press.shortcut == U'y' || press.shortcut == U'Z') editor_.redo();
    if (press.shortcut == U's' && !press.repeat) save();
    return press.shortcut != 0;
}

void load_document(Context& context, const std::function<OpenedMaze(const MazeOpener&)>& open,
                   const std::function<void(Document)>& then) {
    Worker& worker = context.storage.maze_worker;
    worker.retry_saves();
    const auto read = [open, &worker, opener = MazeOpener{context.storage.folders, tr("My maze")}] {
        OpenedMaze opened = open(opener);
        // A failed write of later work may yet be tried again on this draft's file, so use another.
        if (worker.has_failed_save(opened.draft.file.string()))
            opened.draft.file = Draft::begin(opener.folders, {}).file;
        return opened;
    };
    load(context, worker, read,
         [&context, then](const OpenedMaze& opened) { then({context, opened}); });
}

}  // namespace serpiente
