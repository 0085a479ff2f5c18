#include "draw/paint/font.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

#include "draw/paint/system_font.hpp"
#include "formats/text.hpp"
#include "store/assets.hpp"

namespace serpiente {
namespace {

/// Glyphs are placed to a quarter of a pixel, which keeps small text evenly spaced.
constexpr int phases = 4;
constexpr std::size_t max_cached_glyphs = 2000;
constexpr std::size_t max_cached_runs = 400;
constexpr float smallest_fit = 0.8F;
constexpr float tracking = 0.012F;   // Extra space between letters, in ems.
constexpr float accent_gap = 0.08F;  // In ems.

/// The font has no combining accents, so each is drawn as the accent that stands alone.
constexpr std::u32string_view combining_accents =
    U"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327\u0328";
constexpr std::u32string_view lone_accents = U"`´ˆ˜¯˘˙¨˚˝ˇ¸˛";

bool is_accent(char32_t c) { return combining_accents.find(c) != std::u32string_view::npos; }

struct Glyph {
    Rect box;  // Relative to the glyph's origin on the baseline.
    std::vector<std::uint8_t> mask;
};

/// Stands for characters that no font has.
TextMask empty_boxes(std::u32string_view run, float size) {
    const int pitch = std::max(1, rounded(0.7F * size));
    const int stroke = std::max(1, rounded(0.08F * size));
    const Rect outer{stroke, -pitch, pitch - 2 * stroke, pitch};
    const int width = static_cast<int>(run.size()) * pitch;
    TextMask mask{.box = {0, -pitch, width, pitch}, .advance = real(width)};
    for (int y = -pitch; y < 0; ++y) {
        for (int x = 0; x < width; ++x) {
            const Point p{x % pitch, y};
            const bool is_space = run[static_cast<std::size_t>(x / pitch)] == U' ';
            const bool on_edge = outer.contains(p) && !outer.grown(-stroke).contains(p);
            mask.coverage.push_back(on_edge && !is_space ? 255 : 0);
        }
    }
    return mask;
}

/// Measures and draws text with stb_truetype, and keeps the glyphs that it has rasterised.
class Font {
public:
    Font() {
        stbtt_InitFont(&info_, reinterpret_cast<const unsigned char*>(asset("font.ttf").data()), 0);
        cap_height_ = extent(U'H').top;
    }

    [[nodiscard]] bool has(char32_t c) const {
        return stbtt_FindGlyphIndex(&info_, static_cast<int>(c)) != 0;
    }

    /// Calls `visit` with each glyph, and `visit_mask` with each run that the system has drawn, and
    /// their offsets from the start. Returns the width.
    float lay_out(std::u32string_view text, float size, auto visit, auto visit_mask) {
        float x = 0;
        char32_t previous = 0;
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (const std::size_t length = foreign_length(text.substr(i)); length > 0) {
                const TextMask& mask = foreign_mask(text.substr(i, length), size);
                visit_mask(mask, x);
                x += mask.advance;
                i += length - 1;
                previous = 0;
                continue;
            }
            const bool accented = i + 1 < text.size() && is_accent(text[i + 1]);
            const char32_t c = text[i] == U'i' && accented ? U'ı' : text[i];
            if (is_accent(c)) {
                const char32_t accent = lone_accents[combining_accents.find(c)];
                visit(accent, Vec{x, 0} + accent_offset(accent, previous) * size);
                continue;
            }
            if (previous != 0) x += (kerning(previous, c) + tracking) * size;
            visit(c, Vec{x, 0});
            x += advance(c) * size;
            previous = c;
        }
        return x;
    }

    float width(std::u32string_view text, float size) {
        return lay_out(text, size, [](char32_t, Vec) {}, [](const TextMask&, float) {});
    }

