#pragma once

#include <optional>

#include "app/journal.hpp"
#include "app/session.hpp"
#include "app/verified_game.hpp"

namespace serpiente {

/// One game being played, with all that follows its steps: the recording, the sounds, the ghost,
/// the score to beat, and the history that lets practice rewind.
class Round {
public:
    static constexpr Time rewind_period = 60ms;

    /// A new game. `copy` is where to record it besides the user's folder, if anywhere.
    Round(Context& context, const GameHeader& header, std::shared_ptr<VerifiedGame> ghost,
          Path copy);

    /// A game taken up again.
    Round(Context& context, GameFile file, VerifiedGame saved, std::shared_ptr<VerifiedGame> ghost);

    Round(const Round&) = delete;
    Round& operator=(const Round&) = delete;
    ~Round();

    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] const GameHeader& header() const { return header_; }
    [[nodiscard]] const Game& game() const { return session_.game(); }
    [[nodiscard]] Session::Phase phase() const { return session_.phase(); }
    [[nodiscard]] bool assisted() const { return assisted_; }

    /// How the ghost's game ends; null if there is no ghost.
    [[nodiscard]] const Game* ghost_result() const;

    /// The best earlier game of this kind, if it is known.
    [[nodiscard]] const std::optional<Summary>& best() const { return best_; }

    /// Whether the score is above an earlier best, and will count.
    [[nodiscard]] bool beats_best() const;

    /// The game so far, as the text of a recording.
    [[nodiscard]] const std::string& text() const { return journal_.text(); }

    /// Whether Continue will offer this game if it is left unfinished.
    [[nodiscard]] bool can_be_continued() const { return is_for_keeps(header_.mode); }

    void pause();

    /// Ends the game where it stands. Its score counts like any other.
    void stop();

    /// Gives the first snake to the autopilot, or takes it back and waits for a steering key.
    void set_autopilot(bool on);

    /// The game runs backwards from the first of these calls to the second.
    void start_rewind();
    void stop_rewind();
    [[nodiscard]] bool rewinding() const { return rewind_due_.has_value(); }

    /// Looks for the score to beat. Returns whether the scores are still being read.
    bool poll();

    void advance();
    [[nodiscard]] std::optional<Time> deadline() const;
    [[nodiscard]] Scene scene() const;

private:
    struct Ghost {
        std::shared_ptr<VerifiedGame> recorded;
        Game game;
    };

    Session make_session(Game game);
    void begin(std::shared_ptr<VerifiedGame> ghost);
    [[nodiscard]] std::int64_t lead_over(const Ghost& ghost) const;
    void after_step(const Game& game, const Commands& commands);
    void rewind_one_step();
    void look_for_best();

    Context* context_;
    GameHeader header_;
    std::vector<std::string> names_;
    Session session_;
    Timeline timeline_;
    Journal journal_;
    CueFinder cues_;
    std::optional<Ghost> ghost_;
    std::vector<int> food_steps_;  // The steps on which the first snake ate food.
    std::optional<Summary> best_;
    bool awaits_scores_ = false;
    std::optional<Time> rewind_due_;
    int steps_unattended_ = 0;  // Since the last person was out.
    bool assisted_ = false;
    bool celebrated_ = false;
};

}  // namespace serpiente
