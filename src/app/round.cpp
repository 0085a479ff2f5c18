#include "app/round.hpp"

#include <utility>

#include "app/wording.hpp"
#include "formats/playback.hpp"

namespace serpiente {

Round::Round(Context& context, const GameHeader& header, const std::optional<Replay>& ghost,
             Path copy)
    : context_(&context),
      header_(header),
      session_(make_session(Game(header.setup))),
      timeline_(header.setup),
      journal_(context, header, game(), {ghost ? ghost->bytes : "", std::move(copy)}),
      assisted_(header.autopilot) {
    begin(ghost);
}

Round::Round(Context& context, GameFile file, const Replay& replay,
             const std::optional<Replay>& ghost)
    : context_(&context),
      header_(replay.recording.header),
      session_(make_session(play_through(replay.recording))),
      timeline_(replay.recording),
      journal_(context, std::move(file), replay.bytes, game()),
      assisted_(replay.recording.assisted) {
    begin(ghost);
    celebrated_ = beats_best();
}

Round::~Round() {
    stop_rewind();
    if (!can_be_continued() && game().running()) journal_.abandon(game());
    journal_.save(game());
}

std::optional<std::int64_t> Round::ghost_score() const {
    return ghost_ ? std::optional(ghost_->final_score) : std::nullopt;
}

bool Round::beats_best() const {
    return !assisted_ && best_ && game().rules().goal == 0 && game().snake(0).score > *best_;
}

Replay Round::replay() const {
    return {journal_.text(), parse_recording(journal_.text(), "this game")};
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

void Round::advance() {
    const Time now = context_->now;
    if (next_look_ && now >= *next_look_) look_for_best(0ms);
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

std::optional<Time> Round::deadline() const {
    return sooner(session_.deadline(), sooner(rewind_due_, next_look_));
}

Scene Round::scene() const {
    Scene scene = session_.scene(context_->now);
    if (ghost_) scene.ghost = &ghost_->game;
    scene.names = names_;
    scene.wins = header_.wins;
    scene.best = best_;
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

void Round::begin(const std::optional<Replay>& ghost) {
    if (ghost) {
        Timeline timeline(ghost->recording);
        Game position = timeline.at(game().steps());
        const std::int64_t final_score = timeline.at(timeline.steps()).snake(0).score;
        ghost_ = Ghost{std::move(timeline), std::move(position), final_score};
    }
    names_ = snake_names(header_);
    session_.set_crew(Crew(header_));
    cues_ = CueFinder(header_.people());
    cues_.after_step(game());
    context_->scores.refresh();
    look_for_best(3ms);
}

void Round::after_step(const Game& game, const Commands& commands) {
    timeline_.append(commands);
    journal_.record_step(game);
    if (ghost_) ghost_->timeline.advance(ghost_->game);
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
    if (ghost_) ghost_->game = ghost_->timeline.at(game().steps());
    assisted_ = true;
}

void Round::look_for_best(std::chrono::milliseconds patience) {
    const auto scores = context_->scores.get(patience);
    next_look_ = scores ? std::nullopt : std::optional(context_->now + 100ms);
    if (!scores || game().snakes().size() > 1) return;
    const Summary* best = scores->best(kind_of(game().setup()));
    if (best != nullptr && best->score > 0) best_ = best->score;
}

}  // namespace serpiente
