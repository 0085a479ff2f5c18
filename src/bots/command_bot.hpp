#pragma once

#include "bots/command_dialogue.hpp"
#include "bots/make_bot.hpp"
#include "bots/outside_bot.hpp"

namespace serpiente {

/// A command that reads the lines of `sim`, and answers with letters.
class CommandBot final : public OutsideBot {
public:
    CommandBot(const BotSpec& spec, BotOptions options);
    CommandBot(const CommandBot&) = delete;
    CommandBot& operator=(const CommandBot&) = delete;
    ~CommandBot() override;

    void begin_game(const GameHeader& header, const Bots& bots, SnakeId snake) override;
    void show(const Game& game) override;

private:
    bool compact_;
    SnakeId snake_ = first_snake;
    CommandDialogue dialogue_;
};

}  // namespace serpiente
