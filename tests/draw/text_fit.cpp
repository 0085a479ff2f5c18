#include "draw/text_fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <clocale>
#include <vector>

#include "draw/paint/font.hpp"
#include "draw/xray/xray_cards.hpp"
#include "formats/text.hpp"
#include "terminal/layouts.hpp"

namespace serpiente {
namespace {

constexpr float smallest_readable = 9;  // In the page's units, which on a phone are about points.

std::string row_text(const terminal::Line& line) {
    std::u32string text;
    for (const terminal::Glyph glyph : line) {
        if (glyph.character != terminal::Glyph::right_half) text += glyph.character;
    }
    return std::string(trim(to_utf8(text)));
}

/// The words before each ellipsis in a row, from where their column begins.
std::vector<std::string> texts_with_ellipses(const std::string& row) {
    std::vector<std::string> texts;
    for (auto end = row.find("…"); end != std::string::npos; end = row.find("…", end + 1)) {
        std::size_t start = 0;
        for (const std::string_view mark : {"  ", "▸", "‹", "│"}) {
            const std::size_t place = row.rfind(mark, end);
            if (place != std::string::npos) start = std::max(start, place + mark.size());
        }
        texts.emplace_back(trim(row.substr(start, end - start)));
    }
    return texts;
}

/// Whether the page itself has that ellipsis, or the text ends in a list, which has no longest
/// form.
bool may_end_in_ellipsis(const std::string& text, const Page& page) {
    std::string words = page.title + '\n' + page.text();
    for (const MenuItem& item : page.items) {
        words += '\n' + item.label + '\n' + item.value;
        const std::size_t first_separator = std::min(item.value.find(" · "), item.value.find(", "));
        if (first_separator != std::string::npos &&
            text.find(item.value.substr(0, first_separator)) != std::string::npos)
            return true;
    }
    return words.find(text.substr(text.rfind(' ') + 1) + "…") != std::string::npos;
}

void paint_layers_and_cards(Canvas canvas, const PageLayout& layout, const Scene& scene) {
    for (const PageLayout::Layer& layer : layout.layers) layer.paint(canvas);
    if (!scene.xray) return;
    const Xray xray = xray_of(*scene.game);
    paint_xray_card(canvas, layout.xray.neck, xray.neck);
    paint_xray_card(canvas, layout.xray.tail, xray.tail);
    paint_xray_card(canvas, layout.xray.counters, xray_counters(scene));
    paint_xray_legend(canvas, layout.xray.legend);
}

}  // namespace

void TextFit::check_window(const std::string& place, const PageLayout& layout, const Scene& scene) {
    for (const std::string& text : layout.clipped_texts) note(text, "cut short", place);
    list_texts([&](Canvas canvas) { paint_layers_and_cards(canvas, layout, scene); },
               [&](std::string_view text, float size, bool cut) {
                   if (cut) note(text, "cut short", place);
                   if (size < smallest_readable * layout.unit)
                       note(text, "too small to read", place);
               });
}

void TextFit::check_terminal(const std::string& name, const Page& page, const Scene& scene) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
    constexpr Point size{80, 24};
    const std::string place = name + " in the terminal";
    terminal::Surface surface(size, {true, 256}, terminal::palette_for("garden", 256));
    if (!terminal::draw_page(surface, page, scene) && !page.is<EditorBody>())
        note(page.title + ' ' + page.text(), "too large", place);

    for (const terminal::Line& line : surface.lines_left_out) {
        if (const std::string text = row_text(line); !text.empty()) note(text, "left out", place);
    }
    for (int y = 0; y < size.y; ++y) {
        terminal::Line line;
        for (int x = 0; x < size.x; ++x) line.push_back(surface.at({x, y}));
        for (const std::string& text : texts_with_ellipses(row_text(line))) {
            if (!may_end_in_ellipsis(text, page)) note(text + "…", "cut short", place);
        }
    }
}

std::string TextFit::report() const {
    std::string lines;
    for (const auto& [text, fault] : faults_) lines += fmt::format("{}: {}\n", fault, text);
    return lines;
}

void TextFit::note(std::string_view text, std::string_view fault, const std::string& place) {
    faults_.try_emplace(std::string(text), fmt::format("{}, on {}", fault, place));
}

}  // namespace serpiente
