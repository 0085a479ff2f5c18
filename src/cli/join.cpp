#include <fmt/format.h>

#include "app/screens/online/online.hpp"
#include "cli/commands.hpp"
#include "cli/join_with_bot.hpp"
#include "cli/show.hpp"
#include "formats/enum_names.hpp"
#include "formats/text.hpp"
#include "ipc/web_address.hpp"
#include "store/last_room.hpp"

namespace serpiente {
namespace {

/// An address alone asks for a new room.
net::RoomLink read_link(const std::string& text) {
    const bool names_room = text.find('#') != std::string::npos;
    const auto link = net::parse_room_link(names_room ? text : text + '#' + net::made_up_name());
    if (!link) {
        throw Error(fmt::format(
            "{} is not a room's link, such as http://192.168.1.5:7373/#friday; a name has up to {} "
            "letters, digits, '-' and '_', and is not g or m with a number",
            in_quotes(text), net::max_room_name_length));
    }
    parse_web_address(link->site);  // It throws if the address is a bad one.
    return *link;
}

/// With no options for the game, a room has the lobby's usual ones. With any, it has the game that
/// `play` would.
net::RoomChoices chosen_room(const Arguments& arguments) {
    const GameChoice& game = arguments.game;
    const bool has_bot = !arguments.bots.empty();
    net::RoomChoices room{.match = {.rivals = std::vector(static_cast<std::size_t>(game.rivals),
                                                          parse_strength(game.strength)),
                                    .speed = game.speed,
                                    .twists = game.twists,
                                    .rule_set = find_rule_set(game.rules)},
                          .arena = net::RoomArena::of(find_maze(game.maze, Folders::of_user())),
                          .separate_boards = arguments.race,
                          .seats = arguments.seats.value_or(has_bot ? 1 : max_snakes - game.rivals),
                          .starts_when_full = has_bot,
                          .goal = game.goal,
                          .size = game.size,
                          .wrap = game.wrap,
                          .seed = game.seed,
                          .step_limit = game.step_limit};
    if (has_bot) room.match.wins_needed = 1;
    if (has_bot || game != GameChoice{.players = game.players}) {
        room.foods = game.foods.value_or(room.match.rule_set->rules.foods);
        room.growth = game.growth.value_or(room.match.rule_set->rules.growth);
    }
    // This throws if the game cannot be played, which is better known now than when all have come.
    const int people = has_bot ? room.seats : std::min(room.seats, 2);
    [[maybe_unused]] const GameHeader trial = room.plan(people);
    return room;
}

}  // namespace

Exit run_join(const Arguments& arguments) {
    RoomRequest request{read_link(arguments.names.front()), chosen_room(arguments),
                        net::made_up_name()};
    if (!arguments.record.empty()) {
        const bool existed = path_exists(arguments.record);
        const OutputFile writable(arguments.record, OutputFile::Mode::append);
        if (!existed) delete_file(arguments.record);
        request.record = std::make_shared<RecordPaths>(arguments.record);
    }
    if (!arguments.bots.empty()) return join_with_bot(request, arguments);

    return show(arguments, [&](Context& context) {
        const Folders& folders = context.storage.folders;
        request.key = key_for_room(folders, request.link.text(), request.key);
        return room_screen(context, request, list_mazes(folders).mazes);
    });
}

}  // namespace serpiente
