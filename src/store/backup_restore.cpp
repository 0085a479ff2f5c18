#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "formats/toml.hpp"
#include "store/backup.hpp"
#include "store/backup_files.hpp"
#include "store/backup_games.hpp"
#include "store/drafts.hpp"
#include "store/free_paths.hpp"
#include "store/saved_games.hpp"
#include "store/themes.hpp"

namespace serpiente {
namespace {

using Kind = BackupEntry::Kind;

/// The bytes of a theme's files, by their safe names.
using ThemeBytes = std::map<std::string, std::string_view>;

std::uint64_t fingerprint(std::string_view bytes) { return Hash().add_text(bytes).value(); }

std::uint64_t theme_file_fingerprint(std::string_view safe_name, std::string_view bytes) {
    return Hash().add(fingerprint(safe_name)).add_text(bytes).value();
}

std::uint64_t theme_fingerprint(const ThemeBytes& files) {
    std::uint64_t sum = 0;
    for (const auto& [name, bytes] : files) sum += theme_file_fingerprint(name, bytes);
    return sum;
}

std::string read_settings_file(const Folders& folders) {
    return path_exists(folders.settings()) ? read_file(folders.settings(), max_toml_bytes) : "";
}

/// What a backup holds, by kind. Reading it finds whatever can be wrong with the backup.
struct Contents {
    Contents(std::string_view backup, std::string_view source) {
        for (const BackupEntry& entry : parse_backup(backup, source)) {
            const auto& [kind, name, bytes] = entry;
            if (kind == Kind::settings) settings = parse_settings(bytes, source).settings;
            if (kind == Kind::game || kind == Kind::unfinished) games.push_back(entry);
            if (kind == Kind::ghost) ghosts[name] = bytes;
            if (kind == Kind::maze) mazes.push_back(entry);
            if (kind == Kind::draft) drafts.push_back(parse_maze_text(bytes, "draft"));
            if (kind == Kind::theme) {
                const std::size_t slash = name.find('/');
                themes[name.substr(0, slash)][safe_file_name(name.substr(slash + 1))] = bytes;
            }
        }
    }

    std::optional<Settings> settings;
    std::vector<BackupEntry> games;
    std::map<std::string_view, std::string_view> ghosts;  ///< By the names of their games.
    std::vector<BackupEntry> mazes;
    std::vector<MazeText> drafts;
    std::map<std::string_view, ThemeBytes> themes;
};

/// A game that has ended may still be among the unfinished, if the program was killed.
bool is_finished(Kind kind, const GameIdentity& game) { return kind == Kind::game || game.ended; }

/// What the player has, known by fingerprints.
struct Belongings {
    struct OwnGame {
        PlayerFile file;
        GameIdentity identity;
    };

    explicit Belongings(const Folders& folders) {
        std::map<Path, std::uint64_t> theme_sums;
        for (const PlayerFile& file : list_player_files(folders)) {
            std::string bytes;
            if (!succeeds([&] { bytes = file.read(); })) continue;
            if (file.kind == Kind::game || file.kind == Kind::unfinished) {
                const GameIdentity game(bytes);
                note_game(file.kind, game);
                by_beginning[game.beginning].push_back({file, game});
            }
            if (file.kind == Kind::maze) mazes.emplace(fingerprint(bytes), file.path);
            if (file.kind == Kind::draft) drafts.insert(fingerprint(bytes));
            if (file.kind == Kind::theme) {
                theme_sums[file.path.parent_path()] +=
                    theme_file_fingerprint(safe_file_name(file.path.filename().string()), bytes);
            }
        }
        for (const auto& [folder, sum] : theme_sums) themes.emplace(sum, folder);
    }

    void note_game(Kind kind, const GameIdentity& game) {
        games.insert(game.fingerprint());
        if (is_finished(kind, game)) finished_games.insert(game.fingerprint());
    }

    [[nodiscard]] bool has_game(Kind kind, const GameIdentity& game) const {
        if (is_finished(kind, game)) return finished_games.contains(game.fingerprint());
        if (games.contains(game.fingerprint())) return true;
        const auto similar = by_beginning.find(game.beginning);
        return similar != by_beginning.end() &&
               std::ranges::any_of(similar->second, [&](const OwnGame& own) {
                   return own.identity.includes(game) && plays_through(own.file.read());
               });
    }

    [[nodiscard]] bool has_draft(const MazeText& maze) const {
        const std::uint64_t print = fingerprint(format_maze(maze));
        return drafts.contains(print) || mazes.contains(print);
    }

    std::set<std::uint64_t> games;
    std::set<std::uint64_t> finished_games;
    std::map<std::uint64_t, std::vector<OwnGame>>
        by_beginning;  ///< The games from before the restoring.
    std::map<std::uint64_t, Path> mazes;
    std::set<std::uint64_t> drafts;
    std::map<std::uint64_t, Path> themes;
};

/// Adds things to the player's folders. Each `add` returns false if they have that thing already.
class Merger {
public:
    explicit Merger(const Folders& folders) : folders_(folders), own_(folders) {}

    /// `ghost` is the recording that an unfinished game is racing, if it is.
    bool add_game(const BackupEntry& entry, std::string_view ghost) {
        const GameIdentity game(entry.bytes);
        if (own_.has_game(entry.kind, game)) return false;

        std::string name = safe_file_name(entry.name);
        if (!name.ends_with(".replay")) name += ".replay";
        const bool unfinished = entry.kind == Kind::unfinished;
        const Path path =
            paths_.next((unfinished ? folders_.unfinished() : folders_.games()) / name);
        if (unfinished && !ghost.empty()) write_file(ghost_path(path), ghost);
        write_file(path, entry.bytes);
        own_.note_game(entry.kind, game);

        // A game that went on elsewhere has every step of the unfinished one here.
        for (auto& [file, identity] : own_.by_beginning[game.beginning]) {
            if (is_finished(file.kind, identity) || !game.includes(identity) ||
                is_locked(file.path) || !plays_through(entry.bytes))
                continue;
            delete_file(file.path);
            delete_file(ghost_path(file.path));
            file = {entry.kind, path};
            identity = game;
        }
        return true;
    }