    void draw(Canvas canvas, std::u32string_view text, Vec middle_left, float size, Color color) {
        const int baseline = rounded(middle_left.y + cap_height_ * size / 2);
        lay_out(
            text, size,
            [&](char32_t c, Vec offset) {
                const int place = std::max(0, rounded((middle_left.x + offset.x) * phases));
                const Glyph& shape = glyph(c, size, place % phases);
                canvas.stencil(shape.box.moved({place / phases, baseline + rounded(offset.y)}),
                               shape.mask, color);
            },
            [&](const TextMask& mask, float x) {
                canvas.stencil(mask.box.moved({rounded(middle_left.x + x), baseline}),
                               mask.coverage, color);
            });
    }

private:
    [[nodiscard]] float scale(float size) const {
        return stbtt_ScaleForMappingEmToPixels(&info_, size);
    }

    /// How many characters at the start of `text` the font lacks. The accents and spaces among them
    /// count too, so that the system can put words that run from right to left in order.
    [[nodiscard]] std::size_t foreign_length(std::u32string_view text) const {
        const auto is_foreign = [&](char32_t c) { return c >= 0x80 && !is_accent(c) && !has(c); };
        if (!is_foreign(text.front())) return 0;
        const auto end = std::ranges::find_if(
            text, [&](char32_t c) { return !is_foreign(c) && !is_accent(c) && c != U' '; });
        return text.substr(0, static_cast<std::size_t>(end - text.begin())).find_last_not_of(U' ') +
               1;
    }

    const TextMask& foreign_mask(std::u32string_view run, float size) {
        if (foreign_masks_.size() > max_cached_runs) foreign_masks_.clear();
        const std::string text = to_utf8(run);
        const auto [found, fresh] = foreign_masks_.try_emplace({text, size});
        if (fresh) {
            auto mask = draw_in_system_font(text, size);
            found->second = mask ? std::move(*mask) : empty_boxes(run, size);
        }
        return found->second;
    }

    struct Extent {
        float bottom;
        float top;
    };

    /// In ems above the baseline.
    [[nodiscard]] Extent extent(char32_t c) const {
        int bottom = 0;
        int top = 0;
        stbtt_GetCodepointBox(&info_, static_cast<int>(c), nullptr, &bottom, nullptr, &top);
        return {real(bottom) * scale(1), real(top) * scale(1)};
    }

    /// In ems from the end of its letter. A cedilla or an ogonek stays at its own height.
    [[nodiscard]] Vec accent_offset(char32_t accent, char32_t letter) const {
        const float bottom = extent(accent).bottom;
        return {-(advance(letter) + advance(accent)) / 2,
                bottom > 0 ? bottom - extent(letter).top - accent_gap : 0};
    }

    [[nodiscard]] float advance(char32_t c) const {
        int units = 0;
        stbtt_GetCodepointHMetrics(&info_, static_cast<int>(c), &units, nullptr);
        return real(units) * scale(1);
    }

    /// The font's tables are slow to search, so the answers are kept.
    float kerning(char32_t a, char32_t b) {
        const auto [found, fresh] = kernings_.try_emplace(std::uint64_t{a} << 32U | b);
        if (fresh) {
            const int units =
                stbtt_GetCodepointKernAdvance(&info_, static_cast<int>(a), static_cast<int>(b));
            found->second = real(units) * scale(1);
        }
        return found->second;
    }

    const Glyph& glyph(char32_t c, float size, int phase) {
        if (glyphs_.size() > max_cached_glyphs) glyphs_.clear();
        const auto [found, fresh] = glyphs_.try_emplace({c, size, phase});
        if (!fresh) return found->second;

        auto& [box, mask] = found->second;
        const float k = scale(size);
        const float shift = real(phase) / phases;
        const int code = static_cast<int>(c);
        Point end;
        stbtt_GetCodepointBitmapBoxSubpixel(&info_, code, k, k, shift, 0, &box.x, &box.y, &end.x,
                                            &end.y);
        box.w = end.x - box.x;
        box.h = end.y - box.y;
        mask.resize(static_cast<std::size_t>(box.area()));
        stbtt_MakeCodepointBitmapSubpixel(&info_, mask.data(), box.w, box.h, box.w, k, k, shift, 0,
                                          code);
        return found->second;
    }

