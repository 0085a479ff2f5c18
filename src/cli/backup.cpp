#include "store/backup.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "formats/text.hpp"
#include "store/free_paths.hpp"

namespace serpiente {
namespace {

std::string counts_text(const BackupCounts& counts) {
    return fmt::format("{}, {}, {} and {}", count_text(counts.games, "game"),
                       count_text(counts.mazes, "maze"), count_text(counts.drafts, "draft"),
                       count_text(counts.themes, "theme"));
}

/// An empty file, a pipe or a device has nothing to lose.
bool has_contents(const Path& path) {
    std::error_code no_size;
    return std::filesystem::file_size(path, no_size) > 0 && !no_size;
}

/// Makes sure that nothing is lost when `backup` replaces this file. Throws Error if it must stay.
void protect_old_file(const Folders& folders, const std::string& path, const Backup& backup) {
    if (!is_backup_file(path))
        throw Error(
            located(path, 0, "this file is not a backup, so it is kept; choose another name"));
    // Someone may have mistaken this for `restore`, on a new computer.
    if (backup.counts.total() == 0) {
        throw Error(located(path, 0,
                            "you have nothing to back up, so this file is kept; to read it, use "
                            "'serpiente restore'"));
    }
    const std::string old = read_file(path, max_backup_bytes);
    if (has_all_in_backup(folders, old)) return;
    const Path copy = FreePaths().next(path + ".old");
    write_file(copy, old);
    print(fmt::format("The earlier backup has things that you lack, so it is kept as {}.\n",
                      printable(copy.string())));
}

}  // namespace

Exit run_backup(const Arguments& arguments) {
    const std::string& path = arguments.names.front();
    const Folders folders = Folders::of_user();
    const Backup backup = make_backup(folders);
    if (has_contents(path)) protect_old_file(folders, path, backup);
    write_file(path, backup.bytes);
    for (const std::string& problem : backup.problems) print_error(problem + "; it is left out");
    print(fmt::format("Saved {} in {}.\n", counts_text(backup.counts), printable(path)));
    return backup.problems.empty() ? Exit::success : Exit::failure;
}

Exit run_restore(const Arguments& arguments) {
    const std::string& path = arguments.names.front();
    const Folders folders = Folders::of_user();
    const Restored restored = restore_backup(folders, read_file(path, max_backup_bytes), path);
    print(fmt::format("Added {}.\n", counts_text(restored.added)));
    if (restored.already_here.total() > 0)
        print(fmt::format("You already had {}.\n", counts_text(restored.already_here)));
    try {
        if (restored.settings && restore_settings(folders, *restored.settings))
            print("Took its settings where yours were the defaults.\n");
    } catch (const Error& error) {
        print_error(std::string(error.what()) + "; your settings are unchanged");
        return Exit::failure;
    }
    return Exit::success;
}

}  // namespace serpiente
