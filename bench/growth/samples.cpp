#include "samples.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>
#include <memory>

#include "app/app.hpp"
#include "app/screens/screens.hpp"
#include "core/field.hpp"
#include "draw/sprites/sheet.hpp"
#include "formats/theme_file.hpp"
#include "play/playback.hpp"
#include "store/maze_opener.hpp"

namespace serpiente {
namespace {

/// A file's bytes at a scale of 1 or 10.
using Shape = std::function<std::string(int scale)>;
using Shapes = std::vector<std::pair<std::string, Shape>>;

std::string times(int count, std::string_view piece) {
    std::string text;
    for (int i = 0; i < count; ++i) text += piece;
    return text;
}

/// `piece` again and again between `before` and `after`, to make `bytes` at the larger scale.
Shape filled(const std::string& before, const std::string& piece, const std::string& after,
             int bytes) {
    return [=](int scale) {
        return before + times(bytes / 10 * scale / static_cast<int>(piece.size()), piece) + after;
    };
}

/// The side of a square whose area follows the scale.
int side_at(int scale, int largest) { return static_cast<int>(largest * std::sqrt(scale / 10.0)); }

std::string open_grid(int side) {
    const std::string row = times(side, ".") + '\n';
    return ("..>" + row.substr(3)) + times(side - 1, row);
}

std::string header_of(const Rules& rules, int side) {
    const Setup setup{rules, std::make_shared<Maze>(empty_field({side, side}, 1, true))};
    return format_header({setup});
}

void add_reader(std::vector<Sample>& samples, std::string_view reader, const Shapes& shapes,
                const std::function<void(std::string_view)>& read) {
    for (const auto& [name, shape] : shapes) {
        samples.push_back({fmt::format("{}: {}", reader, name), [read, make = shape](int scale) {
                               return [read, bytes = make(scale)] { read(bytes); };
                           }});
    }
}

void add_recordings(std::vector<Sample>& samples) {
    constexpr int size = 4'000'000;
    const std::string header = header_of({}, 8);
    const std::string first_line = header.substr(0, header.find('\n') + 1);
    const std::string rest = header.substr(first_line.size());
    const auto played = [=](int scale) {
        std::string text = header;
        for (int i = 1; i <= 4'000 * scale; ++i)
            text += fmt::format("turns {}\ncheck {} 0123abcd\n", times(10, "4U6R"), 100 * i);
        return text;
    };
    const auto in_utf16 = [=](int scale) {
        std::string bytes;
        for (const char c : played(scale)) bytes += {c, '\0'};
        return bytes;
    };
    const auto many_keys = [=](int scale) {
        std::string text = first_line;
        for (int i = 0; i < 40'000 * scale; ++i) text += fmt::format("k{}=\n", i);
        return text + rest;
    };
    add_reader(
        samples, "Recording",
        {{"a long game", played},
         {"the same in UTF-16", in_utf16},
         {"one line of turns", filled(header + "turns ", "UR", "\n", size)},
         {"one check of many words", filled(header + "check ", "0 ", "\n", size)},
         {"many checks", filled(header, "check 0 0123abcd\n", "", size)},
         {"many rewinds", filled(header, "turns U\nrewind 0\n", "", size)},
         {"blank lines", filled(header, "\n", "", size)},
         {"many keys", many_keys},
         {"one key many times", filled(first_line, "k=\n", rest, size)},
         {"a huge name", filled(first_line + "maze = ", "x", '\n' + rest, size)},
         {"the same in Windows-1252", filled(first_line + "maze = ", "\x80", '\n' + rest, size)}},
        [](std::string_view bytes) { parse_recording(bytes, "r"); });

    // The snake sweeps the field, eating on every step or nearly.
    const auto full_of_food = [](int food_size) {
        return [food_size](int scale) {
            const int side = side_at(scale, Maze::max_side);
            return header_of({.food_size = food_size, .foods = max_foods}, side) + "turns " +
                   times(side / 2, fmt::format("{}DR", side - 4)) + '\n';
        };
    };
    add_reader(
        samples, "Verifying",
        {{"a board full of food", full_of_food(1)}, {"the same of 2x2 food", full_of_food(2)}},
        [](std::string_view bytes) { play_through(parse_recording(bytes, "r")); });
}

void add_mazes(std::vector<Sample>& samples) {
    constexpr int size = 2'000'000;
    const std::string grid = open_grid(4);
    const auto largest = [](int scale) { return open_grid(side_at(scale, Maze::max_side)); };
    const auto portals = [](int scale) {
        const int side = side_at(scale, Maze::max_side) / 2 * 2;
        const std::string row = times(2, times(side / 2 - 1, "A") + '.') + '\n';
        return "..>" + times(side - 3, ".") + '\n' + times(side - 1, row);
    };
    const auto reader_of = [](const char* name) {
        return [name](std::string_view bytes) { parse_maze(bytes, name); };
    };
    add_reader(samples, "Maze",
               {{"512x512", largest},
                {"two huge portals", portals},
                {"many comments", filled("", ";\n", grid, size)},
                {"many keys", filled("", "k=\n", grid, size)},
                {"a huge name", filled("name = ", "x", '\n' + grid, size)},
                {"one huge row", filled("", "#", "", size)},
                {"a grid of 0 and 1", filled("", times(256, "01") + '\n', "", 513 * 510)}},
               reader_of("m.maze"));

    const auto level = [=](int scale) {
        return "start\n..@\n" +
               times(side_at(scale, 511), times(side_at(scale, 511), " ") + "#\n") + "end\n";
    };
    add_reader(samples, "nSnake",
               {{"512x512", level},
                {"many keys",
                 filled("", "name=x\n", "start\n######\n#  @ #\n#    #\n######\nend\n", size)},
                {"one huge row", filled("start\n", "#", "\nend\n", size)}},
               reader_of("m.nsnake"));

    const std::string row = times(92, ".") + '\n';
    add_reader(
        samples, "Nibbles",
        {{"a level and blank lines", filled("p" + row.substr(1) + times(65, row), "\n", "", size)},
         {"one huge row", filled("", "━", "", size)}},
        reader_of("m.gnl"));
}

void add_settings_and_themes(std::vector<Sample>& samples) {
    const std::string comment = "# " + times(77, "x") + '\n';
    const std::string long_line = "[" + times(998, "x") + '\n';
    const Shapes shapes{
        {"480 lines", filled("version = 1\n", comment, "", 480 * 80)},
        {"an unclosed string", filled("name = '''\n", long_line, "", 480'000)},
        {"a string of headings", filled("name = '''\n", long_line, "'''\n", 480'000)},
        {"nothing but mistakes", filled("", long_line, "", 480'000)},
        {"blank lines", filled("", "\n", "", 1'000'000)}};
    add_reader(samples, "Settings", shapes,
               [](std::string_view bytes) { parse_settings(bytes, "s"); });
    add_reader(samples, "Theme", shapes,
               [](std::string_view bytes) { parse_theme_file(bytes, "t"); });

    const auto sheet = [](int scale) {
        const int side = side_at(scale, 127);
        return encode_png(Image(sprite::columns * side, sprite::rows * side));
    };
    const auto false_size = [](int scale) {
        std::string png = encode_png(Image(128, 4));
        png.at(18) = png.at(22) = static_cast<char>(side_at(scale, 63));  // In 256s of pixels.
        return png;
    };
    add_reader(samples, "Sheet",
               {{"4064x762", sheet}, {"a small PNG that claims to be huge", false_size}},
               [](std::string_view bytes) { Sheet(bytes, "s.png"); });
}

/// A temporary user who has `count` copies of a file in one of their folders.
class Collector {
public:
    Collector(const char* folder, const std::string& bytes, int count)
        : home_(std::filesystem::temp_directory_path() /
                fmt::format("serpiente-bench-{}-{}", getpid(), count)) {
        make_folder(home_ / folder);
        for (int i = 0; i < count; ++i)
            OutputFile(home_ / folder / fmt::format("{}.maze", i), OutputFile::Mode::replace)
                .write(bytes);
    }
    Collector(const Collector&) = delete;
    Collector& operator=(const Collector&) = delete;
    ~Collector() {
        std::error_code ignored;
        std::filesystem::remove_all(home_, ignored);
    }

    [[nodiscard]] Folders folders() const { return {home_, home_}; }

private:
    Path home_;
};

void add_lists(std::vector<Sample>& samples) {
    const auto add = [&](const char* name, const char* folder, const std::string& bytes, int count,
                         auto list) {
        samples.push_back({name, [=](int scale) {
                               const auto user =
                                   std::make_shared<Collector>(folder, bytes, count / 10 * scale);
                               return [user, list] { list(user->folders()); };
                           }});
    };
    const std::string small = "name = Yard\n" + open_grid(8);
    const std::string large = open_grid(Maze::max_side);
    add("Listing: 10,000 small mazes", "mazes", small, 10'000, list_mazes);
    add("Listing: 100 of 512x512", "mazes", large, 100, list_mazes);
    add("Listing: 10,000 unfinished, for the editor", "mazes", "....\n", 10'000, editable_mazes);
    add("Listing: 10,000 drafts", "drafts", "; draft of 0 \n" + small, 10'000, list_drafts);
    add("Listing: 100 drafts of 512x512", "drafts", "; draft of 0 \n" + large, 100, list_drafts);

    const auto add_key = [&](const char* name, const std::vector<Key>& opening, Key key) {
        samples.push_back(
            {name, [=](int scale) {
                 const auto user = std::make_shared<Collector>("mazes", small, 1'000 * scale);
                 const auto app = std::make_shared<App>(user->folders(), Platform{});
                 app->open(new_game_screen(app->context(), list_mazes(user->folders())), {});
                 for (const Key first : opening) app->press({first}, {});
                 return [user, app, key] { app->press({key}, {}); };
             }});
    };
    add_key("A key: in Custom game, with 10,000 mazes", {}, Key::down);
    add_key("A key: in the list of 10,000 mazes", {Key::down, Key::down, Key::enter}, Key::up);
}

}  // namespace

std::vector<Sample> all_samples() {
    std::vector<Sample> samples;
    add_recordings(samples);
    add_mazes(samples);
    add_settings_and_themes(samples);
    add_lists(samples);
    return samples;
}

}  // namespace serpiente
