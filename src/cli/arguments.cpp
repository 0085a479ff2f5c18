#include "cli/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <limits>

#include "app/text/translation.hpp"
#include "bots/arena/arena.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/game_options.hpp"
#include "cli/options.hpp"
#include "cli/usage.hpp"
#include "core/error.hpp"
#include "formats/language_code.hpp"
#include "formats/recording.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

constexpr const char* examples = R"(Examples:
  serpiente                                     open the menu
  serpiente play --rules xsnake --speed 7       go straight to a game
  serpiente play --size 17x15 --goal 25         a sprint to 25 apples
  serpiente play --twists walls,poison          add two rules to the game
  serpiente play --original conclase            a tutorial's game, as published
  serpiente play --practice --xray              see how the game works
  serpiente play --maze twin-gates --record best.replay
  serpiente replay best.replay                  watch it again
  serpiente play --ghost best.replay            race it
  serpiente replay best.replay --gif best.gif   make an animation of it
  serpiente verify best.replay                  confirm its score
  printf 'U\n.\nL\n' | serpiente sim --seed 1   play three steps through a pipe
  serpiente play --rivals 3 --maze bullring     take on three computer snakes
  serpiente play --bot 'python3 mine.py'        take on a bot of your own
  serpiente arena 'python3 mine.py' hard        match it against a rival
  serpiente serve                               hold rooms for online play
  serpiente join 'localhost:7373/#friday'       go into one, or make it
  serpiente solve --size 10x10 --games 100      measure the autopilot
  serpiente edit my.maze                        draw a maze of your own
  serpiente maze check my.maze
  serpiente backup mine.backup                  put all your files in one

'serpiente COMMAND --help' lists a command's options.)";

constexpr const char* sim_protocol =
    R"(Prints the state as one line of JSON, reads one line of commands, steps, and repeats.
A line has one letter for each player: U, R, D, L, or . to go straight on.

Example:
  printf 'U\n.\nL\n' | serpiente sim --rules pure --size 10x10 --seed 1)";

constexpr const char* arena_footer =
    R"(A BOT is one argument, with NAME= before it if you like:
  easy, normal, hard, autopilot, greedy    built in
  http://... or https://...                a Battlesnake server
  anything else                            a command, which is run with no shell

A command reads the lines of sim, in which "you" is its snake. While the status is running and
that snake is alive, it answers each with a line: U, R, D, L or '.', and perhaps a blank and a note.

Examples:
  serpiente arena old='python3 old.py' new='python3 new.py' --games 200 --record-dir games
  serpiente arena http://localhost:8000 easy normal hard --duels)";

