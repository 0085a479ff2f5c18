#include <fmt/format.h>

#include <cstdio>
#include <limits>
#include <utility>

#include "cli/chosen_game.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/interruption.hpp"
#include "core/error.hpp"
#include "formats/enum_names.hpp"
#include "formats/recorder.hpp"
#include "formats/state_json.hpp"
#include "formats/text.hpp"
#include "play/new_game.hpp"
#include "play/seats.hpp"
#include "store/files.hpp"
#include "store/record_paths.hpp"

namespace serpiente {
namespace {

/// The next line's letters, without blanks, or nothing at the end of the input. It gives up on a
/// line that is already far too long, so an endless one is refused too.
std::optional<std::string> read_letters() {
    constexpr std::size_t too_many = 32;
    std::string letters;
    int c = Interruption::received() ? EOF : std::getchar();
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
    RecordFile(const Path& path, const GameHeader& header, const Game& game) : recorder_(game) {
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

/// Plays one game, and returns whether it reached its end. `line` is the number of the next line of
/// input.
bool play_sim_game(const GameHeader& header, const Arguments& arguments, const Path& record,
                   int& line) {
    const int players = arguments.game.players;
    Game game(header.setup);
    Commands answers{};
    Seats seats(header);
    for (int player = int{header.autopilot}; player < players; ++player)
        seats.assign(snake_id(player), std::make_unique<ProgramSeat>(answers));
    RecordFile record_file(record, header, game);

    bool has_reader = true;
    try {
        for (;;) {
            has_reader = print(state_json(game, {.compact = arguments.compact}));
            const auto letters = has_reader && game.running() ? read_letters() : std::nullopt;
            if (!letters) break;
            answers = parse_commands(*letters, players, line);
            if (line < std::numeric_limits<int>::max()) ++line;
            game.step(seats.next_commands(game));
            record_file.record_step(game);
        }
    } catch (const Error&) {
        record_file.finish(game);
        throw;
    }
    record_file.finish(game);
    return has_reader && !game.running();
}

}  // namespace

Exit run_sim(const Arguments& arguments) {
    GameHeader header = chosen_game(arguments, StartPlaces::as_in_maze);
    RecordPaths records(arguments.record);
    // Ctrl+C and SIGTERM look like the end of the input, so that the recording is completed.
    Interruption::watch();

    int line = 1;
    for (int left = arguments.games.value_or(1); left > 0 && !Interruption::received(); --left) {
        if (!play_sim_game(header, arguments, arguments.record.empty() ? Path() : records.next(),
                           line))
            break;
        change_seed(header, header.setup.seed + 1);
    }
    return Exit::success;
}

}  // namespace serpiente
