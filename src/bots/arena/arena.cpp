#include "bots/arena/arena.hpp"

#include <fmt/format.h>

#include <mutex>
#include <set>

#include "bots/arena/schedule.hpp"
#include "pilot/game_queue.hpp"
#include "play/new_game.hpp"

namespace serpiente {
namespace {

class ArenaRun {
public:
    ArenaRun(const Arena& arena, Standings& standings, const ArenaWatcher& watcher)
        : arena_(arena), watcher_(watcher), standings_(standings) {}

    void play() {
        // One job's bots are started first, so that a mistyped command is reported before any game.
        Bots bots;
        for (const BotSpec& spec : arena_.bots) bots.push_back(make_bot(spec, arena_.options));
        if (!arena_.record_folder.empty()) make_folder(arena_.record_folder);

        queue_.run(arena_.jobs, [&](int job) {
            play_games(job == 0 ? std::move(bots) : Bots(arena_.bots.size()));
        });
    }

private:
    [[nodiscard]] bool should_stop() const { return queue_.has_failed() || watcher_.should_stop(); }

    /// A bot that is null is started when it is first needed.
    void play_games(Bots bots) {
        for (auto game = queue_.take(); game && !should_stop(); game = queue_.take())
            play_game(*game, bots);
    }

    void play_game(int index, Bots& bots) {
        const Schedule::Entry entry = schedule_.at(index);
        GameHeader header = arena_.first;
        change_seed(header, header.setup.seed + static_cast<std::uint64_t>(entry.seed_offset));
        Bots seated;
        for (const std::size_t bot : entry.bots) {
            if (!bots[bot]) bots[bot] = make_bot(arena_.bots[bot], arena_.options);
            header.bots.at(seated.size()) = bots[bot]->name();
            seated.push_back(bots[bot]);
        }

        Standings::Label label{index + 1, header.setup.seed};
        const bool records = !arena_.record_folder.empty();
        const auto game =
            play_arena_game(header, seated, records,
                            {std::bind_front(&ArenaRun::report_fault, this, label.number),
                             [this] { return should_stop(); }});
        if (!game) return;

        if (records) {
            const std::string name =
                fmt::format("game-{}-seed-{}.replay", label.number, label.seed);
            label.file = (arena_.record_folder / name).string();
            OutputFile(label.file, OutputFile::Mode::replace).write(game->recording);
        }
        const std::scoped_lock lock(mutex_);
        standings_.add(*game, entry.bots, label);
        watcher_.on_game(standings_.games, schedule_.games());
    }

    void report_fault(int game, const Bot& bot, const BotFault& fault, int step) {
        const std::scoped_lock lock(mutex_);
        if (reported_.emplace(bot.name(), fault.kind).second)
            watcher_.on_fault(
                fmt::format("game {}, step {}: {} {}", game, step, bot.name(), fault.details));
    }

    const Arena& arena_;
    const ArenaWatcher& watcher_;
    Schedule schedule_{arena_.bots.size(), arena_.games, arena_.duels};
    GameQueue queue_{schedule_.games()};

    std::mutex mutex_;  // For the watcher, and the two below.
    Standings& standings_;
    std::set<std::pair<std::string, BotFault::Kind>> reported_;
};

}  // namespace

void play_arena(const Arena& arena, Standings& standings, const ArenaWatcher& watcher) {
    ArenaRun(arena, standings, watcher).play();
}

}  // namespace serpiente
