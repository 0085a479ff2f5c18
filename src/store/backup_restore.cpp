#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "store/backup.hpp"
#include "store/backup_files.hpp"
#include "store/backup_games.hpp"
#include "store/drafts.hpp"
#include "store/saved_games.hpp"

namespace serpiente {
namespace {

using Kind = BackupEntry::Kind;

std::uint64_t fingerprint(std::string_view bytes) { return Hash().add_text(bytes).value(); }

/// A theme's file has the name `THEME/FILE`.
std::string_view theme_part(std::string_view name) { return name.substr(0, name.find('/')); }
std::string file_part(std::string_view name) {
    return safe_file_name(name.substr(name.find('/') + 1));
}

/// A theme's fingerprint is the sum of these for its files.
std::uint64_t theme_fingerprint(const BackupEntry& file) {
    return Hash().add(fingerprint(file_part(file.name))).add_text(file.bytes).value();
}

/// Knows what the player had at the start, and adds to their folders whatever is not among that.
class Merger {
public:
    explicit Merger(Folders folders) : folders_(std::move(folders)) {
        for (const PlayerFile& file : list_player_files(folders_))
            succeeds([&] { note(file, file.read()); });
    }

    /// `ghost` is the recording that an unfinished game is racing, if it is.
    void add_game(const BackupEntry& entry, std::string_view ghost) {
        const GameIdentity game(entry.bytes);
        const bool finished = entry.kind == Kind::game;
        const std::vector<OwnGame>& similar = games_[game.beginning];
        const bool here = std::ranges::any_of(similar, [&](const OwnGame& own) {
            return own.identity.includes(game) && (!finished || game.includes(own.identity));
        });
        if (!count(&BackupCounts::games, here)) return;

        std::string name = safe_file_name(entry.name);
        if (!name.ends_with(".replay")) name += ".replay";
        const Path path = free_path(finished ? folders_.games() : folders_.unfinished(), name);
        if (!ghost.empty()) write_file(ghost_path(path), ghost);
        write_file(path, entry.bytes);

        // A game that went on elsewhere has every step of the unfinished one here.
        for (const auto& [file, identity] : similar) {
            if (file.kind != Kind::unfinished || !game.includes(identity) || is_locked(file.path) ||
                file.path == path)
                continue;
            delete_file(file.path);
            delete_file(ghost_path(file.path));
        }
    }

    void add_maze(const BackupEntry& entry) {
        if (!count(&BackupCounts::mazes, mazes_.contains(fingerprint(entry.bytes)))) return;
        std::string name = safe_file_name(entry.name);
        if (!is_maze_file(name)) name += ".maze";
        write_file(free_path(folders_.mazes(), name), entry.bytes);
    }

    /// It has no target, so saving it makes a new maze.
    void add_draft(const MazeText& maze) {
        const std::uint64_t print = fingerprint(format_maze(maze));
        if (!count(&BackupCounts::drafts, drafts_.contains(print) || mazes_.contains(print)))
            return;
        Draft draft = Draft::begin(folders_, {});
        draft.maze = maze;
        draft.write_or_remove(folders_);
    }

    void add_theme(std::string_view name, const std::vector<BackupEntry>& files) {
        std::uint64_t print = 0;
        for (const BackupEntry& file : files) print += theme_fingerprint(file);
        const bool here =
            std::ranges::any_of(themes_, [&](const auto& theme) { return theme.second == print; });
        if (!count(&BackupCounts::themes, here)) return;

        // The folder gets its name only when it is whole.
        const Path unfinished = folders_.data / "theme.tmp";
        std::error_code absent;
        std::filesystem::remove_all(unfinished, absent);
        for (const BackupEntry& file : files)
            write_file(unfinished / file_part(file.name), file.bytes);
        make_folder(folders_.themes());
        move_file(unfinished, free_path(folders_.themes(), safe_file_name(name)));
    }

    void add_settings(const Settings& theirs) {
        result_.settings = theirs;
        const PlayerFile file{Kind::settings, folders_.settings()};
        try {
            const std::string bytes = path_exists(file.path) ? file.read() : "";
            const Settings mine = parse_settings(bytes, file.path.string()).settings;
            const Settings merged = merge_settings(mine, theirs);
            if (merged == mine) return;
            write_file(file.path, update_settings(bytes, mine, merged));
            result_.changed_settings = true;
        } catch (const Error& error) {
            result_.settings_problem = error.what();
        }
    }

    [[nodiscard]] const Restored& result() const { return result_; }

private:
    struct OwnGame {
        PlayerFile file;
        GameIdentity identity;
    };

    void note(const PlayerFile& file, std::string_view bytes) {
        if (file.kind == Kind::game || file.kind == Kind::unfinished) {
            const GameIdentity identity(bytes);
            games_[identity.beginning].push_back({file, identity});
        }
        if (file.kind == Kind::maze) mazes_.insert(fingerprint(bytes));
        if (file.kind == Kind::draft) drafts_.insert(fingerprint(bytes));
        if (file.kind == Kind::theme)
            themes_[file.path.parent_path()] += theme_fingerprint({file.kind, file.name(), bytes});
    }

    /// Counts one thing, and returns whether it is to be added.
    bool count(int BackupCounts::* kind, bool already_here) {
        BackupCounts& counts = already_here ? result_.already_here : result_.added;
        ++(counts.*kind);
        return !already_here;
    }

    Folders folders_;
    std::map<std::uint64_t, std::vector<OwnGame>> games_;  // By their beginnings.
    std::set<std::uint64_t> mazes_;                        // These three hold fingerprints.
    std::set<std::uint64_t> drafts_;
    std::map<Path, std::uint64_t> themes_;
    Restored result_;
};

}  // namespace

Restored restore_backup(const Folders& folders, std::string_view bytes, std::string_view source) {
    // Whatever can be wrong with the backup is found before anything is written.
    const std::vector<BackupEntry> entries = parse_backup(bytes, source);
    std::optional<Settings> settings;
    std::vector<MazeText> drafts;
    std::map<std::string_view, std::string_view> ghosts;
    std::map<std::string_view, std::vector<BackupEntry>> themes;
    for (const BackupEntry& entry : entries) {
        if (entry.kind == Kind::settings) settings = parse_settings(entry.bytes, source).settings;
        if (entry.kind == Kind::draft) drafts.push_back(parse_maze_text(entry.bytes, "draft"));
        if (entry.kind == Kind::ghost) ghosts[entry.name] = entry.bytes;
        if (entry.kind == Kind::theme) themes[theme_part(entry.name)].push_back(entry);
    }

    Merger merger(folders);
    for (const BackupEntry& entry : entries) {
        if (entry.kind == Kind::game) merger.add_game(entry, "");
        if (entry.kind == Kind::unfinished) merger.add_game(entry, ghosts[entry.name]);
        if (entry.kind == Kind::maze) merger.add_maze(entry);
    }
    for (const MazeText& draft : drafts) merger.add_draft(draft);
    for (const auto& [name, files] : themes) merger.add_theme(name, files);
    if (settings) merger.add_settings(*settings);
    return merger.result();
}

}  // namespace serpiente
