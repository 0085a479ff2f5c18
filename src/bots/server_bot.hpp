#pragma once

#include <future>

#include "bots/battlesnake_api.hpp"
#include "bots/make_bot.hpp"
#include "bots/outside_bot.hpp"
#include "ipc/http_client.hpp"

namespace serpiente {

/// A Battlesnake server. Whatever it does wrong, it is asked again on the next step, unless it has
/// been late for so long that it has hung.
class ServerBot final : public OutsideBot {
public:
    ServerBot(const BotSpec& spec, BotOptions options);
    ServerBot(const ServerBot&) = delete;
    ServerBot& operator=(const ServerBot&) = delete;
    ~ServerBot() override;

    void begin_game(const GameHeader& header, const Bots& bots, SnakeId snake) override;
    void show(const Game& game) override;

private:
    void update_players(const Game& game);
    void announce(const char* path, std::string state);
    void leave_unfinished_game();

    /// This one runs on the bot's own thread.
    BotAnswer ask_for_move(const std::string& state, bool is_first, Direction if_it_fails);

    HttpClient client_;
    std::shared_future<battlesnake_api::Customizations> customizations_;
    battlesnake_api::Match match_;
    SnakeId snake_ = first_snake;
    PerSnake<const Bot*> bots_{};   // Those of this game, which it reads only in `show`.
    std::string unfinished_state_;  // The last that was sent, unless that ended its game.
    int late_in_a_row_ = 0;         // Only the bot's own thread uses this.
};

}  // namespace serpiente
