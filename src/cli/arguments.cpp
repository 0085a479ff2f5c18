#include "cli/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <limits>

#include "app/modes/original.hpp"
#include "app/text/translation.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/usage.hpp"
#include "core/error.hpp"
#include "formats/language_code.hpp"
#include "formats/recording.hpp"
#include "formats/text.hpp"
#include "formats/twist_list.hpp"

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
  printf 'U\n.\nL\n' | serpiente sim --seed 1   play three steps as a bot would
  serpiente play --rivals 3 --maze bullring     take on three computer snakes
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

/// Throws if `option` was given with any of the `others`.
void refuse_together(const CLI::App& command, const char* option,
                     std::initializer_list<const char*> others) {
    for (const char* other : others) {
        if (command.count(option) > 0 && command.count(other) > 0)
            throw CLI::ExcludesError(option, other);
    }
}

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
        arguments_.command = run_menu;

        auto& play = command(app_, "play", "Go straight to a game", run_play);
        add_game_options(play);
        add_snake_options(play);
        add_modes(play);
        add_display_options(play);
        play.footer("Example:\n  serpiente play --maze five-rooms --speed 6 --record best.replay");

        auto& sim = command(app_, "sim", "Play through standard input and output", run_sim);
        add_game_options(sim);
        add_snake_options(sim);
        sim.footer(sim_protocol);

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
            read_size();
            check_snakes();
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

    static CLI::Option* add_text(CLI::App& app, const char* name, const char* kind,
                                 const char* summary,
                                 const std::function<void(const std::string&)>& take) {
        return app.add_option_function<std::string>(name, take, summary)->type_name(kind);
    }

    static CLI::Option* add_path(CLI::App& app, const char* name, const char* summary,
                                 std::string& target) {
        return add_text(app, name, "FILE", summary, [&target, name](const std::string& path) {
            if (path.empty()) throw CLI::ValidationError(name, "the file's name is empty");
            target = path;
        });
    }

    /// Numbers are plain decimal: CLI11's own reader takes 010 for eight and wraps -1 around.
    template <typename Number>
    static CLI::Option* add_number(CLI::App& app, const char* name, const char* summary,
                                   auto& target, Number least, Number most) {
        return add_text(app, name, "N", summary,
                        [&target, name, least, most](const std::string& text) {
                            const auto number = parse_number<Number>(text);
                            if (!number || *number < least || *number > most) {
                                throw CLI::ValidationError(
                                    name, fmt::format("{} is not a whole number from {} to {}",
                                                      in_quotes(text), least, most));
                            }
                            target = Number{*number};
                        });
    }

    static void add_word(CLI::App& app, const char* name, const char* words, const char* summary,
                         auto& target) {
        add_text(app, name, words, summary, [&target, name, words](const std::string& text) {
            if (std::ranges::count(split(words, '|'), lower_case(text)) == 0) {
                throw CLI::ValidationError(
                    name, fmt::format("{} is not one of {}", in_quotes(text), words));
            }
            target = lower_case(text);
        });
    }

    void add_game_options(CLI::App& app,
                          const char* rules_summary = "The rule set; classic if not given") {
        GameChoice& game = arguments_.game;
        add_word(app, "--rules", "classic|xsnake|pure|conclase", rules_summary, game.rules);
        add_text(app, "--maze", "MAZE", "A file, a link, or a name from 'serpiente maze list'",
                 [&](const std::string& name) { game.maze = name; });
        add_text(app, "--size", "WxH", "An empty field of this much floor, 4x4 to 510x510",
                 [this](const std::string& size) { size_ = size; });
        app.add_flag("--wrap", game.wrap, "Remove the outer wall, so that the edges wrap");
        add_number(app, "--speed", "The speed level, 1 to 9", game.speed, 1, max_speed);
        add_number<std::uint64_t>(app, "--seed", "Decides the food; random if not given", game.seed,
                                  0, std::numeric_limits<std::uint64_t>::max());
        add_number(app, "--foods", "How many foods are out at once", game.foods, 1, max_foods);
        add_number(app, "--growth", "Cells gained for each food", game.growth, 1, max_growth);
        add_text(app, "--goal", "N|all", "Race to this many foods, or to a full board",
                 [&](const std::string& text) {
                     const auto goal = parse_goal(text);
                     if (!goal) {
                         throw CLI::ValidationError(
                             "--goal",
                             in_quotes(text) + " is not 'all' or a whole number from 1 up");
                     }
                     game.goal = *goal;
                 });
        add_text(app, "--twists", "TWISTS", "Extra rules, such as walls,poison",
                 [&](const std::string& text) {
                     try {
                         game.twists =
                             parse_compatible_twists(format_twists(game.twists) + ',' + text);
                     } catch (const Error& error) {
                         throw CLI::ValidationError("--twists", error.what());
                     }
                 })
            ->trigger_on_parse();  // Each use adds to those before it.
    }

    void add_snake_options(CLI::App& app) {
        GameChoice& game = arguments_.game;
        add_number(app, "--players", "Snakes that people or bots steer, up to 6", game.players, 0,
                   max_snakes);
        add_number(app, "--rivals", "Computer snakes, after the players", game.rivals, 0,
                   max_snakes);
        add_word(app, "--strength", "easy|normal|hard", "Of the rivals; normal if not given",
                 game.strength);
        app.add_flag("--autopilot", game.autopilot, "Let the computer drive the first snake");
        add_path(app, "--record", "Record the game, replacing this file", arguments_.record);
    }

    void add_solve() {
        auto& solve = command(app_, "solve", "Measure the autopilot over many seeds", run_solve);
        solve.preparse_callback([this](std::size_t) { arguments_.game.rules = "pure"; });
        add_game_options(solve, "The rule set; pure if not given");
        add_number(solve, "--games", "How many seeds to play; 10 if not given", arguments_.games, 1,
                   10'000'000);
        add_number(solve, "--jobs", "Games at once; one for each core if not given",
                   arguments_.jobs, 1, 1024);
        solve.add_flag("--json", arguments_.json, "Print one JSON object");
        solve.footer("Example:\n  serpiente solve --size 20x20 --seed 1 --games 200");

        // These options are hidden, and are accepted only so that the error can give advice.
        solve.option_defaults()->group("");
        add_snake_options(solve);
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
        add_link(replay, "Print a link to this site that holds the game");
        add_path(replay, "--screenshot", "Save a PNG; needs no display", arguments_.screenshot);
        add_number(replay, "--step", "Show this step; a screenshot is of the last if not given",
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
            refuse_together(replay, "--step", {"--json"});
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

    void add_modes(CLI::App& play) {
        play.add_flag("--practice", arguments_.practice, "Allow rewinding");
        play.add_flag("--daily", arguments_.daily, "Play today's challenge");
        add_path(play, "--ghost", "Race this recording, or a link to one", arguments_.ghost);
        add_word(play, "--original", "conclase|xsnake",
                 "Play a tutorial's game as it was published", arguments_.game.rules);
        add_number<std::size_t>(play, "--difficulty",
                                "Chooses the maze of --original conclase, 0 to 5", difficulty_, 0,
                                mazes_by_difficulty.size() - 1);
        play.parse_complete_callback([this, &play] {
            // Each of these decides the game, so few options or none may change it.
            for (const char* mode : {"--daily", "--ghost", "--original"}) {
                refuse_together(play, mode,
                                {"--rules", "--size", "--wrap", "--foods", "--growth", "--goal",
                                 "--twists", "--players", "--rivals", "--autopilot", "--practice"});
            }
            for (const char* mode : {"--daily", "--ghost"})
                refuse_together(play, mode, {"--maze", "--speed", "--seed", "--original"});
            refuse_together(play, "--ghost", {"--daily"});
            read_original(play);
        });
    }

    void read_original(const CLI::App& play) {
        arguments_.original = play.count("--original") > 0;
        const bool has_choices =
            arguments_.original && original_of(arguments_.game.rules).has_choices;
        if (arguments_.original && !has_choices &&
            play.count("--maze") + play.count("--speed") > 0) {
            throw CLI::ValidationError(
                "--original xsnake has one field and one speed; for others, use --rules xsnake");
        }
        if (!difficulty_) return;
        if (!has_choices) throw CLI::RequiresError("--difficulty", "--original conclase");
        refuse_together(play, "--difficulty", {"--maze"});
        arguments_.game.maze = mazes_by_difficulty.at(*difficulty_);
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

    /// The largest size depends on --wrap, so it is read after all the options.
    void read_size() {
        if (!size_) return;
        if (app_.get_subcommands().front()->count("--maze") > 0) {
            throw CLI::ExcludesError("--size", "--maze");
        }
        arguments_.game.size = parse_field_size(*size_, arguments_.game.wrap);
        if (arguments_.game.size) return;
        throw CLI::ValidationError(
            "--size", in_quotes(*size_) + " is not WxH from 4x4 to 510x510 (512x512 with --wrap)");
    }

    void check_snakes() const {
        const int snakes = arguments_.game.players + arguments_.game.rivals;
        if (snakes >= 1 && snakes <= max_snakes) return;
        throw CLI::ValidationError(fmt::format(
            "--players and --rivals make {} snakes; a game has from 1 to {}", snakes, max_snakes));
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
    std::optional<std::string> size_;
    std::optional<std::size_t> difficulty_;
    std::vector<std::string> help_topic_;
};

}  // namespace

std::variant<Arguments, Exit> parse_arguments(int count, const char* const* words) {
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
