#include "store/saved_games.hpp"

#include <fmt/format.h>

#include <cassert>
#include <random>

#include "core/error.hpp"
#include "formats/text.hpp"
#include "store/links.hpp"
#include "store/recent_files.hpp"

namespace serpiente {
namespace {

Path new_game_name(const std::string& date) {
    std::string name = fmt::format("{}-{:08x}.replay", date, std::random_device()());
    std::erase(name, ':');
    return name;
}

}  // namespace

LoadedRecording load_recording(const Path& path) {
    if (names_a_link(path.string())) return load_linked_recording(path.string());
    LoadedRecording replay{read_file(path, max_recording_bytes), {}};
    replay.recording = parse_recording(replay.bytes, path.string());
    return replay;
}

GameFile::GameFile(Folders folders, std::string date, std::string ghost)
    : folders_(std::move(folders)),
      date_(std::move(date)),
      ghost_(std::move(ghost)),
      name_(new_game_name(date_)) {}

std::pair<GameFile, LoadedRecording> GameFile::resume(const Folders& folders, const Path& path) {
    if (!path_exists(path))
        throw Error(located(path.string(), 0,
                            Message("the file has gone")
                                .or_summary(translatable("there is no such file or folder"))));
    GameFile file(folders, path.stem().string(), "");
    file.name_ = path.filename();
    const std::string bytes = file.resumed_.emplace(path).read(max_recording_bytes);

    LoadedRecording replay{.recording = parse_recording(bytes, path.string())};
    replay.bytes = decode_text(bytes);
    replay.bytes.resize(replay.recording.whole_size);
    if (!replay.bytes.ends_with('\n')) replay.bytes += '\n';
    return {std::move(file), std::move(replay)};
}

void GameFile::save(std::string_view text, bool ended) {
    assert(!can_append_ || text.size() >= written_);
    // If adding to the file fails, or someone has deleted it, it is written whole.
    if (std::exchange(can_append_, false) && output_ &&
        path_exists(folders_.unfinished() / name_)) {
        output_->write(text.substr(written_));
        output_->sync();
    } else {
        write_whole(text);
        if (!ended) mark_latest(folders_, folders_.unfinished() / name_);
    }
    written_ = text.size();
    can_append_ = !ended;
    if (!ended) return;

    const Path path = folders_.unfinished() / name_;
    std::error_code no_ghost;
    std::filesystem::remove(ghost_path(path), no_ghost);
    const Path name = path_exists(folders_.games() / name_) ? new_game_name(date_) : name_;
    move_file(path, folders_.games() / name);
    name_ = name;
    output_.reset();
}

void GameFile::write_whole(std::string_view text) {
    // While this had no lock, another copy of the program may have taken the game up.
    if (!resumed_ && !output_ && is_locked(folders_.unfinished() / name_))
        name_ = new_game_name(date_);
    const Path path = folders_.unfinished() / name_;

    // A rewind brings back a game that had ended.
    if (written_ > 0 && !path_exists(path) && path_exists(folders_.games() / name_)) {
        move_file(folders_.games() / name_, path);
    }
    output_ = OutputFile::replace_with(path, text, [this] {
        resumed_.reset();
        output_.reset();
    });
    if (!ghost_.empty()) write_file(ghost_path(path), ghost_);
}

void finish_interrupted_game(const Folders& folders, const Path& path, const Game& game) {
    auto [file, replay] = GameFile::resume(folders, path);
    const bool lacks_its_end = !game.running() && replay.recording.result.empty() &&
                               replay.recording.steps == game.steps();
    file.save(lacks_its_end ? replay.bytes + end_record(game) + '\n' : replay.bytes, true);
}

void rename_game(const Path& path, std::string_view title) {
    write_file(path, with_title(decode_text(load_recording(path).bytes), title));
}

Path ghost_path(Path game) { return game.replace_extension(".ghost"); }

}  // namespace serpiente
