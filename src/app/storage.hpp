#pragma once

#include <array>
#include <deque>
#include <functional>
#include <optional>

#include "app/game_list.hpp"
#include "app/notices.hpp"

namespace serpiente {

/// The player's folders, and the workers that read and write in them while the game goes on.
class Storage {
public:
    Storage(Folders player_folders, Platform::Report report);
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;
    /// Waits until everything is written, and reports what could not be.
    ~Storage();

    /// Tries failed saves again, and tells the player of new failures.
    void check_saves(TimePoint now, Notices& notices);
    /// When to check again; never, once the writers have nothing left to do.
    [[nodiscard]] std::optional<TimePoint> deadline() const { return next_check_; }

    [[nodiscard]] std::array<Worker*, 3> writers() {
        return {&game_writer, &settings_writer, &maze_worker};
    }
    [[nodiscard]] bool has_failed_saves();

    const Folders folders;
    Worker game_writer;
    Worker settings_writer;
    Worker maze_worker;  ///< Writes mazes and drafts and reads them, so it reads what it wrote.
    Worker reader;       ///< Reads everything else.
    GameList scores{folders, GameScan::Scope::all, reader, game_writer};
    GameList unfinished{folders, GameScan::Scope::unfinished, reader, game_writer};

    /// Saves whose outcome the player is to be told, whichever screen is showing by then. Each is
    /// called in its turn, at every check, until it has told them and returns true.
    std::deque<std::function<bool()>> awaited_saves;

private:
    void collect_awaited_saves();

    Platform::Report report_;
    std::optional<TimePoint> next_check_;
    TimePoint next_retry_;
};

}  // namespace serpiente
