// Plays each level of the campaign with a model of a person, and prints the stars that suit it.
// Given a folder, it writes each level's best run there.

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "formats/recorder.hpp"
#include "human_model.hpp"
#include "play/seats.hpp"
#include "store/campaign.hpp"

namespace serpiente {
namespace {

constexpr std::uint32_t runs = 200;

struct Win {
    int steps = 0;
    std::int64_t milliseconds = 0;
    std::string recording;
};

std::optional<Win> play(const Level& level, std::uint32_t run) {
    const GameHeader header = level.header();
    Game game(level.setup);
    Seats seats(header);
    seats.assign(first_snake, std::make_unique<PilotSeat>(std::make_unique<HumanModel>(game, run)));
    Recorder recorder(game);
    while (game.running() && game.steps() < 5'000) {
        game.step(seats.next_commands(game));
        recorder.record_step(game);
    }
    if (!is_level_won(game)) return std::nullopt;
    return Win{counted_steps(game), game.milliseconds(), format_header(header) + recorder.take()};
}

int rounded_up_to_five(int steps) { return (steps + 4) / 5 * 5; }

/// Half of the model's wins earn three stars, and three tenths more steps earn two.
void report(const Level& level, const std::string& folder) {
    std::vector<Win> wins;
    for (std::uint32_t run = 0; run < runs; ++run) {
        if (auto win = play(level, run)) wins.push_back(std::move(*win));
    }
    fmt::print("{:2} {:16} wins {:3}%", level.number, level.maze.id, 100 * wins.size() / runs);
    if (wins.empty()) return fmt::print("\n");

    std::ranges::sort(wins, {}, &Win::steps);
    const Win& median = wins[wins.size() / 2];
    fmt::print(" in {:3} s; stars = {} {}; the file has {} {}\n", median.milliseconds / 1000,
               rounded_up_to_five(median.steps), rounded_up_to_five(median.steps * 13 / 10),
               level.three_stars, level.two_stars);
    if (!folder.empty())
        std::ofstream(folder + '/' + level.maze.id + ".replay") << wins.front().recording;
}

}  // namespace
}  // namespace serpiente

int main(int count, char** words) {
    for (const serpiente::Level& level : serpiente::campaign())
        serpiente::report(level, count > 1 ? words[1] : "");
}
