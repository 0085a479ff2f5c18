#include <fmt/format.h>

#include <array>

#include "formats/maze_file.hpp"

namespace serpiente {
namespace {

constexpr Point nibbles_size{92, 66};

/// Reads the grid, and then turns Nibbles' marks into ours.
class NibblesReader {
public:
    explicit NibblesReader(std::string_view source) { maze_.source = source; }

    MazeText read(std::string_view text) && {
        for (int number = 1; !text.empty(); ++number) {
            const std::string_view line = trim(take_line(text));
            if (!line.empty()) read_row(row_characters(line), number);
        }
        if (std::ssize(maze_.rows) != nibbles_size.y) {
            maze_.fail(maze_.rows.empty() ? 0 : maze_.row_lines.back(),
                       fmt::format("there are {} rows; a Nibbles level has 66", maze_.rows.size()));
        }
        if (tails_.empty())
            maze_.fail(0, "the level has no start; put one of ▲ ▶ ▼ ◀ where a snake's tail begins");
        for (int letter = 0; letter < Tile::portal_letters; ++letter) place_portal(letter);
        for (const auto& [tail, facing] : tails_) place_start(tail, facing);
        return std::move(maze_);
    }

private:
    struct Portal {
        std::vector<Point> corners;
        std::vector<Point> exits;
    };

    char& at(Point p) {
        const auto wrap = [](int i, int size) {
            return static_cast<std::size_t>((i + size) % size);
        };
        return maze_.rows[wrap(p.y, nibbles_size.y)][wrap(p.x, nibbles_size.x)];
    }

    void read_row(const std::u32string& characters, int number) {
        if (std::ssize(characters) != nibbles_size.x) {
            const std::string count = characters.size() > Maze::max_side
                                          ? "more than 512"
                                          : std::to_string(characters.size());
            maze_.fail(number, "this line has " + count +
                                   " characters; a Nibbles level has 92 on each, no header, and is "
                                   "saved as UTF-8");
        }
        const int y = static_cast<int>(maze_.rows.size());
        if (y == nibbles_size.y) maze_.fail(number, "a Nibbles level has only 66 rows");
        maze_.add_row(number, characters.size());
        for (int x = 0; const char32_t c : characters) read_cell(c, {x++, y});
    }

    void read_cell(char32_t c, Point p) {
        const auto index_in = [c](std::u32string_view set) { return set.find(c); };
        constexpr auto not_found = std::u32string_view::npos;
        if (index_in(U"┃━┗┛┏┓┻┣┫┳╋bcdefghijkl") != not_found) {
            at(p) = '#';
        } else if (const auto index = index_in(U"▲▶▼◀mpon"); index != not_found) {
            tails_.emplace_back(p, all_directions.at(index % 4));
        } else if (c >= U'Q' && c <= U'Z') {
            portals_.at(c - U'Q').corners.push_back(p);
        } else if (c >= U'q' && c <= U'z') {
            portals_.at(c - U'q').exits.push_back(p);
        } else if (index_in(U".+a") == not_found) {
            maze_.fail(p, in_quotes(c) + " is not a Nibbles tile; floor is '.'");
        }
    }

    /// A capital marks the bottom right cell of a 2×2 portal.
    void place_portal(int letter) {
        const auto& [corners, exits] = portals_.at(static_cast<std::size_t>(letter));
        if (corners.size() + exits.size() == 1) {
            const Point lone = corners.empty() ? exits.front() : corners.front();
            maze_.warnings.push_back(
                maze_.locate(lone, "warning: this portal has no partner, so it is floor")
                    .english());
            return;
        }
        if (corners.size() + exits.size() > 2 || exits.size() > 1) {
            maze_.fail(exits.empty() ? corners.back() : exits.back(),
                       fmt::format("a portal is two of '{0:c}', or one '{0:c}' and "
                                   "one '{1:c}'; this is one too many",
                                   'Q' + letter, 'q' + letter));
        }
        for (const Point corner : corners) {
            if (corner.x == 0 || corner.y == 0)
                maze_.fail(corner, "a portal also needs the cells above it and to its left");
            for (const Point back : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
                at(corner - back) = static_cast<char>('A' + letter);
            }
        }
        for (const Point exit : exits) at(exit) = static_cast<char>('a' + letter);
    }

    /// Nibbles marks a snake's tail, and we mark its head.
    void place_start(Point tail, Direction facing) {
        char& head = at(tail + offset(facing) + offset(facing));
        if (head != '.') maze_.fail(tail, "this start needs two cells of floor ahead of it");
        head = Tile::start_symbols[ordinal(facing)];
    }

    MazeText maze_;
    std::vector<std::pair<Point, Direction>> tails_;
    std::array<Portal, Tile::portal_letters> portals_;
};

}  // namespace

MazeText parse_nibbles(std::string_view text, std::string_view source) {
    return NibblesReader(source).read(text);
}

}  // namespace serpiente
