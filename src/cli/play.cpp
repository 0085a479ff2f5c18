#include <fmt/format.h>

#include "app/screens/screens.hpp"
#include "bots/make_bot.hpp"
#include "cli/chosen_game.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/held_errors.hpp"
#include "cli/show.hpp"
#include "core/error.hpp"
#include "formats/recorder.hpp"
#include "formats/text.hpp"
#include "frontend/clock.hpp"

namespace serpiente {
namespace {

PlayRequest choose_game(const Arguments& arguments) {
    if (!arguments.ghost.empty()) return race_against(verify(load_recording(arguments.ghost)));

    PlayRequest request{.header = chosen_game(arguments, StartPlaces::fair),
                        .keeps_seed = arguments.game.seed || arguments.daily || arguments.level};
    if (arguments.practice) request.header.mode = Mode::practice;
    if (arguments.original) request.header.mode = Mode::original;
    request.keeps_theme = arguments.theme.has_value();
    return request;
}

/// People are never kept waiting unless they ask for that, so their bots must answer within a step.
std::chrono::milliseconds usual_timeout(const GameHeader& header) {
    return header.people() > 0 ? header.setup.rules.step_ms * 1ms * 9 / 10
                               : BotOptions::usual_timeout;
}

void start_bots(PlayRequest& request, const Arguments& arguments) {
    GameHeader& header = request.header;
    const BotOptions options{
        arguments.timeout_ms ? *arguments.timeout_ms * 1ms : usual_timeout(header),
        arguments.compact};
    for (const BotSpec& spec : arguments.bots) {
        header.bots.at(request.bots.size()) = spec.name;
        request.bots.push_back(make_bot(spec, options));
        header.has_notes |= request.bots.back()->can_speak();
    }
}

/// Throws unless the game can be recorded there. That is better known now than after a good game.
void prepare_record(const Path& path, GameHeader header) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(path, absent)) {
        header.date = utc_now();
        return OutputFile(path, OutputFile::Mode::replace)
            .write(format_header(header) + Recorder(Game(header.setup)).take());
    }
    // What is there now is not replaced until the first step.
    const OutputFile writable(path, OutputFile::Mode::append);
}

void refuse_to_record_over(const Path& file, std::string_view use, const Arguments& arguments) {
    std::error_code absent;
    if (!std::filesystem::equivalent(file, arguments.record, absent)) return;
    throw Error(located(
        arguments.record, 0,
        fmt::format("this is the {}, and --record would replace it; record in another file", use)));
}

}  // namespace

Exit run_menu(const Arguments& arguments) { return show(arguments, title_screen); }

Exit run_play(const Arguments& arguments) {
    refuse_to_record_over(arguments.ghost, "ghost", arguments);
    refuse_to_record_over(arguments.game.maze, "maze", arguments);
    std::optional<HeldErrors> bots_errors;
    if (!arguments.bots.empty() && shows_in_terminal(arguments)) bots_errors.emplace();
    PlayRequest request = choose_game(arguments);
    start_bots(request, arguments);
    if (!arguments.record.empty()) request.record = std::make_shared<RecordPaths>(arguments.record);
    const Exit status = show(arguments, [&](Context& context) {
        if (request.record) prepare_record(arguments.record, request.header);
        return play_screen(context, request);
    });
    // What a bot does wrong at the end of a game is shown in the next, and there is none now.
    for (const auto& bot : request.bots) {
        if (const auto fault = bot->take_fault_between_moves())
            print_error(bot->name() + ' ' + fault->details);
    }
    return status;
}

}  // namespace serpiente
