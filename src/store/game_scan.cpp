#include "store/game_scan.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "store/recent_files.hpp"
#include "store/saved_games.hpp"
#include "store/sprints.hpp"

namespace serpiente {
namespace {

constexpr std::string_view unfinished_prefix = "unfinished/";

GameSummary pop(std::vector<GameSummary>& games) {
    GameSummary last = std::move(games.back());
    games.pop_back();
    return last;
}

}  // namespace

GameScan::GameScan(Folders folders, Scope scope)
    : folders_(std::move(folders)),
      scope_(scope),
      index_(scope == Scope::all ? folders_.index() : folders_.unfinished_index()) {}

void GameScan::start() {
    games_.clear();
    reported_ = false;
    const auto add_folder = [this](std::string_view prefix) {
        for (const auto& [name, stamp] : stamp_folder(folders_.games() / prefix)) {
            const std::string file = std::string(prefix) + name;
            if (name.ends_with(".replay") &&
                (scope_ == Scope::all || !is_locked(folders_.games() / file))) {
                games_.push_back({file, stamp});
            }
        }
    };
    // A game that ends meanwhile moves from the first folder to the second, and so is not missed.
    add_folder(unfinished_prefix);
    if (scope_ == Scope::all) add_folder("");
    unread_ = index_.fill_in(games_);

    if (slow_verifier_ && std::erase(unread_, slow_.back()) > 0) {
        slow_ = {slow_.back()};
    } else {
        slow_.clear();
        slow_verifier_.reset();
    }
}

std::optional<ScannedGames> GameScan::advance() {
    assert(!(reported_ && done()));
    if (!unread_.empty()) {
        const auto end = std::chrono::steady_clock::now() + Verifier::slice;
        while (!unread_.empty() && std::chrono::steady_clock::now() < end) {
            const GameSummary game = pop(unread_);
            std::optional<Verifier> verifier;
            const Outcome outcome = verify(game, verifier);
            if (outcome == Outcome::needs_more_time) slow_.insert(slow_.begin(), game);
            if (outcome == Outcome::file_moved) start();
        }
        if (!unread_.empty()) return std::nullopt;
    } else if (reported_ && !slow_.empty()) {
        if (verify(slow_.back(), slow_verifier_) == Outcome::needs_more_time) return std::nullopt;
        slow_.pop_back();
        slow_verifier_.reset();
    }
    reported_ = true;
    return sorted(done() ? std::exchange(games_, {}) : games_);
}

/// Gives a file a slice of time. `verifier` holds its progress, and is empty at first.
GameScan::Outcome GameScan::verify(GameSummary game, std::optional<Verifier>& verifier) {
    const Path path = folders_.games() / game.file;
    std::string bytes;
    try {
        if (!verifier) bytes = read_file(path, max_recording_bytes);
    } catch (const Error& error) {
        if (!path_exists(path)) return Outcome::file_moved;
        // This is not put in the index, since the next reading may work. On a Windows share, a
        // game that is being played cannot be read, and that is no problem.
        game.problem = error.what();
        if (!is_locked(path)) games_.push_back(std::move(game));
        return Outcome::dealt_with;
    }

    try {
        if (!verifier)
            verifier.emplace(LoadedRecording{.recording = parse_recording(bytes, path.string())});
        if (!verifier->advance()) return Outcome::needs_more_time;
        const Recording& recording = verifier->recording();
        if (scope_ == Scope::unfinished && (!verifier->game().running() || recording.stopped ||
                                            !traits_of(recording.header.mode).counts_for_player)) {
            succeeds([&] { finish_interrupted_game(folders_, path, verifier->game()); });
            return Outcome::dealt_with;
        }
        GameSummary summary =
            summarise(recording, verifier->game(), is_sprint(recording.header.setup));
        summary.file = game.file;
        summary.stamp = game.stamp;
        game = std::move(summary);
    } catch (const Error& error) {
        game.problem = error.what();
    }
    index_.add(game);
    games_.push_back(std::move(game));
    return Outcome::dealt_with;
}

ScannedGames GameScan::sorted(std::vector<GameSummary> games) const {
    std::vector<std::string> problems;
    for (const GameSummary& game : games) {
        if (!game.problem.empty()) problems.push_back(game.problem);
    }
    std::ranges::sort(problems);
    std::erase_if(games, [](const GameSummary& game) { return !game.problem.empty(); });

    if (scope_ == Scope::all) {
        std::ranges::sort(games, ranks_above);
    } else {
        std::map<std::string, std::size_t> places;
        for (const Path& path : latest_first(folders_, folders_.unfinished(), ".replay")) {
            places.emplace(std::string(unfinished_prefix) + path.filename().string(),
                           places.size());
        }
        std::ranges::sort(games, {}, [&](const GameSummary& game) { return places[game.file]; });
    }
    return {std::move(games), std::move(problems)};
}

ScannedGames read_scores(const Folders& folders) {
    GameScan scan(folders, GameScan::Scope::all);
    scan.start();
    for (;;) {
        if (auto scores = scan.advance(); scores && scan.done()) return std::move(*scores);
    }
}

}  // namespace serpiente
