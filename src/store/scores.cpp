#include "store/scores.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/error.hpp"
#include "formats/text.hpp"
#include "store/saved_games.hpp"

namespace serpiente {
namespace {

constexpr std::size_t max_index_bytes = std::size_t{512} << 20U;

using Index = std::unordered_map<std::string, Summary>;

Index read_index(const Folders& folders) {
    Index index;
    try {
        const std::string text = read_file(folders.index(), max_index_bytes);
        for (const std::string_view line : split(text, '\n')) {
            if (auto summary = parse_summary(line)) index[summary->file] = std::move(*summary);
        }
    } catch (const Error&) {
        index.clear();  // Nothing is lost: the recordings have it all.
    }
    return index;
}

/// Returns whether it could. If not, the next reading is merely slower.
bool write_index(const Folders& folders, const std::vector<Summary>& games) {
    std::string text;
    for (const Summary& game : games) text += format_summary(game);
    try {
        write_file(folders.index(), text);
        return true;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

const Summary* Scores::best(std::uint64_t kind) const {
    const auto found = std::ranges::find(games, kind, &Summary::kind);
    return found != games.end() && found->ranked() ? &*found : nullptr;
}

Scores read_scores(const Folders& folders, const std::atomic<bool>& stop) {
    Index index = read_index(folders);
    Scores scores;
    scores.games.reserve(index.size() + 1);
    bool changed = false;

    // A game that ends meanwhile moves from the first folder to the second, and so is not missed.
    for (const std::string prefix : {"unfinished/", ""}) {
        for (const auto& [name, stamp] : stamp_folder(folders.games() / prefix)) {
            if (!name.ends_with(".replay")) continue;
            const auto known = index.find(prefix + name);
            if (known != index.end() && known->second.stamp == stamp) {
                scores.games.push_back(std::move(known->second));
            } else if (!stop) {
                try {
                    Summary game =
                        summarise(Replay::load(folders.games() / prefix / name).recording);
                    game.file = prefix + name;
                    game.stamp = stamp;
                    scores.games.push_back(std::move(game));
                    changed = true;
                } catch (const Error& error) {
                    if (path_exists(folders.games() / prefix / name)) {
                        scores.problems.emplace_back(error.what());
                    }
                }
            }
        }
    }

    if (changed || scores.games.size() != index.size()) write_index(folders, scores.games);
    std::ranges::sort(scores.games, ranks_above);
    return scores;
}

}  // namespace serpiente
