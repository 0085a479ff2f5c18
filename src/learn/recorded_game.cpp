#include "learn/recorded_game.hpp"

#include "formats/recorder.hpp"

namespace serpiente {

std::string RecordedGame::recording(GameHeader header) const {
    header.setup = game_.setup();
    Game game(header.setup);
    Recorder recorder(game);
    for (auto next = history_.begin(); next != history_.end();) {
        Commands commands{};
        for (const Snake& snake : game.steered_snakes()) commands[snake.id] = *next++;
        game.step(commands);
        recorder.record_step(game);
    }
    recorder.record_check(game);
    return format_header(header) + recorder.take();
}

}  // namespace serpiente
