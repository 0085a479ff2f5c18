#pragma once

#include <string>
#include <vector>

#include "formats/recording.hpp"
#include "play/scene.hpp"

// What bots say with their moves. draw/ and terminal/ decide how it looks.

namespace serpiente {

/// One snake's note, to be shown beside the board.
struct ShownNote {
    SnakeId snake = first_snake;
    std::string name;
    std::string text;  ///< Empty while it has nothing to say. A dead one's begins with the cause.
    bool out = false;  ///< Whether the snake has died.

    friend bool operator==(const ShownNote&, const ShownNote&) = default;
};

/// There are as many at every step of a game.
std::vector<ShownNote> shown_notes(const Scene& scene);

/// Names each dead bot that has no note to say why it died, and gives the cause.
std::vector<std::string> deaths_without_notes(const Scene& scene);

/// The same for only those that died last, in one line. It is empty if there are none.
std::string last_deaths_without_notes(const Scene& scene);

/// Which snakes are bots'.
PerSnake<bool> bot_snakes(const GameHeader& header);

/// Finds the notes that go with each position of a recording, which must outlive it.
class RecordedNotes {
public:
    explicit RecordedNotes(const Recording& recording);

    /// What each snake said about this position or, if it makes no more moves, what it said last.
    /// A snake that says nothing in the whole game has no note.
    [[nodiscard]] PerSnake<std::optional<std::string_view>> at(const Game& game) const;

private:
    const Recording* recording_;
    PerSnake<std::optional<std::string_view>> last_{};
};

}  // namespace serpiente
