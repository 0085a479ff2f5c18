#include "formats/link_turns.hpp"

#include <map>
#include <vector>

#include "formats/enum_names.hpp"

namespace serpiente {
namespace {

/// What each snake's first turn is measured from.
constexpr Direction first_link_heading = Direction::right;

struct LinkTurn {
    int wait = 0;
    bool clockwise = true;
};

std::vector<LinkTurn> snake_turns(const Recording& game, std::size_t snake) {
    std::vector<LinkTurn> turns;
    Direction heading = first_link_heading;
    int last_step = 0;
    for (const auto& [step, commands] : game.turns) {
        const Direction wanted = commands.at(snake);
        if (wanted == Direction::none) continue;
        turns.push_back({step - last_step, wanted != !clockwise(heading)});
        if (!is_turn(heading, wanted)) turns.push_back({0, wanted != heading});
        heading = wanted;
        last_step = step;
    }
    return turns;
}

/// The commands of each step that has any.
using CommandsByStep = std::map<std::size_t, Commands>;

void read_snake_turns(BitReader& bits, std::size_t snake, std::size_t steps,
                      CommandsByStep& commands) {
    Direction heading = first_link_heading;
    std::size_t step = 0;
    for (std::size_t left = bits.number(2 * steps); left > 0; --left) {
        step += bits.number(steps);
        if (step == 0 || step > steps) throw Error(damaged_link());
        heading = bits.bit() ? clockwise(heading) : !clockwise(heading);
        commands[step].at(snake) = heading;
    }
}

std::string turns_records(const CommandsByStep& turns, std::size_t snakes) {
    constexpr int turns_to_a_line = 20;
    std::string text;
    std::size_t last_step = 0;
    for (int count = 0; const auto& [step, commands] : turns) {
        if (count++ % turns_to_a_line == 0) text += text.empty() ? "turns " : "\nturns ";
        if (step - last_step > 1) text += std::to_string(step - last_step);
        for (std::size_t snake = 0; snake < snakes; ++snake)
            text += command_letter(commands.at(snake));
        last_step = step;
    }
    return text.empty() ? text : text + '\n';
}

}  // namespace

void write_link_turns(BitWriter& bits, const Recording& game) {
    const auto snakes = static_cast<std::size_t>(game.header.setup.snakes);
    bits.number(snakes);
    bits.number(static_cast<std::size_t>(game.steps));
    for (std::size_t snake = 0; snake < snakes; ++snake) {
        const std::vector<LinkTurn> turns = snake_turns(game, snake);
        bits.number(turns.size());
        for (const LinkTurn turn : turns) {
            bits.number(static_cast<std::size_t>(turn.wait));
            bits.bit(turn.clockwise);
        }
    }
}

std::string read_link_turns(BitReader& bits) {
    const std::size_t snakes = bits.number(max_snakes);
    const std::size_t steps = bits.number(max_recorded_steps);
    CommandsByStep commands;
    if (steps > 0) commands[steps] = {};  // The records must reach the last step, turn or no turn.
    for (std::size_t snake = 0; snake < snakes; ++snake)
        read_snake_turns(bits, snake, steps, commands);
    return turns_records(commands, snakes);
}

}  // namespace serpiente
