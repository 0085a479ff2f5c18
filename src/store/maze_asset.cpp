#include "store/maze_asset.hpp"

#include "store/assets.hpp"

namespace serpiente {

std::string MazeAsset::value(std::string_view key) const {
    std::string_view rest = text;
    for (auto line = take_line(rest); !line.empty(); line = take_line(rest)) {
        if (!line.starts_with(key)) continue;
        if (const auto entry = parse_maze_key(line); entry && entry->key == key)
            return entry->value;
    }
    return "";
}

MazeEntry MazeAsset::parse() const { return {std::string(id), parse_maze(text, id), true}; }

std::vector<MazeAsset> maze_assets(std::string_view folder) {
    std::vector<MazeAsset> mazes;
    for (const auto& [name, bytes] : all_assets()) {
        if (name.starts_with(folder))
            mazes.push_back({name.substr(0, name.rfind('.')).substr(folder.size()), bytes});
    }
    return mazes;
}

}  // namespace serpiente
