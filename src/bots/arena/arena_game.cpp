#include "bots/arena/arena_game.hpp"

#include <algorithm>
#include <cassert>

#include "formats/recorder.hpp"
#include "play/seats.hpp"

namespace serpiente {
namespace {

int count_snakes_ahead(const Game& game, const Snake& snake) {
    const auto standing = [&](const Snake& one) {
        if (!one.alive()) return std::pair<int, std::int64_t>(one.last_step(), 0);
        return std::pair<int, std::int64_t>(game.steps() + 1, game.result_of(one));
    };
    return static_cast<int>(std::ranges::count_if(game.steered_snakes(), [&](const Snake& other) {
        return standing(other) > standing(snake);
    }));
}

/// A lone snake wins by filling the board or reaching its goal, and draws by lasting to the limit.
void judge_result(BotResult& result, const Game& game, const Snake& snake) {
    result.snakes_ahead = count_snakes_ahead(game, snake);
    result.score = snake.score;
    result.cause = snake.move.crash;
    result.last_step = snake.alive() ? game.steps() : snake.last_step();

    const bool has_lost = game.status() == Status::lost || result.snakes_ahead > 0;
    const bool has_won = game.is_solo() ? game.status() == Status::won : game.winner() == snake.id;
    if (!has_lost) result.outcome = has_won ? GameOutcome::win : GameOutcome::draw;
}

}  // namespace

std::optional<ArenaGame> play_arena_game(GameHeader header, const Bots& bots, bool records,
                                         const ArenaGameWatcher& watcher) {
    assert(header.people() == 0);
    Game game(header.setup);
    Seats seats(header, bots);
    Recorder recorder(game);
    std::vector<BotResult> results(bots.size());
    const auto count_fault = [&](std::size_t seat, const std::optional<BotFault>& fault, int step) {
        if (!fault) return;
        FaultCount& total = results[seat].faults[fault->kind];
        if (++total.count > 1) return;
        total = {.count = 1, .step = step, .details = fault->details};
        watcher.on_fault(*bots[seat], *fault, step);
    };

    for (;;) {
        seats.show(game);
        for (std::size_t seat = 0; seat < bots.size(); ++seat) {
            while (!bots[seat]->is_ready()) {
                if (watcher.should_stop()) return std::nullopt;
                bots[seat]->wait_for(100ms);
            }
            count_fault(seat, bots[seat]->take_fault_between_moves(), game.steps());
        }
        if (!game.running()) break;
        if (watcher.should_stop()) return std::nullopt;

        game.step(seats.next_commands(game));
        for_each_bot_that_moved(bots, header, game, [&](SnakeId snake, const Bot& bot) {
            const BotAnswer& answer = bot.last_answer();
            count_fault(snake, answer.fault, game.steps() - 1);
            if (answer.time) results[snake].times.add({1, *answer.time, *answer.time});
            header.has_notes |= !bot.last_note().empty();
            if (records) recorder.record_note(snake, bot.last_note());
        });
        if (records) recorder.record_step(game);
    }

    for (std::size_t seat = 0; seat < bots.size(); ++seat)
        judge_result(results[seat], game, game.snake(snake_id(seat)));
    return ArenaGame{.steps = game.steps(),
                     .reached_limit = game.ended_at_step_limit(),
                     .results = std::move(results),
                     .recording = records ? format_header(header) + recorder.take() : ""};
}

}  // namespace serpiente
