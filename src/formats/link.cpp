#include "formats/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "formats/link_bits.hpp"
#include "formats/link_text.hpp"
#include "formats/link_turns.hpp"
#include "formats/recorder.hpp"

namespace serpiente {
namespace {

constexpr char game_letter = 'g';
constexpr char maze_letter = 'm';
constexpr std::size_t check_digits = 6;
constexpr std::string_view end_of_header = "\nbegin\n";

/// Being hexadecimal, it also keeps a link from ending in a mark that a chat would leave out.
std::string link_check(char kind, std::string_view body) {
    return fmt::format("{:06x}", Hash().add_all(kind).add_text(body).value() & 0xFF'FFFFU);
}

std::string make_link(std::string_view base, char kind, const std::string& body) {
    const std::string fragment =
        fmt::format("{}{}-{}-{}{}", kind, link_version, body.size(), body, link_check(kind, body));
    if (fragment.size() > max_link_length) throw Error(too_large_for_link());
    base = trim(base.substr(0, base.find('#')));
    return fmt::format("{}#{}", base.empty() ? link_scheme : base, fragment);
}

/// The text without its blanks and line ends, and with each code such as `%23` as its character.
std::string without_escapes(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto code = text.starts_with('%') && text.size() >= 3
                              ? parse_number<unsigned char>(text.substr(1, 2), 16)
                              : std::nullopt;
        const auto byte = code.value_or(static_cast<unsigned char>(text.front()));
        if (byte > ' ') plain += static_cast<char>(byte);
        text.remove_prefix(code ? 3 : 1);
    }
    return plain;
}

/// Whether text begins as `g1-` does, as far as it goes.
bool begins_as_fragment(std::string_view text) {
    if (!text.starts_with(game_letter) && !text.starts_with(maze_letter)) return false;
    const std::size_t after_version = text.find_first_not_of("0123456789", 1);
    return after_version == std::string_view::npos ||
           (after_version > 1 && text[after_version] == '-');
}

/// All that follows the `#` of the first link in a text; nothing if there is none.
std::string find_fragment(std::string_view text) {
    const std::string plain = without_escapes(text);
    for (std::string_view rest = plain; !rest.empty(); rest.remove_prefix(1)) {
        if (rest.starts_with('#') && begins_as_fragment(rest.substr(1)))
            return std::string(rest.substr(1));
    }
    return "";
}

Message cut_link() { return translatable("the link was cut short; copy the whole of it"); }

/// Removes a number, and the `-` after it, from the start of a fragment.
std::size_t take_link_number(std::string_view& fragment) {
    const std::size_t end = fragment.find_first_not_of("0123456789");
    if (end == std::string_view::npos) throw Error(cut_link());
    const auto number = parse_number<std::uint32_t>(fragment.substr(0, end));
    if (!number || fragment[end] != '-') throw Error(damaged_link());
    fragment.remove_prefix(end + 1);
    return *number;
}

/// The body of a link of this kind, once it is known to be whole and sound.
std::string link_body(std::string_view link, char kind) {
    const std::string fragment = find_fragment(link);
    if (fragment.empty())
        throw Error(translatable("the link holds no game or maze; it may have been cut short"));
    if (fragment.front() != kind) {
        throw Error(kind == game_letter ? translatable("the link holds a maze, not a game")
                                        : translatable("the link holds a game, not a maze"));
    }

    // Whatever follows the link, such as the end of a sentence, is no part of it.
    std::string_view rest = std::string_view(fragment).substr(1);
    rest = rest.substr(0, rest.find_first_not_of(link_alphabet));
    const std::size_t version = take_link_number(rest);
    if (version == 0) throw Error(damaged_link());
    if (version > link_version)
        throw Error(translatable("the link has version {}, and needs a newer Serpiente", version));
    const std::size_t length = take_link_number(rest);
    if (length > max_link_length) throw Error(too_large_for_link());

    if (rest.size() < length + check_digits) throw Error(cut_link());
    const std::string_view body = rest.substr(0, length);
    if (rest.substr(length, check_digits) != link_check(kind, body)) throw Error(damaged_link());
    return std::string(body);
}

/// A recording's text without its turns. One checksum, the last, is enough to verify it.
std::string without_turns(const Recording& game) {
    std::string text = with_title(format_header(game.header), game.title);
    if (game.stopped) text = with_stopped_label(text);
    if (game.assisted && !game.header.autopilot) text += "assist link\n";
    if (game.checks.empty() || game.checks.back().step != game.steps) return text;

    const std::uint32_t sum = game.checks.back().checksum;
    if (game.result.empty()) return text + fmt::format("check {} {:08x}\n", game.steps, sum);
    return text + fmt::format("end {} check={:08x}\n", game.result, sum);
}

}  // namespace

std::string game_link(const Recording& game, std::string_view base) {
    BitWriter bits;
    write_link_text(bits, without_turns(game));
    write_link_turns(bits, game);
    return make_link(base, game_letter, bits.characters());
}

std::string maze_link(const MazeText& maze, std::string_view base) {
    MazeText named = maze;
    const std::string stem = maze_stem(std::filesystem::path(maze.source).filename().string());
    if (maze.value("name").empty() && !stem.empty()) named.set("name", stem);
    BitWriter bits;
    write_link_text(bits, format_maze(named));
    return make_link(base, maze_letter, bits.characters());
}

bool is_link(std::string_view text) {
    const std::string start = lower_case(without_escapes(text.substr(0, 100)));
    const std::string_view address = std::string_view(start).substr(start.starts_with('<') ? 1 : 0);
    return address.starts_with(link_scheme) || address.starts_with("https://") ||
           address.starts_with("http://") || !find_fragment(text).empty();
}

bool is_maze_link(std::string_view text) { return find_fragment(text).starts_with(maze_letter); }

std::string linked_recording(std::string_view link) {
    const std::string body = link_body(link, game_letter);
    BitReader bits(body);
    std::string text = read_link_text(bits);
    const std::size_t place = text.find(end_of_header);
    if (place == std::string::npos) throw Error(damaged_link());
    return text.insert(place + end_of_header.size(), read_link_turns(bits));
}

std::string linked_maze(std::string_view link) {
    const std::string body = link_body(link, maze_letter);
    BitReader bits(body);
    return read_link_text(bits);
}

}  // namespace serpiente
