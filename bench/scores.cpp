// What stored games cost: starting the program, opening the score screen, and seeking in a replay.

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unistd.h>

#include "app/app.hpp"
#include "app/screens/screens.hpp"
#include "formats/recorder.hpp"
#include "play/new_game.hpp"

namespace serpiente {
namespace {

/// A classic game that lasts `steps` steps, turning on each, and then runs into a wall.
std::string circling_game(int steps, std::uint64_t seed, int foods) {
    static const MazeEntry field = find_maze(std::string(empty_maze_id), {});
    GameHeader header = plan_game({.foods = foods, .seed = seed}, field);
    header.players = {"ana"};
    Game game(header.setup);
    Recorder recorder(game);
    while (game.running()) {
        const Direction turn = all_directions.at(static_cast<std::size_t>(game.steps() % 4));
        game.step({game.steps() < steps ? turn : Direction::none});
        recorder.record_step(game);
    }
    return format_header(header) + recorder.take();
}

/// A temporary user whose games are all of one kind, which makes the longest table. The field
/// is full of food, since a game with no points is in no table.
class User {
public:
    explicit User(int games)
        : home_(std::filesystem::temp_directory_path() /
                fmt::format("serpiente-bench-{}-{}", getpid(), games)) {
        make_folder(folders().games());
        for (int i = 0; i < games; ++i) store_game(i);
        read_scores(folders());
    }
    User(const User&) = delete;
    User& operator=(const User&) = delete;
    ~User() {
        std::error_code ignored;
        std::filesystem::remove_all(home_, ignored);
    }

    [[nodiscard]] Folders folders() const { return {home_, home_}; }

    void store_game(int number) const {
        OutputFile(folders().games() / fmt::format("2026-01-01T120000Z-{:08x}.replay", number),
                   OutputFile::Mode::replace)
            .write(circling_game(number % 200, static_cast<std::uint64_t>(number), max_foods));
    }

private:
    Path home_;
};

constexpr int many_games = 20'000;

const User& user_with(std::int64_t games) {
    static const User newcomer(0);
    if (games == 0) return newcomer;
    static const User veteran(many_games);
    return veteran;
}

/// From nothing to the title page.
void start_up(benchmark::State& state) {
    const Folders folders = user_with(state.range(0)).folders();
    while (state.KeepRunning()) {
        App app(folders, {});
        app.open(title_screen(app.context()), {});
    }
}
BENCHMARK(start_up)->Arg(0)->Arg(many_games);

/// Until the table is full, just after a game, when the index must be brought up to date too.
void open_scores(benchmark::State& state) {
    const User& user = user_with(many_games);
    while (state.KeepRunning()) {
        user.store_game(0);
        App app(user.folders(), {});
        app.open(scores_screen(app.context(), {}), {});
        app.context().storage.reader.finish();
        app.advance(TimePoint(1s));
        if (app.page().items.size() != many_games) state.SkipWithError("games are missing");
    }
}
BENCHMARK(open_scores)->Unit(benchmark::kMillisecond);

/// The worst seek: the first, to the end of a game of 200,000 steps. Opening the viewer is
/// included.
void seek_to_end(benchmark::State& state) {
    const std::string text = circling_game(200'000, 1, 1);
    App app(user_with(0).folders(), {});
    while (state.KeepRunning()) {
        app.open(replay_screen(app.context(), verify({text, parse_recording(text, "long")})), {});
        app.click({.part = Target::Part::timeline, .position = 1}, {});
        if (app.scene().game->steps() < 200'000) state.SkipWithError("the game is too short");
        app.press({Key::escape}, {});
    }
}
BENCHMARK(seek_to_end)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace serpiente
