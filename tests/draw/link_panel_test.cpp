#include <gmock/gmock.h>

#include "app/ui/qr_code.hpp"
#include "draw/paint/font.hpp"
#include "draw/renderer.hpp"
#include "support/link_page.hpp"

namespace serpiente {
namespace {

constexpr std::array link_viewports{Viewport{{0, 0, 1280, 800}}, Viewport{{0, 0, 600, 440}},
                                    Viewport{{0, 0, 3 * 390, 3 * 844}, 3},
                                    Viewport{{0, 0, 2 * 844, 2 * 390}, 2}};

/// Whether these pixels are exactly the code, with four light modules on every side.
bool is_code_at(Canvas canvas, const QrCode& code, Rect square) {
    const int module = square.w / code.size();
    if (module < 2 || square.w != module * code.size() || square.h != square.w) return false;
    bool same = true;
    // The card's corners are rounded, so the margin is checked along each side.
    for (const Rect area : {square.grown(4 * module, 0), square.grown(0, 4 * module)}) {
        if ((area & canvas.clip()) != area) return false;
        for_each_point(area, [&](Point p) {
            const Point at{(p.x - square.x) / module, (p.y - square.y) / module};
            const bool dark = square.contains(p) && code.is_dark(at);
            same = same && canvas.at(p.x, p.y) == (dark ? black : white);
        });
    }
    return same;
}

/// All that a layout writes, with nothing between one text and the next.
std::string whole_texts(const PageLayout& layout) {
    std::string all;
    for (const auto& layer : layout.layers) {
        list_texts(layer.paint, [&](std::string_view text, float, bool cut) {
            if (!cut) all += text;
        });
    }
    return all;
}

TEST(LinkInAWindow, ItsCodeIsBlackOnWhiteInEveryThemeAndShape) {
    const Page page = page_with_link(sample_link);
    const QrCode code = QrCode::of(sample_link).value();
    for (const char* theme : {"garden", "night", "pixel", "lcd", "contrast", "xsnake"}) {
        for (const Viewport viewport : link_viewports) {
            Renderer renderer(load_theme(theme, {}));
            renderer.set_density(viewport.density);
            Image image(viewport.area.w, viewport.area.h);
            renderer.render(image.canvas(), page, 0, {}, {});
            const auto is_code = [&](const PageLayout::Layer& layer) {
                return is_code_at(image.canvas(), code, layer.bounds);
            };
            EXPECT_TRUE(std::ranges::any_of(renderer.layout().layers, is_code))
                << theme << " at " << viewport.area.w;
        }
    }
}

TEST(LinkInAWindow, ItIsWrittenWholeAboveTheOtherWords) {
    const Theme theme = load_theme("garden", {});
    for (const std::string& link : {sample_link, sample_link + std::string(200, 'w')}) {
        const Page page = page_with_link(link);
        for (const Viewport viewport : link_viewports) {
            const PageLayout layout = lay_out_page(page, {}, viewport, theme);
            EXPECT_THAT(whole_texts(layout), testing::HasSubstr(link + "Waiting for players"));
            EXPECT_THAT(layout.clipped_texts, testing::IsEmpty());
        }
    }
}

TEST(LinkInAWindow, OneTooLongForACodeIsOnlyText) {
    const std::string link = sample_link + std::string(3000, 'i');
    EXPECT_FALSE(QrCode::of(link));
    const Page page = page_with_link(link);
    const Theme theme = load_theme("garden", {});
    EXPECT_THAT(whole_texts(lay_out_page(page, {}, link_viewports.front(), theme)),
                testing::HasSubstr(link));
}

}  // namespace
}  // namespace serpiente
