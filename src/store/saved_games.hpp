#pragma once

#include <optional>
#include <string>
#include <utility>

#include "formats/recording.hpp"
#include "store/folders.hpp"

// A game is written to games/unfinished/, locked while a program is playing it, and moved up to
// games/ when it ends. So Continue looks at a handful of files however many games are stored.

namespace serpiente {

/// Reads a file, or a link in place of a path. Throws Error if that is not a recording.
LoadedRecording load_recording(const Path& path);

/// The file of a game that this program is playing.
class GameFile {
public:
    /// A file for a new game, which is made by the first `save`. `ghost` is kept beside it.
    GameFile(Folders folders, std::string date, std::string ghost);

    /// Takes over an unfinished game, and reads it up to its last whole record. Throws Error if it
    /// cannot be read or another program is playing it.
    static std::pair<GameFile, LoadedRecording> resume(const Folders& folders, const Path& path);

    /// Makes the file hold `text`, which begins with the text of the last call, and waits until the
    /// disk has it. If the game has `ended`, the file moves up to games/. Throws Error on failure,
    /// after which a later call makes up for it. Until then the file stays locked, so that
    /// Continue does not offer what is out of date.
    void save(std::string_view text, bool ended);

    /// Has the next `save` write the whole file anew, so that its text may begin differently.
    void rewrite_on_next_save() { can_append_ = false; }

private:
    void write_whole(std::string_view text);

    Folders folders_;
    std::string date_;
    std::string ghost_;
    Path name_;
    std::optional<LockedFile> resumed_;  // Holds the lock until the first save that works.
    std::optional<OutputFile> output_;
    std::size_t written_ = 0;
    bool can_append_ = false;
};

/// Moves a game up to games/, for a program that was killed before it could. `game` is what
/// playing it through gave. Throws Error on failure.
void finish_interrupted_game(const Folders& folders, const Path& path, const Game& game);

/// Gives a finished game another title, and changes nothing else. Throws Error on failure.
void rename_game(const Path& path, std::string_view title);

/// Where the ghost that an unfinished game is racing is kept.
Path ghost_path(Path game);

}  // namespace serpiente
