#pragma once

#include "app/modes/round.hpp"
#include "app/screens/screens.hpp"
#include "app/text/twist_phrases.hpp"

namespace serpiente {

/// A game on the board: waiting, running, paused or over. Each mode derives from it, to say what
/// goes on the cards and which other keys work.
class PlayScreen : public Screen {
public:
    PlayScreen(Context& shared, PlayRequest chosen);

    void appear() override { round->follow_settings(); }
    [[nodiscard]] Page page() const override;
    [[nodiscard]] Scene scene() const override;
    [[nodiscard]] std::optional<TimePoint> deadline() const override { return round->deadline(); }
    bool advance() override;
    bool update() override { return round->poll_best(); }
    bool handle(Input input) override;
    void release(Input input) override;
    void interrupt() override;

    /// Plays the requested game from its beginning.
    virtual void start();

protected:
    using Phase = LiveGame::Phase;

    // Each of these adds to what all modes show.
    virtual void add_hints(std::vector<Hint>&) const {}
    virtual void describe_prompt(PromptCard&) const {}
    virtual void describe_pause(PauseCard&) const {}
    virtual void describe_result(Page& page, ResultCard& card) const = 0;

    virtual void on_game_over() {}

    /// Whether the X-ray's key works here.
    [[nodiscard]] virtual bool has_xray() const { return context.platform.xray_everywhere; }

    /// Whether the restart key works at the moment.
    [[nodiscard]] virtual bool can_restart() const { return game().is_solo(); }

    /// With more twists than this, the first card only names them.
    [[nodiscard]] virtual int most_twists_explained() const { return few_twists; }

    /// Whether the pause card leads to the settings.
    [[nodiscard]] virtual bool offers_settings() const { return true; }

    /// Whether playing again repeats the seed.
    [[nodiscard]] bool keeps_seed() const {
        return request.keeps_seed || traits_of(request.header.mode).keeps_seed;
    }
    void start_with_seed(std::uint64_t seed);

    /// Makes a change to the round, and responds if that takes it into another phase.
    void change_round(const std::function<void()>& change);

    [[nodiscard]] const Game& game() const { return round->game(); }
    [[nodiscard]] const Snake& snake() const { return game().snake(first_snake); }
    [[nodiscard]] static MenuItem again_button();
    [[nodiscard]] MenuItem watch_button() const;
    /// `words` are sent before the link.
    [[nodiscard]] MenuItem share_button(std::string words = "") const;
    [[nodiscard]] MenuItem close_button(std::string label) const;

    /// A function, for any thread, that gives the recording of this round as it now is.
    [[nodiscard]] std::function<LoadedRecording()> read_round() const;

    PlayRequest request;
    std::unique_ptr<Round> round;

private:
    /// Whose snake a key or gamepad steers, if anyone's.
    [[nodiscard]] std::optional<SnakeId> snake_for(Input input) const;
    bool is_still_steering(Input input);
    void resume();
    void restart();
    void start_again();
    void end_early();
    void name_twists(PromptCard& card) const;
    void explain_rules(PromptCard& card) const;
    [[nodiscard]] PromptCard prompt() const;
    [[nodiscard]] Page phase_page() const;
    [[nodiscard]] Page board_page() const;
    [[nodiscard]] Page pause_page() const;
    [[nodiscard]] Page result_page() const;

    TimePoint ended_at_;
    TimePoint steered_at_;
};

// Each mode's screen. `play_screen` chooses among them.
std::unique_ptr<Screen> free_play_screen(Context& context, PlayRequest request);
std::unique_ptr<Screen> sprint_screen(Context& context, PlayRequest request);
std::unique_ptr<Screen> practice_screen(Context& context, PlayRequest request);
std::unique_ptr<Screen> daily_screen(Context& context, PlayRequest request);
std::unique_ptr<Screen> original_screen(Context& context, PlayRequest request);
std::unique_ptr<Screen> trial_screen(Context& context, PlayRequest request);
std::unique_ptr<Screen> level_screen(Context& context, PlayRequest request);
std::unique_ptr<Screen> versus_screen(Context& context, PlayRequest request);
std::unique_ptr<Screen> watch_screen(Context& context, PlayRequest request);

}  // namespace serpiente