    bool add_maze(const BackupEntry& entry) {
        const auto [maze, is_new] = own_.mazes.try_emplace(fingerprint(entry.bytes));
        if (!is_new) return false;
        std::string name = safe_file_name(entry.name);
        if (!is_maze_file(name)) name += ".maze";
        maze->second = paths_.next(folders_.mazes() / name);
        write_file(maze->second, entry.bytes);
        return true;
    }

    /// It has no target, so saving it makes a new maze.
    bool add_draft(const MazeText& maze) {
        if (own_.has_draft(maze)) return false;
        Draft draft = Draft::begin(folders_, {});
        draft.file = paths_.next(draft.file);
        draft.maze = maze;
        draft.write();
        own_.drafts.insert(fingerprint(format_maze(maze)));
        return true;
    }

    bool add_theme(std::string_view name, const ThemeBytes& files) {
        const auto [theme, is_new] = own_.themes.try_emplace(theme_fingerprint(files));
        if (!is_new) return false;

        // The folder gets its name only when it is whole.
        const Path unfinished = folders_.data / "theme.tmp";
        std::error_code absent;
        std::filesystem::remove_all(unfinished, absent);
        for (const auto& [file, bytes] : files) write_file(unfinished / file, bytes);
        make_folder(folders_.themes());
        theme->second = paths_.next(folders_.themes() / safe_file_name(name));
        move_file(unfinished, theme->second);
        return true;
    }

    /// What a backup's theme is called now that it is added. If the name is neither one of the
    /// backup's nor built in, this gives the default.
    [[nodiscard]] std::string theme_here(const std::string& name, const Contents& backup) const {
        if (const auto theme = backup.themes.find(name); theme != backup.themes.end())
            return own_.themes.at(theme_fingerprint(theme->second)).filename().string();
        const bool built_in = std::ranges::count(built_in_themes, lower_case(name)) != 0;
        return built_in ? lower_case(name) : Settings().theme;
    }

    /// The same for the choices for a game, which name a maze.
    [[nodiscard]] GameChoice choice_here(GameChoice choice, const Contents& backup) const {
        if (find_built_in_maze(choice.maze) != nullptr) return choice;
        const auto maze = std::ranges::find(
            backup.mazes, lower_case(choice.maze),
            [](const BackupEntry& entry) { return lower_case(maze_stem(entry.name)); });
        if (maze == backup.mazes.end()) return {};

        // Another maze may answer to its id, as `yard.maze` does to that of `yard.nsnake`.
        const Path& path = own_.mazes.at(fingerprint(maze->bytes));
        choice.maze = maze_stem(path.filename().string());
        Path found;
        succeeds([&] { found = find_maze(choice.maze, folders_).path; });
        return found == path ? choice : GameChoice();
    }

private:
    Folders folders_;
    Belongings own_;
    FreePaths paths_;
};

}  // namespace

Restored restore_backup(const Folders& folders, std::string_view bytes, std::string_view source) {
    Contents backup(bytes, source);
    Merger merger(folders);
    Restored restored{.settings = backup.settings};
    const auto counts = [&](bool added) -> BackupCounts& {
        return added ? restored.added : restored.already_here;
    };
    for (const BackupEntry& game : backup.games)
        ++counts(merger.add_game(game, backup.ghosts[game.name])).games;
    for (const BackupEntry& maze : backup.mazes) ++counts(merger.add_maze(maze)).mazes;
    for (const MazeText& draft : backup.drafts) ++counts(merger.add_draft(draft)).drafts;
    for (const auto& [name, files] : backup.themes) ++counts(merger.add_theme(name, files)).themes;
    if (restored.settings) {
        restored.settings->theme = merger.theme_here(restored.settings->theme, backup);
        restored.settings->game = merger.choice_here(restored.settings->game, backup);
    }
    return restored;
}

bool restore_settings(const Folders& folders, const Settings& from_backup) {
    const std::string bytes = read_settings_file(folders);
    const Settings mine = parse_settings(bytes, folders.settings().string()).settings;
    const Settings merged = merge_settings(mine, from_backup);
    if (merged == mine) return false;
    write_file(folders.settings(), update_settings(bytes, mine, merged));
    return true;
}

bool has_all_in_backup(const Folders& folders, std::string_view bytes) try {
    using std::ranges::all_of;
    const Contents backup(bytes, "");
    if (backup.settings) {
        const Settings mine = parse_settings(read_settings_file(folders), "").settings;
        if (merge_settings(mine, *backup.settings) != mine) return false;
    }
    const Belongings own(folders);
    const auto has_game = [&](const BackupEntry& game) {
        return own.has_game(game.kind, GameIdentity(game.bytes));
    };
    const auto has_maze = [&](const BackupEntry& maze) {
        return own.mazes.contains(fingerprint(maze.bytes));
    };
    const auto has_draft = [&](const MazeText& draft) { return own.has_draft(draft); };
    const auto has_theme = [&](const auto& theme) {
        return own.themes.contains(theme_fingerprint(theme.second));
    };
    return all_of(backup.games, has_game) && all_of(backup.mazes, has_maze) &&
           all_of(backup.drafts, has_draft) && all_of(backup.themes, has_theme);
} catch (const Error&) {
    return false;
}

}  // namespace serpiente
