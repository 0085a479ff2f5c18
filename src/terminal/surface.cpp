#include "terminal/surface.hpp"

#include <cwchar>
#include <optional>

#include "formats/text.hpp"

namespace serpiente::terminal {
namespace {

/// The ASCII that looks most like a character.
char32_t nearest_ascii(char32_t c) {
    // clang-format off
    constexpr std::u32string_view fancy =
        U"ÀÂÃÄĄÇĆÈÊĘĞİÎŁŃÔÕÖŚŞŹŻàâãäąçćèêëęğıìîïłńòôõöśşùûźż„\u00A0ºª"
        U"ÁÉÍÓÚÜÑáéíóúüñ¡¿×–—·…‘’“”«»↑→↓←‹›▸●○★☆◆♥≈•─━│┃╭╮╰╯▀▄█▁▂▃▅▆▇░▒";
    constexpr std::u32string_view ascii =
        U"AAAAACCEEEGIILNOOOSSZZaaaaacceeeegiiiilnoooossuuzz\" oa"
        U"AEIOUUNaeiouun!?x---~''\"\"\"\"^>v<<>>o.*.*+~o-=|#++++\"o#___o##:#";
    // clang-format on
    static_assert(fancy.size() == ascii.size());
    if (c < 0x80) return c;
    const auto place = fancy.find(c);
    return place == std::u32string_view::npos ? U'?' : ascii[place];
}

/// The Latin spelling of a Russian or Ukrainian letter, or of a ligature.
std::optional<std::u32string> transliterated(char32_t c) {
    constexpr std::u32string_view small = U"абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїßœ";
    constexpr std::u32string_view capitals = U"АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯҐЄІЇẞŒ";
    constexpr std::string_view spellings =
        "a b v g d e e zh z i j k l m n o p r s t u f h c ch sh sch ' y ' e yu ya g ye i yi ss oe";
    const std::size_t place = std::min(small.find(c), capitals.find(c));
    if (place == std::u32string_view::npos) return std::nullopt;
    std::u32string spelling = code_points(split(spellings, ' ').at(place));
    if (c == capitals[place] && spelling != U"'") spelling.front() -= U'a' - U'A';
    return spelling;
}

/// Text in ASCII, in which a few characters take several, or none.
std::u32string spelt_out(std::u32string_view text) {
    std::u32string result;
    for (const char32_t c : text) {
        if (c == U'…') {
            result += U"...";
        } else if (c == U'½' || c == U'¼') {
            result += c == U'½' ? U"1/2" : U"1/4";
        } else if (const auto latin = transliterated(c)) {
            result += *latin;
        } else if (c != U'¡' && c != U'¿') {
            result += nearest_ascii(c);
        }
    }
    return result;
}

}  // namespace

Surface::Surface(Point size, Abilities can, const Palette& colors)
    : abilities(can),
      palette(colors),
      size_(size),
      glyphs_(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y),
              {U' ', {colors.text, colors.background}}) {}

Line Surface::text(std::string_view utf8, Ink ink) const {
    const std::u32string characters = code_points(printable(utf8));
    Line line;
    for (const char32_t c : abilities.unicode ? characters : spelt_out(characters)) {
        const int columns = wcwidth(static_cast<wchar_t>(c));
        if (columns != 0) line.push_back({columns < 0 ? U'?' : c, ink});
        if (columns == 2) line.push_back({Glyph::right_half, ink});
    }
    return line;
}

std::vector<Line> Surface::wrap(std::string_view utf8, int width, Ink ink) const {
    std::vector<Line> lines;
    for (const std::string_view paragraph : split(utf8, '\n')) {
        std::vector<Line> words;
        for (const std::string_view spelling : split(paragraph, ' ')) {
            // A word that is longer than a line, such as a path, is cut into pieces that fit.
            words.emplace_back();
            for (const Glyph glyph : text(spelling, ink)) {
                const int columns = std::max(1, wcwidth(static_cast<wchar_t>(glyph.character)));
                const bool is_full = width_of(words.back()) + columns > width;
                if (is_full && glyph.character != Glyph::right_half) words.emplace_back();
                words.back().push_back(glyph);
            }
        }
        for (Line& line : flow(words, width, 1)) {
            // A break between lines takes the place of a separating dot beside it.
            if (line.size() > 2 && line.front().character == U'·')
                line.erase(line.begin(), line.begin() + 2);
            if (line.size() > 2 && line.back().character == U'·') line.resize(line.size() - 2);
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

void Surface::put(Point p, Glyph glyph) {
    if (!bounds().contains(p)) return;
    Glyph& place = glyphs_[index(p)];
    if (!abilities.unicode) glyph.character = nearest_ascii(glyph.character);
    if (glyph.ink.back == same_color) {
        // What has no background of its own takes on the one beneath, with its ink if reversed.
        glyph.ink.back = place.ink.back;
        if (place.ink.reverse) glyph.ink = place.ink;
    }
    place = glyph;
}

void Surface::fill(Area area, Ink ink, char32_t character) {
    for (int y = area.y; y < area.y + area.h; ++y) {
        for (int x = area.x; x < area.x + area.w; ++x) put({x, y}, {character, ink});
    }
}

void Surface::write(Area area, Line line, Align align) {
    if (area.w <= 0 || area.h <= 0) return lines_left_out.push_back(std::move(line));
    line = shortened(std::move(line), area.w);
    int x = area.x + (area.w - width_of(line)) * static_cast<int>(align) / 2;
    for (const Glyph glyph : line) put({x++, area.y}, glyph);
}

void Surface::write(Area area, std::span<const Line> lines, Align align) {
    for (const Line& line : lines) write(area.cut_top(1), line, align);
}

Line shortened(Line line, int width) {
    if (width_of(line) <= width) return line;
    line.resize(static_cast<std::size_t>(width));
    if (line.back().character == Glyph::right_half) line.pop_back();
    if (!line.empty()) line.back().character = U'…';
    return line;
}

void Surface::place_item(int index, Area area) {
    const auto item = static_cast<std::size_t>(index);
    item_places.resize(std::max(item_places.size(), item + 1));
    // A character is about twice as high as it is wide.
    item_places[item] = {{2 * area.x, 4 * area.y}, {2 * area.w, 4 * area.h}};
}

std::vector<Line> flow(std::span<const Line> parts, int width, int gap) {
    std::vector<Line> lines;
    for (const Line& part : parts) {
        if (lines.empty() || width_of(lines.back()) + gap + width_of(part) > width) {
            lines.push_back(part);
        } else {
            lines.back() = lines.back() + Line(static_cast<std::size_t>(gap)) + part;
        }
    }
    return lines;
}

}  // namespace serpiente::terminal
