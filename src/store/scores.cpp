#include "store/scores.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/error.hpp"
#include "formats/text.hpp"
#include "store/saved_games.hpp"

namespace serpiente {
namespace {

constexpr std::size_t max_index_bytes = std::size_t{512} << 20U;

/// The index grows by appending, and is written afresh when this many lines are out of date.
constexpr std::size_t max_stale_lines = 200;

struct Index {
    std::unordered_map<std::string, Summary> games;  // By file. A later line replaces an earlier.
    std::size_t lines = 0;
    bool damaged = false;
};

Index read_index(const Folders& folders) {
    Index index;
    try {
        const std::string text = read_file(folders.index(), max_index_bytes);
        const std::vector<std::string_view> lines = split(text, '\n');
        index.lines = lines.size();
        index.damaged = !text.empty() && !text.ends_with('\n');
        index.games.reserve(lines.size());
        for (const std::string_view line : lines) {
            auto summary = parse_summary(line);
            index.damaged = index.damaged || !summary;
            if (summary) index.games[summary->file] = std::move(*summary);
        }
    } catch (const Error&) {
        index.damaged =
            path_exists(folders.index());  // Nothing is lost: the recordings have it all.
    }
    return index;
}

/// `news` are the lines that it lacks. Returns whether it could. If not, the next reading is merely
/// slower.
bool update_index(const Folders& folders, const Index& index, const std::vector<Summary>& games,
                  const std::string& news) {
    try {
        if (index.damaged || index.lines > games.size() + max_stale_lines) {
            std::string text;
            for (const Summary& game : games) text += format_summary(game);
            write_file(folders.index(), text);
        } else if (!news.empty()) {
            OutputFile(folders.index(), OutputFile::Mode::append).write(news);
        }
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
    scores.games.reserve(index.games.size() + 1);
    std::string news;

    // A game that ends meanwhile moves from the first folder to the second, and so is not missed.
    for (const std::string prefix : {"unfinished/", ""}) {
        for (const auto& [name, stamp] : stamp_folder(folders.games() / prefix)) {
            if (!name.ends_with(".replay")) continue;
            const auto known = index.games.find(prefix + name);
            if (known != index.games.end() && known->second.stamp == stamp) {
                scores.games.push_back(std::move(known->second));
            } else if (!stop) {
                try {
                    Summary game =
                        summarise(Replay::load(folders.games() / prefix / name).recording);
                    game.file = prefix + name;
                    game.stamp = stamp;
                    news += format_summary(game);
                    scores.games.push_back(std::move(game));
                } catch (const Error& error) {
                    if (path_exists(folders.games() / prefix / name)) {
                        scores.problems.emplace_back(error.what());
                    }
                }
            }
        }
    }

    update_index(folders, index, scores.games, news);
    std::ranges::sort(scores.games, ranks_above);
    return scores;
}

}  // namespace serpiente
