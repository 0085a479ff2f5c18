#include <fmt/format.h>

#include <csignal>
#include <cstdio>
#include <utility>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/system.hpp"
#include "core/error.hpp"
#include "formats/enum_names.hpp"
#include "formats/recorder.hpp"
#include "formats/state_json.hpp"
#include "frontend/clock.hpp"
#include "play/new_game.hpp"
#include "play/seats.hpp"
#include "store/files.hpp"
#include "store/maze_library.hpp"

namespace serpiente {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// The next line's letters, without blanks, or nothing at the end of the input. It gives up on a
/// line that is already far too long, so an endless one is refused too.
std::optional<std::string> read_letters() {
    constexpr std::size_t too_many = 32;
    std::string letters;
    int c = interrupted == 0 ? std::getchar() : EOF;
    if (c == EOF) return std::nullopt;
    for (; c != EOF && c != '\n' && letters.size() < too_many; c = std::getchar()) {
        if (c != ' ' && c != '\t' && c != '\r') letters += static_cast<char>(c);
    }
    return letters;
}

Commands parse_commands(std::string_view letters, int players, int line) {
    constexpr std::string_view byte_order_mark = "\uFEFF";
    if (line == 1 && letters.starts_with(byte_order_mark)) {
        letters.remove_prefix(byte_order_mark.size());
    }

    Commands commands{};
    for (std::size_t i = 0; i < letters.size(); ++i) {
        const auto command = parse_command(letters[i]);
        if (!command || std::cmp_equal(i, players)) {
            throw Error(located(
                "standard input", line,
                fmt::format("{} {}; a line has at most {} of U, R, D, L and '.', "
                            "one for each player",
                            in_quotes(letters),
                            command ? "has a letter too many" : "is not a command", players)));
        }
        commands.at(i) = *command;
    }
    return commands;
}

/// The `--record` file, if there is one.
class RecordFile {
public:
    RecordFile(const std::string& path, const GameHeader& header, const Game& game)
        : recorder_(game) {
        if (path.empty()) return;
        file_.emplace(path, OutputFile::Mode::replace);
        file_->write(format_header(header) + recorder_.take());
    }

    void record_step(const Game& game) {
        if (!file_) return;
        if (game.steps() == max_recorded_steps + 1) {
            print_error("the recording stops here, at its limit of 10,000,000 steps");
        }
        recorder_.record_step(game);
        file_->write(recorder_.take());
    }

    void finish(const Game& game) {
        if (!file_) return;
        recorder_.record_check(game);
        file_->write(recorder_.take());
    }

private:
    Recorder recorder_;
    std::optional<OutputFile> file_;
};

}  // namespace

Exit run_sim(const Arguments& arguments) {
    const GameChoice& choice = arguments.game;
    GameHeader header = plan_game(choice, find_maze(choice.maze, Folders::of_user()));
    header.date = utc_now();
    Game game(header.setup);
    Commands answers{};
    Seats seats(header);
    for (int player = int{header.autopilot}; player < choice.players; ++player)
        seats.assign(snake_id(player), std::make_unique<ProgramSeat>(answers));
    RecordFile record_file(arguments.record, header, game);
    // Ctrl+C and SIGTERM look like the end of the input, so that the recording is completed.
    os::on_interrupt([](int signal) { interrupted = signal; });

    try {
        while (print(state_json(game)) && game.running()) {
            const auto letters = read_letters();
            if (!letters) break;
            answers = parse_commands(*letters, choice.players, game.steps() + 1);
            game.step(seats.next_commands(game));
            record_file.record_step(game);
        }
    } catch (const Error&) {
        record_file.finish(game);
        throw;
    }
    record_file.finish(game);

    if (interrupted != 0) {
        std::signal(interrupted, SIG_DFL);
        std::raise(interrupted);
    }
    return Exit::success;
}

}  // namespace serpiente