    stbtt_fontinfo info_{};
    float cap_height_ = 0;
    std::unordered_map<std::uint64_t, float> kernings_;
    std::map<std::tuple<char32_t, float, int>, Glyph> glyphs_;
    std::map<std::pair<std::string, float>, TextMask> foreign_masks_;
};

const TextListener* text_listener = nullptr;  // Set during `list_texts`, which tests use.

Font& font() {
    static Font instance;
    return instance;
}

/// A break between lines takes the place of a separating dot beside it.
std::vector<std::string> fill_lines(std::string_view paragraph, float size, float width) {
    std::vector<std::string> lines(1);
    for (const std::string_view word : split(paragraph, ' ')) {
        const std::string longer = lines.back() + ' ' + std::string(word);
        if (lines.back().empty()) {
            lines.back() = word;
        } else if (text_width(longer, size) <= width) {
            lines.back() = longer;
        } else {
            if (lines.back().ends_with(" ·")) lines.back().erase(lines.back().rfind(' '));
            lines.emplace_back(word == "·" ? "" : word);
        }
    }
    return lines;
}

}  // namespace

bool font_has(char32_t character) { return font().has(character); }

float text_width(std::string_view text, float size) {
    return font().width(code_points(text), size);
}

void draw_text(Canvas canvas, std::string_view text, Rect box, float size, Color color,
               Align align) {
    const bool wanted = text_listener != nullptr || box.grown(rounded(size)).touches(canvas.clip());
    if (text.empty() || !wanted) return;
    constexpr std::size_t longest = 300;
    std::u32string characters = code_points(text).substr(0, longest);
    const float room = real(box.w) + 1;
    float width = font().width(characters, size);
    if (width > room) {
        size *= std::max(smallest_fit, (room - 1) / width);
        while ((width = font().width(characters, size)) > room && characters.size() > 1) {
            characters.replace(characters.size() - 2, 2, U"…");
        }
    }
    if (text_listener != nullptr) return (*text_listener)(text, size, to_utf8(characters) != text);
    const float slack = (real(box.w) - width) * real(static_cast<int>(align)) / 2;
    font().draw(canvas, characters, {real(box.x) + slack, box.centre().y}, size, color);
}

void list_texts(const std::function<void(Canvas)>& paint, const TextListener& listener) {
    text_listener = &listener;
    paint(Canvas(nullptr, 0, 0, 0));
    text_listener = nullptr;
}

bool text_fits(std::string_view text, float size, int width) {
    return text.empty() || text_width(text, size * smallest_fit) <= real(width) + 1;
}

std::vector<std::string> halve_text(std::string_view text) {
    const std::size_t middle = text.size() / 2;
    const std::size_t before = text.rfind(' ', middle);
    const std::size_t after = text.find(' ', middle);
    const bool earlier = before != std::string_view::npos && middle - before <= after - middle;
    const std::size_t space = earlier ? before : after;
    if (space == std::string_view::npos) return {std::string(text)};
    return {std::string(text.substr(0, space)), std::string(text.substr(space + 1))};
}

std::vector<std::string> wrap_text(std::string_view text, float size, int width) {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(text, '\n')) {
        std::vector<std::string> best = fill_lines(paragraph, size, real(width));
        for (int tenths = 9; best.size() > 1 && tenths >= 5; --tenths) {
            std::vector<std::string> narrower =
                fill_lines(paragraph, size, real(width * tenths) / 10);
            if (narrower.size() > best.size()) break;
            best = std::move(narrower);
        }
        lines.insert(lines.end(), best.begin(), best.end());
    }
    return lines;
}

}  // namespace serpiente
