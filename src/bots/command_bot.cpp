#include "bots/command_bot.hpp"

#include "formats/state_json.hpp"

namespace serpiente {

CommandBot::CommandBot(const BotSpec& spec, BotOptions options)
    : OutsideBot(spec.name), compact_(options.compact), dialogue_(spec.words, options.timeout) {}

CommandBot::~CommandBot() {
    dialogue_.cancel_waits();
    wait_for_all_posted();
}

void CommandBot::begin_game(const GameHeader&, const Bots&, SnakeId snake) { snake_ = snake; }

void CommandBot::show(const Game& game) {
    const std::string state = state_json(game, {.compact = compact_, .you = snake_});
    if (!game.running()) {
        post_notification([this, state] { return dialogue_.end_game(state); });
    } else if (game.steps() == 0) {
        post_question([this, state] { return dialogue_.begin_game(state); });
    } else if (game.snake(snake_).alive()) {
        post_question([this, state] { return dialogue_.ask(state); });
    } else {
        post_notification([this, state] { return dialogue_.tell(state); });
    }
}

}  // namespace serpiente
