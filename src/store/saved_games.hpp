#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/recording.hpp"
#include "store/folders.hpp"

// A game is written to games/unfinished/, locked while a program is playing it, and moved up to
// games/ when it ends. So Continue looks at a handful of files however many games are stored.

namespace serpiente {

/// A recording, and the text that it came from.
struct Replay {
    std::string bytes;
    Recording recording;

    /// Throws Error if the file cannot be read or is not a recording.
    static Replay load(const Path& path);
};

/// The file of a game that this program is playing. Every function throws Error on failure.
class GameFile {
public:
    /// Makes a file that holds `opening` from its first moment. `ghost` is kept beside it.
    static GameFile create(const Folders& folders, const std::string& date,
                           std::string_view opening, std::string_view ghost);

    /// Takes over an unfinished game, dropping any half-written record from its end.
    static std::pair<GameFile, Replay> resume(const Folders& folders, const Path& path);

    /// Adds text, and waits until the disk has it.
    void append(std::string_view text);

    /// Moves the file among the games that are done with, or back from there.
    void set_done(bool done);

private:
    GameFile(Folders folders, Path path, OutputFile file);

    Folders folders_;
    Path path_;
    OutputFile file_;
};

struct Unfinished {
    std::optional<Path> path;           ///< The latest game that can be continued.
    std::optional<Game> game;           ///< How that game stands.
    std::vector<std::string> problems;  ///< Why any later file is no use.
};

/// Looks for a game to continue that no other program is playing.
Unfinished find_unfinished(const Folders& folders);

/// The ghost that an unfinished game was racing, if any.
std::optional<Replay> ghost_of(const Path& game);

}  // namespace serpiente
