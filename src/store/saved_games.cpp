#include "store/saved_games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <ranges>

#include "core/error.hpp"
#include "formats/playback.hpp"
#include "formats/recorder.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

/// Older unfinished games than this many are put away with the finished ones.
constexpr std::size_t games_kept_open = 10;

Path ghost_path(Path game) { return game.replace_extension(".ghost"); }

void put_away(const Folders& folders, const Path& path) {
    move_file(path, folders.games() / path.filename());
    std::error_code no_ghost;
    std::filesystem::remove(ghost_path(path), no_ghost);
}

}  // namespace

Replay Replay::load(const Path& path) {
    Replay replay{read_file(path, max_recording_bytes), {}};
    replay.recording = parse_recording(replay.bytes, path.string());
    return replay;
}

GameFile::GameFile(Folders folders, Path path, OutputFile file)
    : folders_(std::move(folders)), path_(std::move(path)), file_(std::move(file)) {}

GameFile GameFile::create(const Folders& folders, const std::string& date, std::string_view opening,
                          std::string_view ghost) {
    make_folder(folders.unfinished());
    for (const Path& old :
         latest_first(folders.unfinished(), ".replay") | std::views::drop(games_kept_open)) {
        if (!is_locked(old)) put_away(folders, old);
    }

    std::string name = fmt::format("{}-{:08x}", date, std::random_device()());
    std::erase(name, ':');
    const Path path = folders.unfinished() / (name + ".replay");
    const Path draft = folders.unfinished() / (name + ".tmp");
    try {
        OutputFile file(draft, OutputFile::Mode::create_new);
        file.lock();
        file.write(opening);
        file.sync();
        if (!ghost.empty()) write_file(ghost_path(path), ghost);
        move_file(draft, path);
        return {folders, path, std::move(file)};
    } catch (const Error&) {
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        throw;
    }
}

std::pair<GameFile, Replay> GameFile::resume(const Folders& folders, const Path& path) {
    if (!path_exists(path)) throw Error(located(path.string(), 0, "the file has gone"));
    std::optional<OutputFile> file;
    file.emplace(path, OutputFile::Mode::append).lock();
    Replay replay = Replay::load(path);

    std::string whole = decode_text(replay.bytes).substr(0, replay.recording.whole_size);
    if (replay.bytes.starts_with(whole)) {
        file->truncate(whole.size());
    } else {
        // An editor has saved it in another encoding, to which UTF-8 cannot be added.
        file.reset();  // Windows does not replace a file that is open.
        write_file(path, whole);
        file.emplace(path, OutputFile::Mode::append).lock();
    }
    if (!whole.ends_with('\n')) {
        file->write("\n");
        whole += '\n';
    }
    replay.bytes = std::move(whole);
    return {GameFile(folders, path, std::move(*file)), std::move(replay)};
}

void GameFile::append(std::string_view text) {
    file_.write(text);
    file_.sync();
}

void GameFile::set_done(bool done) {
    const Path target = (done ? folders_.games() : folders_.unfinished()) / path_.filename();
    if (target == path_) return;
    if (done) {
        put_away(folders_, path_);
    } else {
        move_file(path_, target);
    }
    path_ = target;
}

Unfinished find_unfinished(const Folders& folders) {
    Unfinished found;
    for (const Path& path : latest_first(folders.unfinished(), ".replay")) {
        if (is_locked(path)) continue;
        try {
            const Replay replay = Replay::load(path);
            Game game = play_through(replay.recording);
            if (game.running() && is_for_keeps(replay.recording.header.mode)) {
                found.path = path;
                found.game = std::move(game);
                break;
            }
            // The program was stopped while it was recording the end of this game.
            if (!game.running() && replay.recording.result.empty()) {
                GameFile::resume(folders, path).first.append(end_record(game) + '\n');
            }
            put_away(folders, path);
        } catch (const Error& error) {
            found.problems.emplace_back(error.what());
        }
    }
    return found;
}

std::optional<Replay> ghost_of(const Path& game) {
    try {
        return Replay::load(ghost_path(game));
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace serpiente
