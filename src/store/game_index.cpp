#include "store/game_index.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

constexpr std::size_t max_index_bytes = std::size_t{512} << 20U;

/// The index grows by appending, and is written afresh when this many lines are out of date.
constexpr std::size_t max_stale_lines = 200;

/// Identifies a file as it now is, whatever the index has made of odd characters in its name.
std::uint64_t key_of(const Summary& game) {
    Hash hash;
    for (const char c : game.file) hash.add_all(c == '\t' || c == '\n' || c == '\r' ? '?' : c);
    return hash.add(game.stamp).value();
}

}  // namespace

std::vector<Summary> GameIndex::fill_in(std::vector<Summary>& games) const {
    std::string text;
    bool damaged = false;
    try {
        text = read_file(path_, max_index_bytes);
        damaged = !text.empty() && !text.ends_with('\n');
    } catch (const Error&) {
        damaged = path_exists(path_);
    }

    std::unordered_map<std::uint64_t, Summary> unknown;
    unknown.reserve(games.size());
    for (Summary& game : games) unknown.emplace(key_of(game), std::move(game));
    games.clear();

    std::size_t lines = 0;
    for (std::string_view rest = text; !rest.empty(); ++lines) {
        auto known = parse_summary(take_line(rest));
        damaged = damaged || !known;
        const auto game = known ? unknown.find(key_of(*known)) : unknown.end();
        if (!known || game == unknown.end()) continue;
        known->file = std::move(game->second.file);
        games.push_back(std::move(*known));
        unknown.erase(game);
    }

    if (damaged || lines > games.size() + max_stale_lines) {
        text.clear();
        for (const Summary& game : games) text += format_summary(game);
        succeeds([&] { write_file(path_, text); });
    }

    std::vector<Summary> left;
    left.reserve(unknown.size());
    for (auto& [key, game] : unknown) left.push_back(std::move(game));
    return left;
}

void GameIndex::add(const Summary& game) const {
    succeeds([&] { OutputFile(path_, OutputFile::Mode::append).write(format_summary(game)); });
}

}  // namespace serpiente
