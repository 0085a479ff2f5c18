#include "cli/game_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "app/modes/original.hpp"
#include "bots/arena/arena.hpp"
#include "cli/options.hpp"
#include "core/error.hpp"
#include "formats/recording.hpp"
#include "formats/twist_list.hpp"

namespace serpiente {
namespace {

/// A person plays a set game just as it is set. A bot may try it with other seeds, or a limit.
void check_play_without_bots(const CLI::App& play) {
    for (const char* mode : {"--daily", "--ghost", "--original"})
        refuse_together(play, mode, {"--players", "--autopilot", "--step-limit"});
    for (const char* mode : {"--daily", "--ghost"}) refuse_together(play, mode, {"--seed"});
    for (const char* option : {"--level", "--timeout", "--compact"}) {
        if (is_given(play, option)) throw CLI::RequiresError(option, "--bot");
    }
}

}  // namespace

void GameOptions::add_game(CLI::App& app, const char* rules_summary) {
    GameChoice& game = arguments_.game;
    add_word(app, "--rules", rule_set_names('|'), rules_summary, game.rules);
    add_text(app, "--maze", "MAZE", "A file, a link, or a name from 'serpiente maze list'",
             [&](const std::string& name) { game.maze = name; });
    add_text(app, "--size", "WxH", "An empty field of this much floor, 4x4 to 510x510",
             [this](const std::string& size) { size_ = size; });
    app.add_flag("--wrap", game.wrap, "Remove the outer wall, so that the edges wrap");
    add_number(app, "--speed", "The speed level, 1 to 9", game.speed, 1, max_speed);
    add_number<std::uint64_t>(app, "--seed", "Decides the food; random if not given", game.seed, 0,
                              std::numeric_limits<std::uint64_t>::max());
    add_number(app, "--foods", "How many foods are out at once", game.foods, 1, max_foods);
    add_number(app, "--growth", "Cells gained for each food", game.growth, 1, max_growth);
    add_text(app, "--goal", "N|all", "Race to this many foods, or to a full board",
             [&](const std::string& text) {
                 const auto goal = parse_goal(text);
                 if (!goal) {
                     throw CLI::ValidationError(
                         "--goal", in_quotes(text) + " is not 'all' or a whole number from 1 up");
                 }
                 game.goal = *goal;
             });
    add_text(app, "--twists", "TWISTS", "Extra rules, such as walls,poison",
             [&](const std::string& text) {
                 try {
                     game.twists = parse_compatible_twists(format_twists(game.twists) + ',' + text);
                 } catch (const Error& error) {
                     throw CLI::ValidationError("--twists", error.what());
                 }
             })
        ->trigger_on_parse();  // Each use adds to those before it.
    add_number(app, "--step-limit", "End the game after this many steps", game.step_limit, 1,
               max_recorded_steps);
}

void GameOptions::add_players(CLI::App& app) {
    GameChoice& game = arguments_.game;
    add_number(app, "--players", "Snakes that people or bots steer, up to 6", game.players, 0,
               max_snakes);
    add_rivals(app);
    app.add_flag("--autopilot", game.autopilot, "Let the computer drive the first snake");
    add_path(app, "--record", "Record the game, replacing this file", arguments_.record);
}

void GameOptions::add_rivals(CLI::App& app) {
    GameChoice& game = arguments_.game;
    add_number(app, "--rivals", "Computer snakes, after the players", game.rivals, 0, max_snakes);
    add_word(app, "--strength", "easy|normal|hard", "Of the rivals; normal if not given",
             game.strength);
}

void GameOptions::add_preset_games(CLI::App& app) {
    app.add_flag("--daily", arguments_.daily, "Play today's challenge");
    add_text(app, "--level", "LEVEL", "Give a bot a level of the campaign, by name or number",
             [this](const std::string& name) { arguments_.level = name; });
}

void GameOptions::add_modes(CLI::App& play) {
    play.add_flag("--practice", arguments_.practice, "Allow rewinding");
    add_path(play, "--ghost", "Race this recording, or a link to one", arguments_.ghost);
    add_word(play, "--original", "conclase|xsnake", "Play a tutorial's game as it was published",
             arguments_.game.rules);
    add_number<std::size_t>(play, "--difficulty", "Chooses the maze of --original conclase, 0 to 5",
                            difficulty_, 0, mazes_by_difficulty.size() - 1);
}

CLI::Option* GameOptions::add_bots(CLI::App& app, const char* name, const char* summary,
                                   const char* timeout_summary) {
    constexpr int an_hour = 3'600'000;
    CLI::Option* bots = app.add_option(name, bots_, summary)->type_name("BOT");
    add_number(app, "--timeout", timeout_summary, arguments_.timeout_ms, 1, an_hour)
        ->type_name("MS");
    app.add_flag("--compact", arguments_.compact, "Send commands the lines of sim --compact");
    return bots;
}

void GameOptions::finish(const CLI::App& command) {
    // Each of these decides the game, so few options or none may change it.
    for (const char* mode : {"--daily", "--level", "--ghost", "--original"}) {
        refuse_together(command, mode,
                        {"--rules", "--size", "--wrap", "--foods", "--growth", "--goal", "--twists",
                         "--rivals", "--practice"});
    }
    for (const char* mode : {"--daily", "--level", "--ghost"})
        refuse_together(command, mode, {"--maze", "--speed", "--original"});
    refuse_together(command, "--ghost", {"--daily", "--level"});
    refuse_together(command, "--level", {"--daily"});
    refuse_together(command, "--bot", {"--ghost", "--original", "--practice", "--autopilot"});

    if (command.get_name() == "play") {
        if (bots_.empty()) check_play_without_bots(command);
        read_original(command);
    }
    read_size(command);
    read_bots(command);
    if (command.get_name() == "join") read_seats(command);
    check_snakes();
}

/// In a room, a bot takes one of the players' seats.
void GameOptions::read_seats(const CLI::App& join) {
    if (bots_.size() > 1) throw CLI::ValidationError("join takes one --bot");
    for (const char* option : {"--timeout", "--compact"}) {
        if (bots_.empty() && is_given(join, option)) throw CLI::RequiresError(option, "--bot");
    }
    arguments_.game.bots = 0;
    arguments_.game.players = arguments_.seats.value_or(1);
}

void GameOptions::read_original(const CLI::App& play) {
    arguments_.original = play.count("--original") > 0;
    const bool has_choices = arguments_.original && original_of(arguments_.game.rules).has_choices;
    if (arguments_.original && !has_choices && play.count("--maze") + play.count("--speed") > 0) {
        throw CLI::ValidationError(
            "--original xsnake has one field and one speed; for others, use --rules xsnake");
    }
    if (!difficulty_) return;
    if (!has_choices) throw CLI::RequiresError("--difficulty", "--original conclase");
    refuse_together(play, "--difficulty", {"--maze"});
    arguments_.game.maze = mazes_by_difficulty.at(*difficulty_);
}

/// The largest size depends on --wrap, so it is read after all the options.
void GameOptions::read_size(const CLI::App& command) {
    if (!size_) return;
    refuse_together(command, "--size", {"--maze"});
    arguments_.game.size = parse_field_size(*size_, arguments_.game.wrap);
    if (arguments_.game.size) return;
    throw CLI::ValidationError(
        "--size", in_quotes(*size_) + " is not WxH from 4x4 to 510x510 (512x512 with --wrap)");
}

void GameOptions::read_bots(const CLI::App& command) {
    if (bots_.empty()) return;
    if (bots_.size() > Arena::max_bots)
        throw CLI::ValidationError(fmt::format("there can be at most {} bots", Arena::max_bots));
    try {
        arguments_.bots = parse_bot_specs(bots_);
    } catch (const Error& error) {
        throw CLI::ValidationError(error.what());
    }
    if (arguments_.duels && bots_.size() < 2)
        throw CLI::ValidationError("--duels needs at least two bots");

    GameChoice& game = arguments_.game;
    game.bots = arguments_.duels ? 2 : static_cast<int>(bots_.size());
    const bool is_preset = arguments_.daily || arguments_.level;
    if (command.get_name() == "arena" || (is_preset && !is_given(command, "--players")))
        game.players = 0;

    // A server assumes Battlesnake's rules, and those take no twists.
    const bool has_server =
        std::ranges::count(arguments_.bots, BotSpec::Kind::server, &BotSpec::kind) > 0;
    if (has_server && !is_given(command, "--rules") && game.twists.empty())
        game.rules = battlesnake_rules.name;
}

void GameOptions::check_snakes() const {
    const GameChoice& game = arguments_.game;
    if ((arguments_.daily || arguments_.level) && game.snakes() != 1)
        throw CLI::ValidationError("--daily and --level are for one player or one bot");
    if (game.snakes() >= 1 && game.snakes() <= max_snakes) return;
    const char* advice = game.players == 0 && game.bots > max_snakes
                             ? ", but 'arena --duels' plays bots in pairs"
                             : "";
    throw CLI::ValidationError(
        fmt::format("{} make {} snakes; a game has from 1 to {}{}",
                    game.bots == 0 ? "--players and --rivals" : "the players, bots and rivals",
                    game.snakes(), max_snakes, advice));
}

}  // namespace serpiente
