#include "draw/pages/link_panel.hpp"

#include "app/ui/link_lines.hpp"
#include "app/ui/qr_code.hpp"

namespace serpiente {
namespace {

constexpr int quiet_zone = 4;    // The light modules that the standard wants on every side.
constexpr int least_module = 2;  // In pixels. A camera cannot tell smaller ones apart.
constexpr float largest_code = 340;
constexpr float smallest_link_text = 6;

struct LinkText {
    std::vector<std::string> lines;
    float size = 0;
    int pitch = 0;

    [[nodiscard]] int height() const { return static_cast<int>(lines.size()) * pitch; }
};

/// The link in the largest letters with which it fits into `room`.
LinkText fit_link(const LayoutBuilder& ui, const std::string& link, Point room) {
    LinkText text{.size = ui.by_shape(25.F, 20.F, 18.F)};
    const auto fits = [&](std::string_view line) { return ui.width_of(line, text.size) <= room.x; };
    while (true) {
        text.lines = link_lines(link, fits);
        text.pitch = ui.px(1.25F * text.size);
        if (text.height() <= room.y || text.size <= smallest_link_text) return text;
        text.size -= 1;
    }
}

/// Black on white in every theme, since not every scanner reads other colours.
void add_qr_code(LayoutBuilder& ui, const QrCode& code, Rect card, int module) {
    ui.box(card, std::min(14.F, real(2 * module) / ui.layout.unit), white);
    const Rect square = card.grown(-quiet_zone * module);
    ui.layer(square, [=](Canvas canvas) {
        for_each_point({0, 0, code.size(), code.size()}, [&](Point p) {
            if (!code.is_dark(p)) return;
            canvas.fill({square.x + p.x * module, square.y + p.y * module, module, module}, black);
        });
    });
}

}  // namespace

void add_link(LayoutBuilder& ui, const std::string& link, Rect& area, int reserved) {
    const LinkText text = fit_link(ui, link, {area.w, area.h - reserved});
    const int space = ui.px(ui.by_shape(14.F, 8.F, 6.F));

    if (const auto code = QrCode::of(link)) {
        const int height = area.h - reserved - text.height() - space;
        const int modules = code->size() + 2 * quiet_zone;
        const int module = std::min({area.w, height, ui.px(largest_code)}) / modules;
        if (module >= least_module) {
            const int side = modules * module;
            add_qr_code(ui, *code, area.cut_top(side).centred(side, side), module);
            area.cut_top(space);
        }
    }

    if (text.height() > area.h) ui.layout.clipped_texts.push_back(link);
    for (const std::string& line : text.lines) {
        if (area.h < text.pitch) break;
        ui.text(line, area.cut_top(text.pitch), text.size, ui.palette.text, Align::centre);
    }
}

}  // namespace serpiente