/// Describes the command line to CLI11, and keeps what it reads.
class Parser {
public:
    Parser() {
        app_.allow_windows_style_options(false);
        app_.set_version_flag("--version", "serpiente " SERPIENTE_VERSION);
        app_.footer(examples);
        app_.require_subcommand(0, 1);
        app_.formatter_fn([](const CLI::App* app, const std::string&, CLI::AppFormatMode) {
            return help_text(*app);
        });
        add_display_options(app_);
        add_server_options(app_, "Where Host listens; the local network if not given");
        arguments_.command = run_menu;

        auto& play = command(app_, "play", "Go straight to a game", run_play);
        game_options_.add_game(play);
        game_options_.add_players(play);
        game_options_.add_bots(play, "--bot", "Seat a bot after the people; see 'help arena'",
                               "For each answer; most of a step, or 500 with no people");
        game_options_.add_preset_games(play);
        game_options_.add_modes(play);
        add_display_options(play);
        play.footer("Example:\n  serpiente play --maze five-rooms --speed 6 --record best.replay");

        auto& sim = command(app_, "sim", "Play through standard input and output", run_sim);
        game_options_.add_game(sim);
        game_options_.add_players(sim);
        game_options_.add_preset_games(sim);
        add_number(sim, "--games", "Play this many, seed after seed", arguments_.games, 1,
                   std::numeric_limits<int>::max());
        add_compact(sim);
        sim.footer(sim_protocol);

        add_arena();
        add_serve();
        add_join();
        add_solve();
        add_replay();

        auto& edit = command(app_, "edit", "Open the maze editor", run_edit);
        add_names(edit, "MAZE", "A maze's file, new or not, or its name or link")
            ->expected(0, 1)
            ->required(false);
        add_display_options(edit);

        auto& verify = command(app_, "verify", "Confirm the results of recordings", run_verify);
        add_names(verify, "FILE", "Recordings, or links to them");

        auto& scores = command(app_, "scores", "List finished games, the best first", run_scores);
        scores.add_flag("--json", arguments_.json, "Print an array of JSON objects");

        auto& backup =
            command(app_, "backup", "Save all your games, mazes and settings", run_backup);
        add_names(backup, "FILE", "The file to write, or to replace")->expected(1);
        auto& restore = command(app_, "restore", "Add what a backup has and you lack", run_restore);
        add_names(restore, "FILE", "A backup, from here or from the browser")->expected(1);

        auto& theme = group("theme", "Make a theme of your own");
        auto& make = command(theme, "export", "Write a theme to start from", run_theme_export);
        add_names(make, "DIR", "The folder to write it in")->expected(1);
        add_word(make, "--from", "pixel|xsnake",
                 "One sheet, as if not given, or a file for each sprite",
                 arguments_.theme_to_export);

        auto& maze = group("maze", "List, show or check mazes");
        command(maze, "list", "List the mazes, the easiest first", run_maze_list);
        auto& show = command(maze, "show", "Print a maze", run_maze_show);
        add_names(show, "MAZE", "A maze's name, file or link")->expected(1);
        add_link(show, "Print a link to this site that holds the maze");
        auto& check = command(maze, "check", "Find mistakes in mazes", run_maze_check);
        add_names(check, "MAZE", "Mazes' names or files");

        app_.add_subcommand("help", "Print this help, or a command's")
            ->footer("")
            ->add_option("COMMAND", help_topic_, "A command");
    }

    std::variant<Arguments, Exit> parse(int count, const char* const* words) {
        try {
            app_.parse(count, words);
            if (app_.got_subcommand("help")) return print_help();
            game_options_.finish(last_command());
            return arguments_;
        } catch (const CLI::Success& request) {
            app_.exit(request);
            return Exit::success;
        } catch (const CLI::ParseError& error) {
            print_error(fmt::format("{}{}\nTry '{} --help'.", printable(error.what()),
                                    commands_expected(), full_name(last_command())));
            return Exit::bad_usage;
        }
    }

    [[nodiscard]] const CLI::App& program() const { return app_; }

private:
    CLI::App& command(CLI::App& parent, const char* name, const char* summary,
                      Exit (*run)(const Arguments&)) {
        return *parent.add_subcommand(name, summary)->footer("")->callback([this, run] {
            arguments_.command = run;
        });
    }

    CLI::App& group(const char* name, const char* summary) {
        return *app_.add_subcommand(name, summary)->footer("")->require_subcommand(1);
    }

    CLI::Option* add_names(CLI::App& app, const char* kind, const char* summary) {
        return app.add_option(kind, arguments_.names, summary)->required();
    }

    void add_compact(CLI::App& app) {
        app.add_flag("--compact", arguments_.compact, "Give each snake's ends, and not its body");
    }

    void add_jobs_and_json(CLI::App& app) {
        add_number(app, "--jobs", "Games at once; one for each core if not given", arguments_.jobs,
                   1, 1024);
        app.add_flag("--json", arguments_.json, "Print one JSON object");
    }

    void add_arena() {
        auto& arena =
            command(app_, "arena", "Play bots against each other, and rate them", run_arena);
        game_options_.add_game(arena, "The rule set; classic, or battlesnake with a server");
        arena.get_option("--step-limit")
            ->description("End each game after this many; 10000 if not given");
        game_options_.add_rivals(arena);
        game_options_.add_preset_games(arena);
        game_options_
            .add_bots(arena, "BOT", "A built-in player, a server's address or a command",
                      "For each answer; 500 if not given")
            ->required();
        add_number(arena, "--games", "How many, or how many for each pair; 20 if not given",
                   arguments_.games, 1, Arena::max_games);
        arena.add_flag("--duels", arguments_.duels, "Play every pair, and not all at once");
        add_path(arena, "--record-dir", "Record every game in this folder",
                 arguments_.record_folder)
            ->type_name("DIR");
        add_jobs_and_json(arena);
        arena.footer(arena_footer);
    }

