#include <algorithm>
#include <utility>

#include "app/daily.hpp"
#include "app/messages.hpp"
#include "app/new_game.hpp"
#include "app/round.hpp"
#include "app/screens/screens.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

using Phase = Session::Phase;

/// For this long after a game ends, and after each steering key that follows, the player is taken
/// to be still playing and not yet choosing from the result's menu.
constexpr Time settling_time = 400ms;

class PlayScreen : public Screen {
public:
    PlayScreen(Context& shared, Match match) : Screen(shared), match_(std::move(match)) { start(); }

    PlayScreen(Context& shared, const Path& path) : Screen(shared) {
        auto [file, replay] = GameFile::resume(context.folders(), path);
        match_.header = replay.recording.header;
        match_.ghost = ghost_of(path);
        if (match_.ghost &&
            kind_of(match_.ghost->recording.header.setup) != kind_of(match_.header.setup)) {
            match_.ghost.reset();
        }
        match_.keeps_seed = match_.ghost || match_.header.mode == "daily";
        round_ = std::make_unique<Round>(context, std::move(file), replay, match_.ghost);
    }

    void appear() override {
        round_->session().set_handling(
            {context.settings().turn_queue, context.settings().crash_grace});
    }

    Page page() override {
        Page page{.layout = Page::Layout::board};
        if (round_->rewinding()) {
            page.hints = {rewind_hint()};
        } else if (round_->phase() == Phase::paused) {
            describe_pause(page);
        } else if (round_->phase() == Phase::finished) {
            describe_result(page);
        } else {
            describe_play(page);
        }
        return page;
    }

    [[nodiscard]] Scene scene() const override { return round_->scene(); }
    [[nodiscard]] std::optional<Time> deadline() const override { return round_->deadline(); }

    bool advance() override {
        const auto due = deadline();
        if (!due || context.now < *due) return false;
        watch_phase([this] { round_->advance(); });
        return true;
    }

    bool handle(Input input) override {
        if (input.action == Action::earlier && practising()) {
            if (!input.repeat) round_->start_rewind();
            return true;
        }
        if (round_->phase() == Phase::paused) return handle_paused(input);
        if (round_->phase() == Phase::finished) return handle_finished(input);
        if (input.repeat) return true;

        if (input.direction() != Direction::none) {
            round_->stop_rewind();
            const int player = alone() ? 0 : input.player;
            watch_phase([&] { round_->session().steer(player, input.direction(), context.now); });
        } else if (input.action == Action::pause || input.action == Action::back ||
                   (input.action == Action::confirm && round_->phase() != Phase::waiting)) {
            context.play(Cue::menu_back);
            watch_phase([this] { round_->pause(); });
        }
        return true;
    }

    void release(Input input) override {
        if (input.action == Action::earlier) round_->stop_rewind();
    }

    void interrupt() override {
        round_->stop_rewind();
        if (round_->phase() != Phase::waiting) watch_phase([this] { round_->pause(); });
    }

private:
    [[nodiscard]] const Game& game() const { return round_->game(); }
    [[nodiscard]] bool alone() const { return game().snakes().size() == 1; }
    [[nodiscard]] bool practising() const { return match_.header.mode == "practice"; }
    [[nodiscard]] Hint rewind_hint() const {
        return context.hint({Action::earlier}, tr("Hold to rewind"));
    }

    void start() {
        GameHeader& header = match_.header;
        if (round_ && !match_.keeps_seed) header.setup.seed = random_seed();
        header.date = utc_now();
        header.players = {context.player_name()};
        for (int i = 1; i < header.setup.snakes; ++i)
            header.players.push_back(tr("Player {}", i + 1));

        // The old round goes first, so that its score is stored before the new one reads the best.
        const Path record = round_ ? next_record() : match_.record;
        round_.reset();
        round_ = std::make_unique<Round>(context, header, match_.ghost, record);
        copied_ = false;
    }

    /// `best-2.replay` after `best.replay`, and so on: playing again never overwrites a game.
    Path next_record() {
        if (match_.record.empty() || game().steps() == 0)
            return last_record_.value_or(match_.record);
        const Path& first = match_.record;
        do {
            last_record_ = first.parent_path() / fmt::format("{}-{}{}", first.stem().string(),
                                                             ++games_, first.extension().string());
        } while (path_exists(*last_record_));
        return *last_record_;
    }

    /// Does something to the round, and readies the menu if the phase changes.
    void watch_phase(const std::function<void()>& change) {
        const Phase before = round_->phase();
        change();
        if (round_->phase() == before) return;
        selected = 0;
        ended_at_ = steered_at_ = context.now;
        if (round_->phase() == Phase::countdown) context.play(Cue::count);
    }

    bool handle_paused(Input input) {
        if (input.action != Action::pause) return false;
        if (!input.repeat) resume();
        return true;
    }

    bool handle_finished(Input input) {
        if (input.direction() == Direction::none) return context.now - ended_at_ < settling_time;
        const bool mashing = context.now - steered_at_ < settling_time || input.repeat;
        if (mashing) steered_at_ = context.now;
        return mashing;
    }

    void resume() {
        watch_phase([this] { round_->session().resume(context.now); });
    }

