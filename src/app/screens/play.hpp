#pragma once

#include "app/round.hpp"
#include "app/screens/screens.hpp"

namespace serpiente {

/// A game on the board: waiting, running, paused or over. Each mode derives from it, to say what
/// goes on the cards before and after.
class PlayScreen : public Screen {
public:
    PlayScreen(Context& shared, Match chosen);

    void appear() override;
    Page page() override;
    [[nodiscard]] Scene scene() const override { return round->scene(); }
    [[nodiscard]] std::optional<Time> deadline() const override { return round->deadline(); }
    bool advance() override;
    bool poll() override { return round->poll(); }
    bool handle(Input input) override;
    void release(Input input) override;
    void interrupt() override;

protected:
    /// Each of these adds to a page that already has what all modes share.
    virtual void describe_play(Page&) {}
    virtual void describe_result(Page& page) = 0;

    /// The game has just ended.
    virtual void conclude() {}

    /// Plays `match` from its beginning.
    virtual void start();

    /// Does something to the round, and readies the menu if the phase changes.
    void watch_phase(const std::function<void()>& change);

    [[nodiscard]] const Game& game() const { return round->game(); }
    [[nodiscard]] bool alone() const { return game().snakes().size() == 1; }
    [[nodiscard]] Item watch_button();

    /// A function, for any thread, that gives the recording of this round as it now is.
    [[nodiscard]] std::function<Replay()> read_round() const;

    Match match;
    std::unique_ptr<Round> round;

private:
    /// Whose snake a key or gamepad steers, if anyone's.
    [[nodiscard]] std::optional<int> player_for(Input input) const;
    void new_round();
    Path next_record();
    bool handle_finished(Input input);
    void resume();
    void start_again();
    void describe_waiting(Page& page) const;
    void describe_pause(Page& page);

    Time ended_at_{};
    Time steered_at_{};
    std::optional<Path> last_record_;
    int games_ = 1;
};

// The modes. `play_screen` chooses among them.
std::unique_ptr<Screen> free_play_screen(Context& context, Match match);
std::unique_ptr<Screen> level_screen(Context& context, Match match);
std::unique_ptr<Screen> versus_screen(Context& context, Match match);
std::unique_ptr<Screen> watch_screen(Context& context, Match match);

}  // namespace serpiente
