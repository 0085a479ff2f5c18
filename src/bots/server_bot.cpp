#include "bots/server_bot.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bots/late_fault.hpp"
#include "formats/text.hpp"
#include "play/new_game.hpp"

namespace serpiente {
namespace {

/// The first request also pays for a connection, and may have to wake the server.
constexpr std::chrono::milliseconds time_to_greet = 5s;
/// A game that waited longer than this for the greeting would seem to have hung.
constexpr std::chrono::milliseconds wait_for_greeting = 500ms;
/// For each request that is left when the program is about to end.
constexpr std::chrono::milliseconds time_to_finish = 500ms;

/// A Battlesnake would have starved by then. Under other rules, the game could wait for hours.
constexpr int max_late_in_a_row = 100;

BotAnswer answer_of(const HttpReply& reply, std::chrono::milliseconds timeout) {
    const auto fault = [](BotFault::Kind kind, const std::string& details) {
        return BotAnswer{.fault = BotFault{kind, printable(details)}};
    };
    switch (reply.outcome) {
        using enum HttpReply::Outcome;
        case late:
            return {.fault = late_fault(timeout)};
        case unreachable:
            return fault(BotFault::Kind::unreachable, "could not be reached: " + reply.text);
        case malformed:
            return fault(BotFault::Kind::nonsense, "sent no whole HTTP reply: " + reply.text);
        case too_large:
            return fault(BotFault::Kind::flood, "sent a reply of more than 64 KiB");
        case answered:
            break;
    }
    if (reply.status == 200) return battlesnake_api::parse_move(reply.text);
    return fault(BotFault::Kind::nonsense,
                 fmt::format("answered /move with HTTP status {}", reply.status));
}

}  // namespace

ServerBot::ServerBot(const BotSpec& spec, BotOptions options)
    : OutsideBot(spec.name), client_(spec.address), match_{.timeout = options.timeout} {
    const auto customizations = std::make_shared<std::promise<battlesnake_api::Customizations>>();
    customizations_ = customizations->get_future();
    post_notification([this, customizations] {
        const HttpReply reply = client_.request("/", "", time_to_greet);
        customizations->set_value(battlesnake_api::parse_customizations(reply.text));
        return std::nullopt;
    });
    customizations_.wait_for(wait_for_greeting);
}

ServerBot::~ServerBot() {
    client_.limit_requests_to(time_to_finish);
    leave_unfinished_game();
    wait_for_all_posted();
}

void ServerBot::begin_game(const GameHeader& header, const Bots& bots, SnakeId snake) {
    leave_unfinished_game();
    snake_ = snake;
    bots_ = {};
    for (int seat = header.people(); const auto& bot : bots) bots_[snake_id(seat++)] = bot.get();
    // The id is random, so that a server cannot work out the seed from it.
    match_.id = fmt::format("{:016x}", random_seed());
    for (std::size_t i = 0; i < match_.players.size(); ++i)
        match_.players[i] = {i < header.players.size() ? header.players[i]
                                                       : fmt::format("Snake {}", i + 1)};
}

void ServerBot::show(const Game& game) {
    const Snake& snake = game.snake(snake_);
    if (game.running() && !snake.alive()) return;
    update_players(game);
    const std::string state = battlesnake_api::state(game, match_, snake_);
    unfinished_state_ = game.running() ? state : "";
    if (!game.running()) return announce("/end", state);

    if (game.steps() == 0) announce("/start", state);
    const Direction if_it_fails = snake.is_coiled() ? Direction::up : Direction::none;
    post_question([this, state, is_first = game.steps() == 0, if_it_fails] {
        return ask_for_move(state, is_first, if_it_fails);
    });
}

void ServerBot::update_players(const Game& game) {
    for (const Snake& snake : game.steered_snakes()) {
        const Bot* bot = bots_[snake.id];
        if (bot == nullptr) continue;
        battlesnake_api::Player& player = match_.players[snake.id];
        player.name = bot->name();
        const auto* server = dynamic_cast<const ServerBot*>(bot);
        if (server != nullptr && server->customizations_.wait_for(0s) == std::future_status::ready)
            player.customizations = server->customizations_.get();
        if (game.steps() == 0) continue;

        const BotAnswer& answer = bot->last_answer();
        const bool was_late = answer.fault && BotFault::is_lateness(answer.fault->kind);
        player.latency =
            was_late ? match_.timeout : floor<std::chrono::milliseconds>(answer.time.value_or(0s));
        player.shout = answer.note;
    }
}

/// The reply is ignored.
void ServerBot::announce(const char* path, std::string state) {
    post_notification([this, path, state = std::move(state)] {
        client_.request(path, state, match_.timeout);
        return std::nullopt;
    });
}

/// Servers keep what they know of a game until it ends.
void ServerBot::leave_unfinished_game() {
    if (!unfinished_state_.empty()) announce("/end", std::exchange(unfinished_state_, {}));
}

BotAnswer ServerBot::ask_for_move(const std::string& state, bool is_first, Direction if_it_fails) {
    if (is_first) late_in_a_row_ = 0;
    if (late_in_a_row_ == max_late_in_a_row) {
        return {.fault = BotFault{
                    BotFault::Kind::hung,
                    fmt::format("was late {} times in a row, and was not asked again in that game",
                                max_late_in_a_row)}};
    }

    const Deadline asked = Deadline::clock::now();
    const HttpReply reply = client_.request("/move", state, match_.timeout);
    BotAnswer answer = answer_of(reply, match_.timeout);
    if (reply.outcome == HttpReply::Outcome::answered) answer.time = Deadline::clock::now() - asked;
    late_in_a_row_ = reply.outcome == HttpReply::Outcome::late ? late_in_a_row_ + 1 : 0;
    if (answer.fault) answer.command = if_it_fails;
    return answer;
}

}  // namespace serpiente
