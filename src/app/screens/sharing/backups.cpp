#include <utility>

#include "app/screens/menus/demo_screen.hpp"
#include "app/screens/sharing/sharing.hpp"
#include "store/backup.hpp"
#include "store/downloads.hpp"

namespace serpiente {
namespace {

constexpr std::size_t most_backups_listed = 5;

/// The open screen reads the games and mazes again by itself, when it comes back to the top.
void apply_restored(Context& context, const Restored& restored) {
    const Settings before = context.settings();
    if (restored.settings) {
        context.preferences.change([&](Settings& settings) {
            settings = merge_settings(before, *restored.settings);
            settings.fullscreen = before.fullscreen;
        });
    }
    context.progress.refresh();
    const BackupCounts& added = restored.added;
    if (added.games > 0 || added.mazes > 0) {
        context.notices.show_now(
            tr("Restored. New games: {}. New mazes: {}.", added.games, added.mazes));
    } else if (added.total() > 0 || context.settings() != before) {
        context.notices.show_now(tr("Restored."));
    } else {
        context.notices.show_now(tr("You already have all that is in this backup."));
    }
}

/// Lets the player choose among the latest backups in their downloads.
void offer_backups(Context& context, const std::vector<Path>& backups) {
    if (backups.empty()) {
        return context.notices.show_now(tr("There is no backup in your downloads."));
    }
    std::vector<MenuItem> answers;
    for (const Path& path :
         std::span(backups).first(std::min(backups.size(), most_backups_listed))) {
        answers.push_back(button(printable(path.stem().string()), printable(path.string()),
                                 [&context, path] { open_backup(context, path); }));
    }
    context.navigator.open(question_screen(context, tr("Restore"), std::move(answers)));
}

class YourFilesScreen : public DemoScreen {
public:
    using DemoScreen::DemoScreen;

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("Your files"), .hints = context.keys.menu_hints()};
        page.items = {
            button(tr("Back up"), tr("One file holds all your games, mazes and settings."),
                   [this] { save_backup(context); }),
            button(tr("Restore"), tr("Adds what a backup has and you lack. Nothing is lost."),
                   method(&YourFilesScreen::choose_backup))};
        if (context.platform.pasted_text) {
            page.items.push_back(
                button(tr("Open a link"), tr("Opens the game or maze whose link you have copied."),
                       [this] { open_link(context, context.platform.pasted_text()); }));
        }
        return page;
    }

private:
    void choose_backup() {
        load(context, context.storage.reader,
             std::bind_front(list_downloads, context.storage.folders, backup_extension),
             std::bind_front(offer_backups, std::ref(context)));
    }
};

}  // namespace

void save_backup(Context& context) {
    // It waits its turn behind the games that are being written.
    load(
        context, context.storage.game_writer, std::bind_front(make_backup, context.storage.folders),
        [&context](Backup& backup) {
            for (const std::string& problem : backup.problems) context.platform.report(problem);
            if (!backup.problems.empty())
                context.notices.show_next(tr("Some files could not be read, and were left out."));
            save_download(context, backup_extension, std::move(backup.bytes));
        },
        notice_on_error(context, tr("The file could not be saved.")));
}

void open_backup(Context& context, const Path& path) {
    const auto restore = [path, folders = context.storage.folders] {
        return restore_backup(folders, read_file(path, max_backup_bytes), path.string());
    };
    change_file(context, context.storage.game_writer, restore,
                std::bind_front(apply_restored, std::ref(context)), {});
}

std::unique_ptr<Screen> your_files_screen(Context& context) {
    return std::make_unique<YourFilesScreen>(context);
}

}  // namespace serpiente
