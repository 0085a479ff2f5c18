#include "store/backup.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

std::string counts_text(const BackupCounts& counts) {
    return fmt::format("{}, {}, {} and {}", count_text(counts.games, "game"),
                       count_text(counts.mazes, "maze"), count_text(counts.drafts, "draft"),
                       count_text(counts.themes, "theme"));
}

}  // namespace

Exit run_backup(const Arguments& arguments) {
    const std::string& path = arguments.names.front();
    const Backup backup = make_backup(Folders::of_user());
    // Someone who has mistaken this for `restore`, on a new computer, must not lose their backup.
    if (backup.counts.total() == 0 && path_exists(path)) {
        throw Error(located(path, 0,
                            "you have nothing to back up, so this file is kept; to read it, use "
                            "'serpiente restore'"));
    }
    write_file(path, backup.bytes);
    for (const std::string& problem : backup.problems) print_error(problem + "; it is left out");
    print(fmt::format("Saved {} in {}.\n", counts_text(backup.counts), printable(path)));
    return backup.problems.empty() ? Exit::success : Exit::failure;
}

Exit run_restore(const Arguments& arguments) {
    const std::string& path = arguments.names.front();
    const Restored restored =
        restore_backup(Folders::of_user(), read_file(path, max_backup_bytes), path);
    print(fmt::format("Added {}.\n", counts_text(restored.added)));
    if (restored.already_here.total() > 0)
        print(fmt::format("You already had {}.\n", counts_text(restored.already_here)));
    if (restored.changed_settings) print("Took its settings where yours were the defaults.\n");
    if (restored.settings_problem.empty()) return Exit::success;
    print_error(restored.settings_problem + "; your settings are unchanged");
    return Exit::failure;
}

}  // namespace serpiente
