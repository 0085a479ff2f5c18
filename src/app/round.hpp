#pragma once

#include <optional>

#include "app/journal.hpp"
#include "app/session.hpp"
#include "app/timeline.hpp"

namespace serpiente {

/// One game being played, with all that follows its steps: the recording, the sounds, the ghost,
/// the score to beat, and the history that lets practice rewind.
class Round {
public:
    static constexpr Time rewind_period = 60ms;

    /// A new game. `copy` is where to record it besides the user's folder, if anywhere.
    Round(Context& context, const GameHeader& header, const std::optional<Replay>& ghost,
          Path copy);

    /// A game taken up again.
    Round(Context& context, GameFile file, const Replay& replay,
          const std::optional<Replay>& ghost);

    Round(const Round&) = delete;
    Round& operator=(const Round&) = delete;
    ~Round();

    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] const GameHeader& header() const { return header_; }
    [[nodiscard]] const Game& game() const { return session_.game(); }
    [[nodiscard]] Session::Phase phase() const { return session_.phase(); }
    [[nodiscard]] bool assisted() const { return assisted_; }

    /// The score that the ghost ends on, if there is a ghost.
    [[nodiscard]] std::optional<std::int64_t> ghost_score() const;

    /// Whether the score is above an earlier best, and will count.
    [[nodiscard]] bool beats_best() const;

    /// The game so far as a recording.
    [[nodiscard]] Replay replay() const;

    /// Whether Continue will offer this game if it is left unfinished.
    [[nodiscard]] bool can_be_continued() const { return is_for_keeps(header_.mode); }

    /// Stores a game that has not begun, so that Continue will offer it.
    void reserve() { journal_.begin(game()); }

    void pause();
    void abandon() { journal_.abandon(game()); }

    /// Gives the first snake to the autopilot, or takes it back and waits for a steering key.
    void set_autopilot(bool on);

    /// The game runs backwards from the first of these calls to the second.
    void start_rewind();
    void stop_rewind();
    [[nodiscard]] bool rewinding() const { return rewind_due_.has_value(); }

    void advance();
    [[nodiscard]] std::optional<Time> deadline() const;
    [[nodiscard]] Scene scene() const;

private:
    struct Ghost {
        Timeline timeline;
        Game game;
        std::int64_t final_score;
    };

    Session make_session(Game game);
    void begin(const std::optional<Replay>& ghost);
    void after_step(const Game& game, const Commands& commands);
    void rewind_one_step();
    void look_for_best(std::chrono::milliseconds patience);

    Context* context_;
    GameHeader header_;
    std::vector<std::string> names_;
    Session session_;
    Timeline timeline_;
    Journal journal_;
    CueFinder cues_;
    std::optional<Ghost> ghost_;
    std::optional<std::int64_t> best_;
    std::optional<Time> next_look_;  // When to ask again for the scores, until they are read.
    std::optional<Time> rewind_due_;
    int steps_unattended_ = 0;  // Since the last person was out.
    bool assisted_ = false;
    bool celebrated_ = false;
};

}  // namespace serpiente