    void describe_play(Page& page) const {
        if (round_->phase() == Phase::countdown) {
            page.title = std::to_string(round_->session().count());
        } else if (round_->phase() == Phase::waiting) {
            page.text = game().steps() == 0 ? tr("Steer to start") : tr("Steer to go on");
            const int sets =
                context.gamepad_in_use ? 0 : std::clamp(game().setup().snakes, 2, key_sets);
            for (int set = 0; set < sets; ++set) page.legend.push_back(steering_keys(set));
            if (sets == 0) {
                page.legend = {
                    context.hint({Action::up, Action::left, Action::down, Action::right}, "")};
            }
        }
        page.hints = {
            context.hint({Action::pause}, tr("Pause")),
            context.hint({Action::mute}, context.settings().mute ? tr("Sound on") : tr("Mute"))};
        if (practising()) page.hints.push_back(rewind_hint());
    }

    [[nodiscard]] Hint steering_keys(int set) const {
        using enum Action;
        Hint hint{.label = alone() ? "" : tr("Player {}", set + 1)};
        const auto& keys = context.settings().keys.steering.at(static_cast<std::size_t>(set));
        for (const Action way : {up, left, down, right}) {
            hint.keys.push_back({context.label(keys.at(ordinal(Input{way}.direction()))), way});
        }
        return hint;
    }

    void describe_pause(Page& page) {
        const GameHeader& header = match_.header;
        page.title = tr("Paused");
        page.text = game_title(header.rule_set, header.maze_name, game().rules().speed);
        page.items = {button(tr("Resume"), [this] { resume(); }),
                      button(tr("Start again"),
                             [this] {
                                 round_->abandon();
                                 start();
                             }),
                      button(tr("Settings"), [this] { context.open(settings_screen(context)); }),
                      button(tr("Save and leave"), [this] { context.close(); })};
        page.hints = {context.hint({Action::up, Action::down}, tr("Choose")),
                      context.hint({Action::confirm}, tr("Select")),
                      context.hint({Action::pause}, tr("Resume")),
                      context.hint({Action::back}, tr("Menu"))};
    }

    void describe_result(Page& page) {
        page.title = round_->beats_best() && game().status() != Status::won ? tr("A new best!")
                                                                            : result_title(game());
        page.text = result_reason(game());
        if (const auto score = round_->ghost_score()) page.text += ' ' + race_verdict(*score);
        if (round_->assisted()) page.text += ' ' + tr("Played with help, so not ranked.");
        if (alone()) {
            page.facts = {{Icon::score, std::to_string(game().snake(0).score), tr("Score")},
                          {Icon::length, std::to_string(game().snake(0).length), tr("Length")},
                          {Icon::clock, clock_text(game()), tr("Time")}};
        }

        page.items = {button(tr("Play again"), [this] { start(); }),
                      button(tr("Watch"), [this] { watch(); })};
        if (match_.header.mode == "daily" && !round_->assisted()) {
            page.text += '\n' + share_line(match_.header, game());
            page.items.push_back(button(copied_ ? tr("Copied") : tr("Copy result"), [this] {
                context.host().copy_text(share_line(match_.header, game()));
                copied_ = true;
            }));
        } else if (alone() && !match_.ghost && !practising()) {
            page.items.push_back(button(tr("Race your best"), [this] { race_best(); }));
        }
        page.items.push_back(button(tr("Menu"), [this] { context.close(); }));
        page.columns = static_cast<int>(page.items.size());

        page.hints = {context.hint({Action::left, Action::right}, tr("Choose")),
                      context.hint({Action::confirm}, tr("Select")),
                      context.hint({Action::back}, tr("Menu"))};
        if (practising()) page.hints.insert(page.hints.begin(), rewind_hint());
    }

    [[nodiscard]] std::string race_verdict(std::int64_t ghost_score) const {
        const std::int64_t lead = game().snake(0).score - ghost_score;
        if (lead == 0) return tr("A tie with the ghost.");
        return lead > 0 ? tr("You beat the ghost by {}.", lead) : tr("The ghost won by {}.", -lead);
    }

    void watch() {
        context.attempt(tr("That file cannot be opened."),
                        [this] { context.open(replay_screen(context, round_->replay())); });
    }

    void race_best() {
        context.scores.refresh();
        const auto scores = context.scores.get(1s);
        const Summary* best = scores ? scores->best(kind_of(game().setup())) : nullptr;
        context.attempt(tr("That file cannot be opened."), [&] {
            Match race =
                race_against(best != nullptr ? Replay::load(context.folders().games() / best->file)
                                             : round_->replay());
            race.record = match_.record;
            match_ = std::move(race);
            start();
        });
    }

    Match match_;
    std::unique_ptr<Round> round_;
    Time ended_at_{};
    Time steered_at_{};
    std::optional<Path> last_record_;
    int games_ = 1;
    bool copied_ = false;
};

}  // namespace

std::unique_ptr<Screen> play_screen(Context& context, Match match) {
    return std::make_unique<PlayScreen>(context, std::move(match));
}

std::unique_ptr<Screen> continue_screen(Context& context, const Path& path) {
    return std::make_unique<PlayScreen>(context, path);
}

}  // namespace serpiente
