#pragma once

#include "draw/paint/font.hpp"
#include "draw/palette.hpp"
#include "draw/sprites/sprite_view.hpp"

// Source: XSnake, for the strip under the field with its points and seconds.

namespace serpiente {

/// A sprite theme whose panel is a strip of words, in the manner of an old X11 program.
class StripView : public SpriteView {
public:
    StripView(Sheet sheet, const Palette& palette);

    [[nodiscard]] PanelStyle panel_style() const override { return PanelStyle::strip; }
    void paint_panel(Canvas canvas, Rect area) override;
    void paint_hud_field(Canvas canvas, Rect area, const HudField& field) override;

private:
    void paint_words(Canvas canvas, const std::string& words, Rect area, Align align) const;

    Palette palette_;
    Color face_;
};

}  // namespace serpiente
