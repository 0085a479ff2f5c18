#pragma once

#include <optional>

#include "app/modes/autosave.hpp"
#include "play/ghost.hpp"
#include "play/live_game.hpp"

namespace serpiente {

/// One game being played, with all that follows its steps: the recording, the sounds, the ghost,
/// the score to beat, and the history that lets practice rewind.
class Round {
public:
    static constexpr Duration rewind_period = 60ms;

    /// A new game. `ghost` and `record` may be null.
    Round(Context& context, const GameHeader& header, std::shared_ptr<VerifiedGame> ghost,
          std::shared_ptr<RecordPaths> record, Bots bots = {});

    /// A game taken up again.
    Round(Context& context, GameFile file, VerifiedGame saved, std::shared_ptr<VerifiedGame> ghost);

    Round(const Round&) = delete;
    Round& operator=(const Round&) = delete;
    ~Round();

    [[nodiscard]] LiveGame& live_game() { return live_game_; }
    [[nodiscard]] const GameHeader& header() const { return header_; }
    [[nodiscard]] const Game& game() const { return live_game_.game(); }
    [[nodiscard]] LiveGame::Phase phase() const { return live_game_.phase(); }
    [[nodiscard]] bool assisted() const { return assisted_; }
    [[nodiscard]] const std::optional<Ghost>& ghost() const { return ghost_; }

    /// The best earlier game of this kind, if it is known.
    [[nodiscard]] const std::optional<GameSummary>& best() const { return best_; }

    /// Whether the score is above an earlier best, or a sprint was won sooner, and it will count.
    [[nodiscard]] bool beats_best() const;

    [[nodiscard]] bool is_sprint() const { return sprint_; }
    [[nodiscard]] const Splits& splits() const { return splits_; }

    /// Which attempt at its table a sprint is, counted from 1, once that is known.
    [[nodiscard]] std::optional<int> attempt() const { return attempt_; }

    /// Takes a sprint's splits against this game, which may also run beside it as a ghost.
    void compare_with(std::shared_ptr<VerifiedGame> other, bool as_ghost);

    /// The game so far, as the text of a recording.
    [[nodiscard]] const std::string& text() const { return autosave_.text(); }

    /// Whether Continue will offer this game if it is left unfinished.
    [[nodiscard]] bool can_be_continued() const {
        return traits_of(header_.mode).counts_for_player;
    }

    /// Call this when the player may have changed the settings for steering.
    void follow_settings() { live_game_.set_aids(steering_aids()); }

    void pause();

    /// Ends the game where it stands. Its score counts like any other.
    void stop();

    /// The same, and the round is finished.
    void end_early();
    [[nodiscard]] bool ended_early() const {
        return phase() == LiveGame::Phase::finished && game().running();
    }

    /// Gives the first snake to the autopilot, or takes it back and waits for a steering key.
    void set_autopilot(bool on);

    /// The game runs backwards from the first of these calls to the second.
    void start_rewind();
    void stop_rewind();
    [[nodiscard]] bool rewinding() const { return rewind_due_.has_value(); }

    /// Looks for the score to beat. Returns whether the scores are still being read.
    bool poll_best();

    /// A bot that has held up the game for long enough to be noticed, or null.
    [[nodiscard]] const Bot* awaited_bot() const;

    void advance();
    [[nodiscard]] std::optional<TimePoint> deadline() const;
    [[nodiscard]] Scene scene() const;

private:
    [[nodiscard]] SteeringAids steering_aids() const;
    LiveGame make_live_game(Game game);
    void begin(std::shared_ptr<VerifiedGame> ghost);
    void after_step(const Game& game, const Commands& commands);
    void take_bots_answers();
    void mention_fault(const Bot& bot, const std::optional<BotFault>& fault) const;
    void rewind_one_step();
    void look_for_best();
    [[nodiscard]] bool competes_with(const GameSummary& other) const;
    [[nodiscard]] int count_other_attempts(const ScannedGames& scores) const;
    [[nodiscard]] SprintClock sprint_clock_at(float progress) const;

    Context* context_;
    GameHeader header_;
    std::uint64_t table_id_ = header_.setup.score_table_id();
    std::vector<std::string> names_;
    Bots bots_;
    LiveGame live_game_;
    Timeline timeline_;
    Autosave autosave_;
    std::optional<Ghost> ghost_;
    std::shared_ptr<VerifiedGame> compared_;
    Splits splits_;
    bool sprint_ = false;
    std::optional<int> attempt_;
    std::int64_t step_began_ms_ = 0;  // The game's clock before its last step, and after it.
    std::int64_t step_ended_ms_ = 0;
    std::optional<GameSummary> best_;
    bool awaits_scores_ = false;
    std::optional<TimePoint> rewind_due_;
    int steps_unattended_ = 0;  // Since the last person was out.
    bool assisted_ = false;
    bool new_best_sounded_ = false;
};

}  // namespace serpiente
