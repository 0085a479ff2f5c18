#include "app/round.hpp"

#include <algorithm>
#include <utility>

#include "app/wording.hpp"

namespace serpiente {

Round::Round(Context& context, const GameHeader& header, std::shared_ptr<VerifiedGame> ghost,
             Path copy)
    : context_(&context),
      header_(header),
      session_(make_session(Game(header.setup))),
      timeline_(header.setup),
      journal_(context, header, game(), {ghost ? ghost->replay.bytes : "", std::move(copy)}),
      assisted_(header.autopilot) {
    // A later round is all that holds the score of its match, so it is stored before it begins.
    if (!header.wins.empty()) journal_.begin(game());
    begin(std::move(ghost));
}

Round::Round(Context& context, GameFile file, VerifiedGame saved,
             std::shared_ptr<VerifiedGame> ghost)
    : context_(&context),
      header_(saved.replay.recording.header),
      session_(make_session(std::move(saved.last))),
      timeline_(std::move(saved.timeline)),
      journal_(context, std::move(file), std::move(saved.replay.bytes), game()),
      food_steps_(std::move(saved.food_steps)),
      assisted_(saved.replay.recording.assisted) {
    begin(std::move(ghost));
}

Round::~Round() {
    stop_rewind();
    if (!can_be_continued() && game().running()) journal_.put_away(game());
    journal_.save(game());
}

const Game* Round::ghost_result() const { return ghost_ ? &ghost_->recorded->last : nullptr; }

bool Round::beats_best() const {
    return best_ && game().rules().goal == 0 && game().snake(0).score > best_->score &&
           standing_of(header_, game(), assisted_) == Standing::counted;
}

void Round::stop() {
    if (can_be_continued() && game().running()) journal_.stop(game());
}

void Round::pause() {
    stop_rewind();
    session_.pause();
    journal_.save(game());
}

void Round::set_autopilot(bool on) {
    if (!game().running()) return;
    stop_rewind();
    header_.autopilot = on;
    session_.restore(game());
    session_.set_crew(Crew(header_));
    if (!on) return;
    assisted_ = true;
    journal_.record_assist("autopilot");
    session_.go(context_->now);
}

void Round::start_rewind() {
    if (rewinding() || game().steps() == 0) return;
    if (!game().running() && standing_of(header_, game(), assisted_) == Standing::counted) {
        journal_.branch(header_.date);  // The game has its rank, and keeps it.
        look_for_best();
    }
    rewind_due_ = context_->now + 4 * rewind_period;  // Long enough for a tap to be one step.
    rewind_one_step();
}

void Round::stop_rewind() {
    if (!std::exchange(rewind_due_, std::nullopt)) return;
    timeline_.truncate(game().steps());
    journal_.record_rewind(game());
    header_.autopilot = false;
    session_.set_crew(Crew(header_));  // Their plans were for a game that is now undone.
}

bool Round::poll() {
    if (!awaits_scores_) return false;
    const auto [scores, done] = context_->scores.poll();
    awaits_scores_ = !done;
    if (const Summary* best = scores ? scores->best(kind_of(game().setup())) : nullptr) {
        best_ = *best;
        celebrated_ = beats_best();
    }
    return awaits_scores_;
}

void Round::advance() {
    const Time now = context_->now;
    if (rewind_due_ && now >= *rewind_due_) {
        rewind_due_ = now + rewind_period;
        rewind_one_step();
        if (game().steps() == 0) stop_rewind();
    }

    const Session::Phase before = phase();
    const int count = session_.count();
    session_.advance(now);
    if (phase() == Session::Phase::paused && before != phase()) journal_.save(game());
    if (phase() == Session::Phase::countdown && count != session_.count())
        context_->play(Cue::count);
}

std::optional<Time> Round::deadline() const { return sooner(session_.deadline(), rewind_due_); }

Scene Round::scene() const {
    Scene scene = session_.scene(context_->now);
    if (ghost_) {
        scene.ghost = &ghost_->game;
        scene.lead = lead_over(*ghost_);
    }
    scene.names = names_;
    scene.wins = header_.wins;
    if (best_) scene.best = best_->score;
    scene.beats_best = beats_best();
    return scene;
}

Session Round::make_session(Game game) {
    const Settings& settings = context_->settings();
    return {
        std::move(game),
        {settings.turn_queue, settings.crash_grace},
        [this](const Game& stepped, const Commands& commands) { after_step(stepped, commands); }};
}

void Round::begin(std::shared_ptr<VerifiedGame> ghost) {
    if (ghost) {
        Game position = ghost->timeline.at(game().steps());
        ghost_ = Ghost{std::move(ghost), std::move(position)};
    }
    names_ = snake_names(header_);
    session_.set_crew(Crew(header_));
    cues_ = CueFinder(header_.people());
    cues_.after_step(game());
    look_for_best();
}

/// In points or, in a race to a goal, in steps: how much sooner the last food that both have eaten
/// was reached. It falls step by step once the ghost has taken the next one.
std::int64_t Round::lead_over(const Ghost& ghost) const {
    if (game().rules().goal == 0) return game().snake(0).score - ghost.game.snake(0).score;

    const std::vector<int>& theirs = ghost.recorded->food_steps;
    const std::size_t both = std::min(food_steps_.size(), theirs.size());
    const int at_last_food = both == 0 ? 0 : theirs[both - 1] - food_steps_[both - 1];
    const bool overtaken = both < theirs.size() && theirs[both] <= game().steps();
    return overtaken ? std::min(at_last_food, theirs[both] - game().steps()) : at_last_food;
}

void Round::after_step(const Game& game, const Commands& commands) {
    timeline_.append(commands);
    journal_.record_step(game);
    timeline_.pass(game);
    if (game.snake(0).foods_eaten > std::ssize(food_steps_)) food_steps_.push_back(game.steps());
    if (ghost_) ghost_->recorded->timeline.advance(ghost_->game);
    for (const Cue cue : cues_.after_step(game)) {
        if (session_.pace() <= 2 || !game.running()) context_->play(cue);
    }
    if (beats_best() && !std::exchange(celebrated_, true)) context_->play(Cue::record);
    // Once the people are out, the rivals play on faster and faster.
    if (header_.people() > 0 && !header_.autopilot && session_.unattended()) {
        session_.set_pace(2 + ++steps_unattended_ / 4, context_->now);
    }
}

void Round::rewind_one_step() {
    session_.restore(timeline_.at(game().steps() - 1));
    food_steps_.resize(static_cast<std::size_t>(game().snake(0).foods_eaten));
    if (ghost_) ghost_->game = ghost_->recorded->timeline.at(game().steps());
    assisted_ = true;
}

void Round::look_for_best() {
    awaits_scores_ = game().snakes().size() == 1;
    if (awaits_scores_) context_->scores.refresh(3ms);
}

}  // namespace serpiente
