#include "app/screens/play/sprint_screen.hpp"

#include <utility>

#include "app/text/phrases.hpp"
#include "core/error.hpp"
#include "store/verifier.hpp"

namespace serpiente {
namespace {

/// The times at each fifth of the way, two to a line, or nothing for a very short game.
std::string milestones_text(const Splits& splits) {
    constexpr std::size_t parts = 5;
    if (splits.size() < parts) return "";
    std::string text;
    for (std::size_t part = 1; part < parts; ++part) {
        const std::size_t apples = splits.size() * part / parts;
        text += part % 2 == 1 ? "\n" : " · ";
        text += tr("Apple {} at {}", apples, sprint_time_text(splits[apples - 1]));
    }
    return text;
}

/// Whether a game that has yet to start would fill its board before it reached its goal.
bool must_fill_board(const Game& game) {
    const Rules& rules = game.rules();
    const std::int64_t cells_per_apple = std::int64_t{rules.growth} * std::ssize(game.snakes());
    return (rules.goal - 1) * cells_per_apple >= game.board().uncovered_cells();
}

}  // namespace

bool SprintScreen::update() {
    const bool reading_scores = SoloScreen::update();
    if (request.ghost) return reading_scores;
    const bool loading = load_best();
    if (!best_) return reading_scores || loading;

    const auto has_best_seed = [this] { return game().setup().seed == best_->last.setup().seed; };
    if (wants_best_seed() && !has_best_seed() && game().steps() == 0 &&
        round->phase() == Phase::waiting) {
        start();
        return update();
    }
    round->compare_with(best_, context.settings().sprint_ghost && has_best_seed());
    return reading_scores || loading;
}

void SprintScreen::start() {
    if (!wants_best_seed()) return SoloScreen::start();
    start_with_seed(best_->last.setup().seed);
}

/// Keeps `best_` as the game that the round has found to be the best. Returns whether it is
/// waiting.
bool SprintScreen::load_best() {
    if (const auto& best = round->best(); best && best->file != best_file_) {
        best_file_ = best->file;
        loading_ = start_verifying(
            context.storage.reader, 3ms,
            std::bind_front(load_recording, context.storage.folders.games() / best_file_));
    }
    try {
        const auto [game, done] = loading_.poll();
        if (game) best_ = game;
        return !done;
    } catch (const Error&) {
        loading_ = {};  // The file has gone since it was listed, so the splits stay as they were.
        return false;
    }
}

/// A race with the best's ghost is only fair on its seed, but a seed that was asked for stays.
bool SprintScreen::wants_best_seed() const {
    return best_ && context.settings().sprint_ghost && !keeps_seed();
}

void SprintScreen::describe_prompt(PromptCard& card) const {
    if (game().steps() > 0) return;
    card.details = must_fill_board(game()) ? tr("Fill the board as fast as you can.")
                                           : sprint_task(game().rules().goal);
    if (const auto& best = round->best())
        card.details += ' ' + tr("Your best is {}.", sprint_time_text(best->milliseconds));
}

void SprintScreen::describe_result(Page& page, ResultCard& card) const {
    const bool won = game().status() == Status::won;
    if (const auto attempt = round->attempt()) {
        const std::string number = tr("Attempt {}.", *attempt);
        card.text = won ? number : card.text + ' ' + number;
    }
    if (request.ghost) card.text += ' ' + race_verdict(game(), request.ghost->last);
    SoloScreen::describe_result(page, card);
    if (!won) return;

    if (round->beats_best()) page.title = tr("A new best!");
    card.text += milestones_text(round->splits());
    if (const auto& best = round->best(); best) {
        card.facts = {card.facts.back(),
                      {Icon::best, time_difference_text(game().milliseconds() - best->milliseconds),
                       tr("Against best")}};
    }
}

std::unique_ptr<Screen> sprint_screen(Context& context, PlayRequest request) {
    return std::make_unique<SprintScreen>(context, std::move(request));
}

}  // namespace serpiente
