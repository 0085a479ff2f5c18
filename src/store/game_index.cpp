#include "store/game_index.hpp"

#include <unordered_map>

#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

constexpr std::size_t max_index_bytes = std::size_t{512} << 20U;

/// The index grows by appending, and is written afresh when this many lines are out of date.
constexpr std::size_t max_stale_lines = 200;

/// A hash of a file's name and stamp. Tabs and line ends count as `?`, as the index writes them.
std::uint64_t key_of(const GameSummary& game) {
    Hash hash;
    for (const char c : game.file) hash.add_all(c == '\t' || c == '\n' || c == '\r' ? '?' : c);
    return hash.add(game.stamp).value();
}

}  // namespace

std::vector<GameSummary> GameIndex::fill_in(std::vector<GameSummary>& games) const {
    std::string text;
    bool damaged = false;
    try {
        if (path_exists(path_)) text = read_file(path_, max_index_bytes);
        damaged = !text.empty() && !text.ends_with('\n');
    } catch (const Error&) {
        damaged = path_exists(path_);
    }

    std::unordered_map<std::uint64_t, GameSummary> unknown;
    unknown.reserve(games.size());
    for (GameSummary& game : games) unknown.emplace(key_of(game), std::move(game));
    games.clear();

    std::size_t lines = 0;
    for (std::string_view rest = text; !rest.empty(); ++lines) {
        auto known = parse_summary(take_line(rest));
        damaged = damaged || !known;
        if (!known) continue;
        const auto game = unknown.find(key_of(*known));
        if (game == unknown.end()) continue;
        known->file = std::move(game->second.file);
        games.push_back(std::move(*known));
        unknown.erase(game);
    }

    if (damaged || lines > games.size() + max_stale_lines) {
        text.clear();
        for (const GameSummary& game : games) text += format_summary(game);
        succeeds([&] { write_file(path_, text); });
    }

    std::vector<GameSummary> left;
    left.reserve(unknown.size());
    for (auto& [key, game] : unknown) left.push_back(std::move(game));
    return left;
}

void GameIndex::add(const GameSummary& game) const {
    succeeds([&] { OutputFile(path_, OutputFile::Mode::append).write(format_summary(game)); });
}

}  // namespace serpiente