    void add_server_options(CLI::App& app, const char* listen_summary) {
        add_text(app, "--listen", "HOST:PORT", listen_summary, [this](const std::string& text) {
            try {
                arguments_.listen = parse_listen_address(text);
            } catch (const Error& error) {
                throw CLI::ValidationError("--listen", error.what());
            }
        });
        add_path(app, "--site", "The game for browsers; the installed one if not given",
                 arguments_.site)
            ->type_name("DIR");
    }

    void add_serve() {
        auto& serve =
            command(app_, "serve", "Hold rooms for online play, with no display", run_serve);
        add_server_options(serve, "Port 0 picks one; 127.0.0.1:7373 if not given");
        serve.footer(
            "The first line of output is the server's address.\n\n"
            "Example:\n  serpiente serve --listen 0.0.0.0:7373");
    }

    void add_join() {
        auto& join = command(app_, "join", "Go into a room online, or make it", run_join);
        add_names(join, "URL", "ADDRESS/#NAME, or only the address for a new room")->expected(1);
        game_options_.add_game(join);
        add_number(join, "--players", "Seats for people and bots; 1 with --bot, or else all",
                   arguments_.seats, 1, max_snakes);
        game_options_.add_rivals(join);
        join.add_flag("--race", arguments_.race, "Give each a board, and race to --goal or 25");
        game_options_
            .add_bots(join, "--bot", "Play one round with no display; see 'help arena'",
                      "For each answer; 500 if not given")
            ->expected(1);
        add_path(join, "--record", "Record each round, replacing this file", arguments_.record);
        add_display_options(join);
        join.footer(
            "The game's options count only if the room is new. A room that a bot makes starts "
            "when\n"
            "its seats are taken.\n\n"
            "Examples:\n  serpiente join 'http://192.168.1.5:7373/#k7mq-x3vd-9fha'\n"
            "  serpiente join 'localhost:7373/#duel' --players 2 --bot 'python3 mine.py'");
    }

    void add_solve() {
        auto& solve = command(app_, "solve", "Measure the autopilot over many seeds", run_solve);
        solve.preparse_callback([this](std::size_t) { arguments_.game.rules = "pure"; });
        game_options_.add_game(solve, "The rule set; pure if not given");
        add_number(solve, "--games", "How many seeds to play; 10 if not given", arguments_.games, 1,
                   10'000'000);
        add_jobs_and_json(solve);
        solve.footer("Example:\n  serpiente solve --size 20x20 --seed 1 --games 200");

        // These options are hidden, and are accepted only so that the error can give advice.
        solve.option_defaults()->group("");
        game_options_.add_players(solve);
        solve.parse_complete_callback([this] {
            const GameChoice& game = arguments_.game;
            if (game.players == 1 && game.rivals == 0 && arguments_.record.empty()) return;
            throw CLI::ValidationError(
                "solve plays one snake and records nothing; for --players, --rivals or --record, "
                "use 'sim --autopilot'");
        });
    }

