#include "app/modes/round.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "app/modes/vibration.hpp"
#include "app/text/bot_phrases.hpp"
#include "app/text/phrases.hpp"
#include "app/ui/notes.hpp"
#include "store/sprints.hpp"

namespace serpiente {

Round::Round(Context& context, const GameHeader& header, std::shared_ptr<VerifiedGame> ghost,
             std::shared_ptr<RecordPaths> record, Bots bots)
    : context_(&context),
      header_(header),
      bots_(std::move(bots)),
      live_game_(make_live_game(Game(header.setup))),
      timeline_(header.setup),
      autosave_(context, header, game(), {ghost ? ghost->loaded.bytes : "", std::move(record)}),
      assisted_(header.autopilot) {
    // A later round is all that holds the score of its match, so it is stored before it begins.
    if (!header.wins.empty()) autosave_.begin(game());
    begin(std::move(ghost));
}

Round::Round(Context& context, GameFile file, VerifiedGame saved,
             std::shared_ptr<VerifiedGame> ghost)
    : context_(&context),
      header_(saved.loaded.recording.header),
      live_game_(make_live_game(std::move(saved.last))),
      timeline_(std::move(saved.timeline)),
      autosave_(context, std::move(file), std::move(saved.loaded.bytes), game()),
      splits_(std::move(saved.splits)),
      assisted_(saved.loaded.recording.assisted) {
    begin(std::move(ghost));
}

Round::~Round() {
    stop_rewind();
    if (!can_be_continued() && game().running()) autosave_.abandon(game());
    autosave_.save(game());
}

bool Round::beats_best() const {
    if (!best_ || eligibility_of(header_, game(), assisted_) != Eligibility::counted) return false;
    if (sprint_)
        return game().status() == Status::won && game().milliseconds() < best_->milliseconds;
    return game().rules().goal == 0 && game().snake(first_snake).score > best_->score;
}

void Round::compare_with(std::shared_ptr<VerifiedGame> other, bool as_ghost) {
    if (other == compared_) return;
    compared_ = std::move(other);
    ghost_.reset();
    if (as_ghost) ghost_.emplace(compared_, game());
}

void Round::stop() {
    stop_rewind();
    if (can_be_continued() && game().running()) autosave_.stop(game());
}

void Round::end_early() {
    stop();
    live_game_.finish();
}

void Round::pause() {
    stop_rewind();
    live_game_.pause();
    autosave_.save(game());
}

void Round::set_autopilot(bool on) {
    assert(traits_of(header_.mode).allows_help);
    if (!game().running()) return;
    stop_rewind();
    header_.autopilot = on;
    live_game_.restore(game());
    live_game_.set_seats(Seats(header_));
    if (!on) return;
    assisted_ = true;
    autosave_.record_assist("autopilot");
    live_game_.go(context_->now);
}

void Round::start_rewind() {
    assert(traits_of(header_.mode).allows_help);
    if (rewinding() || ended_early() || game().steps() == 0) return;
    if (!game().running() && eligibility_of(header_, game(), assisted_) == Eligibility::counted) {
        autosave_.branch(header_.date);  // The game has its rank, and keeps it.
        look_for_best();
    }
    rewind_due_ = context_->now + 4 * rewind_period;  // Long enough for a tap to be one step.
    rewind_one_step();
}

void Round::stop_rewind() {
    if (!std::exchange(rewind_due_, std::nullopt)) return;
    timeline_.truncate(game().steps());
    autosave_.record_rewind(game());
    header_.autopilot = false;
    live_game_.set_seats(Seats(header_));  // Their plans were for a game that is now undone.
}

bool Round::poll_best() {
    if (!awaits_scores_) return false;
    const auto [scores, done] = context_->storage.scores.poll();
    awaits_scores_ = !done;
    if (!scores) return awaits_scores_;
    if (sprint_ && !attempt_) attempt_ = count_other_attempts(*scores) + 1;
    const auto best =
        std::ranges::find_if(scores->games, std::bind_front(&Round::competes_with, this));
    if (best != scores->games.end() && best->ranked()) {
        best_ = *best;
        new_best_sounded_ = beats_best();
    }
    return awaits_scores_;
}

void Round::advance() {
    const TimePoint now = context_->now;
    if (rewind_due_ && now >= *rewind_due_) {
        rewind_due_ = now + rewind_period;
        rewind_one_step();
        if (game().steps() == 0) stop_rewind();
    }

    for (const auto& bot : bots_) mention_fault(*bot, bot->take_fault_between_moves());

    const LiveGame::Phase before = phase();
    const int count = live_game_.count();
    live_game_.advance(now);
    if (phase() == LiveGame::Phase::paused && before != phase()) autosave_.save(game());
    if (phase() == LiveGame::Phase::countdown && count != live_game_.count())
        context_->play(SoundEffect::countdown);
}

std::optional<TimePoint> Round::deadline() const {
    return sooner(live_game_.deadline(), rewind_due_);
}

Scene Round::scene() const {
    Scene scene = live_game_.scene(context_->now);
    if (ghost_) {
        scene.ghosts[0] = &ghost_->game();
        scene.lead = ghost_->lead_of(game(), splits_);
    }
    if (sprint_) scene.sprint = sprint_clock_at(scene.progress);
    scene.names = names_;
    scene.bots = bot_snakes(header_);
    for (int snake = header_.people(); const auto& bot : bots_) {
        // Until the first step, a bot's last answer is from the game before.
        const std::string_view note = bot->last_note();
        if (bot->can_speak()) scene.notes[snake_id(snake)] = game().steps() > 0 ? note : "";
        ++snake;
    }
    scene.as_published = header_.mode == Mode::original;
    if (!header_.is_all_computer()) scene.own = first_snakes(header_.people());
    scene.wins = header_.wins;
    if (best_) scene.best = best_->score;
    scene.beats_best = beats_best();
    return scene;
}

const Bot* Round::awaited_bot() const {
    if (live_game_.time_held(context_->now) < 1s) return nullptr;
    const auto found = std::ranges::find(bots_, false, &Bot::is_ready);
    return found == bots_.end() ? nullptr : found->get();
}

SteeringAids Round::steering_aids() const {
    if (header_.mode == Mode::original) return {.turn_queue = false, .crash_grace = false};
    return {context_->settings().turn_queue, context_->settings().crash_grace};
}

LiveGame Round::make_live_game(Game game) {
    return {std::move(game), steering_aids(), std::bind_front(&Round::after_step, this)};
}

void Round::begin(std::shared_ptr<VerifiedGame> ghost) {
    compare_with(std::move(ghost), true);
    sprint_ = serpiente::is_sprint(header_.setup);
    step_began_ms_ = step_ended_ms_ = game().milliseconds();
    names_ = snake_names(header_);
    live_game_.set_seats(Seats(header_, bots_));
    look_for_best();
}

void Round::after_step(const Game& game, const Commands& commands) {
    timeline_.append(commands);
    take_bots_answers();
    autosave_.record_step(game);
    timeline_.offer_snapshot(game);
    note_split(game, splits_);
    step_began_ms_ = std::exchange(step_ended_ms_, game.milliseconds());
    if (ghost_) ghost_->keep_up_with(game);
    for (const Sound& sound : sounds_of_step(game, first_snakes(header_.people()))) {
        if (live_game_.pace() <= 2 || !game.running()) context_->play(sound);
    }
    if (header_.people() > 0 && !header_.autopilot) vibrate_for_step(*context_, game, first_snake);
    if (beats_best() && !std::exchange(new_best_sounded_, true))
        context_->play(SoundEffect::new_best);
    // Once the people are out, the rivals play on faster and faster.
    if (header_.people() > 0 && !header_.autopilot && live_game_.unattended()) {
        live_game_.set_pace(2 + ++steps_unattended_ / 4, context_->now);
    }
}

void Round::take_bots_answers() {
    for_each_bot_that_moved(bots_, header_, game(), [this](SnakeId snake, const Bot& bot) {
        autosave_.record_note(snake, bot.last_note());
        mention_fault(bot, bot.last_answer().fault);
    });
}

void Round::mention_fault(const Bot& bot, const std::optional<BotFault>& fault) const {
    if (!fault) return;
    context_->notices.show_once(bot_fault_notice(bot.name(), fault->kind),
                                bot.name() + ' ' + fault->details);
}

void Round::rewind_one_step() {
    live_game_.restore(timeline_.at(game().steps() - 1));
    step_began_ms_ = step_ended_ms_ = game().milliseconds();
    splits_.resize(static_cast<std::size_t>(game().snake(first_snake).foods_eaten));
    if (ghost_) ghost_->seek(game());
    assisted_ = true;
}

void Round::look_for_best() {
    awaits_scores_ = game().is_solo() && bots_.empty();
    if (awaits_scores_) context_->storage.scores.refresh(3ms);
}

/// A daily sprint shares its table with those of other days, and its seed with none.
bool Round::competes_with(const GameSummary& other) const {
    const bool needs_same_seed = sprint_ && header_.mode == Mode::daily;
    return other.table_id == table_id_ && (!needs_same_seed || other.seed == header_.setup.seed);
}

/// This game is among the stored ones if it has been continued, or if they were slow to read.
int Round::count_other_attempts(const ScannedGames& scores) const {
    return static_cast<int>(std::ranges::count_if(scores.games, [&](const GameSummary& other) {
        const bool is_this_game =
            !other.finished() && other.date == header_.date && other.seed == header_.setup.seed;
        return other.attempt && competes_with(other) && !is_this_game;
    }));
}

/// The time runs through a step as the snake glides through it.
SprintClock Round::sprint_clock_at(float progress) const {
    const auto to_come = (1 - progress) * static_cast<float>(step_ended_ms_ - step_began_ms_);
    SprintClock clock{.time = step_ended_ms_ - static_cast<std::int64_t>(to_come)};
    if (compared_) clock.behind = time_behind(splits_, compared_->splits, step_ended_ms_);
    return clock;
}

}  // namespace serpiente