    void add_replay() {
        auto& replay = command(app_, "replay", "Show a recorded game", run_replay);
        add_names(replay, "FILE", "A recording, or a link to one")->expected(1);
        replay.add_flag("--json", arguments_.json, "Print the lines that sim printed");
        add_compact(replay);
        add_link(replay, "Print a link to this site that holds the game");
        add_path(replay, "--screenshot", "Save a PNG; needs no display", arguments_.screenshot);
        add_number(replay, "--step", "Only this step; a screenshot is of the last if not given",
                   arguments_.step, 0, max_recorded_steps);
        add_path(replay, "--gif", "Save an animation of up to a minute", arguments_.gif);
        add_number(replay, "--from", "The animation's first step", arguments_.from, 0,
                   max_recorded_steps);
        add_number(replay, "--to", "The animation's last step", arguments_.to, 0,
                   max_recorded_steps);
        add_display_options(replay);
        replay.footer(
            "Example:\n  serpiente replay best.replay --gif best.gif --from 100 --to 180");

        replay.parse_complete_callback([this, &replay] {
            refuse_together(replay, "--screenshot", {"--json"});
            if (arguments_.compact && !arguments_.json)
                throw CLI::RequiresError("--compact", "--json");
            refuse_together(replay, "--link", {"--json", "--screenshot", "--step"});
            refuse_together(replay, "--gif",
                            {"--json", "--screenshot", "--step", "--link", "--xray"});
            for (const char* end : {"--from", "--to"}) {
                if (replay.count(end) > 0 && arguments_.gif.empty())
                    throw CLI::RequiresError(end, "--gif");
            }
            if (arguments_.to && arguments_.from > arguments_.to)
                throw CLI::ValidationError("--from comes after --to");
        });
    }

    void add_link(CLI::App& app, const char* summary) {
        add_text(app, "--link", "BASE_URL", summary,
                 [this](const std::string& base) { arguments_.link = base; });
    }

    void add_display_options(CLI::App& app) {
        add_text(app, "--theme", "THEME",
                 "garden, night, pixel, lcd, contrast, xsnake, or your own",
                 [this](const std::string& name) { arguments_.theme = name; });
        const std::string languages = fmt::to_string(fmt::join(language_codes(), "|"));
        add_text(app, "--lang", languages.c_str(), "The language",
                 [this, languages](const std::string& locale) {
                     arguments_.language = find_language(locale, language_codes());
                     if (!arguments_.language)
                         throw CLI::ValidationError(
                             "--lang",
                             fmt::format("{} is not one of {}", in_quotes(locale), languages));
                 });
        app.add_flag("--terminal", arguments_.terminal, "Play in the terminal");
        app.add_flag("--fullscreen", arguments_.fullscreen, "Fill the screen");
        app.add_flag("--mute", arguments_.mute, "Play no sound");
        app.add_flag("--xray", arguments_.xray, "Lay the game's workings over the board");
    }

    /// `help play` is `play --help`.
    std::variant<Arguments, Exit> print_help() {
        std::vector<const char*> words{"serpiente"};
        for (const std::string& word : help_topic_) words.push_back(word.c_str());
        words.push_back("--help");
        return parse_arguments(static_cast<int>(words.size()), words.data());
    }

    /// The last command that was recognised, or the program itself.
    [[nodiscard]] const CLI::App& last_command() const {
        const CLI::App* app = &app_;
        while (!app->get_subcommands().empty()) app = app->get_subcommands().front();
        return *app;
    }

    /// The end of an error message that lists the commands that could come next, if any could.
    [[nodiscard]] std::string commands_expected() const {
        std::vector<std::string> names;
        for (const CLI::App* next : last_command().get_subcommands({}))
            names.push_back(next->get_name());
        return names.empty() ? "" : fmt::format("; the commands are {}", fmt::join(names, ", "));
    }

    CLI::App app_{
        "Serpiente, a game of Snake. With no command, it opens the menu, a file or a link.",
        "serpiente"};
    Arguments arguments_;
    GameOptions game_options_{arguments_};
    std::vector<std::string> help_topic_;
};

}  // namespace

std::variant<Arguments, Exit> parse_arguments(int count, const char* const* words) {
    // Describing every command to CLI11 takes a millisecond, which the usual start is spared.
    if (count == 1) return Arguments{.command = run_menu};

    // The build calls --manual, and the shells call --complete with an unfinished command line.
    const std::string_view first = count > 1 ? words[1] : "";
    if (first == "--manual") {
        print(manual_sections(Parser().program()));
    } else if (first == "--complete") {
        print(completions(Parser().program(), {words + 2, words + count}));
    } else {
        return Parser().parse(count, words);
    }
    return Exit::success;
}

}  // namespace serpiente
