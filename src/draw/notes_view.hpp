#pragma once

#include <string>
#include <vector>

#include "app/ui/notes.hpp"
#include "draw/theme.hpp"

namespace serpiente {

/// Draws what bots say, in a box for each. A box keeps its size, and a long note is cut to fit it.
class NotesView {
public:
    /// The height, in layout units, for this many notes where the area is wide and low.
    static float height_in_rows(int count);

    /// `unit` is the pixels in one of the layout's units.
    void update(const Scene& scene, Rect area, float unit, Damage& damage);
    void paint(Canvas canvas, const Theme& theme) const;

private:
    struct Box {
        ShownNote note;
        Rect area;
        Rect heading;
        Rect words;
        std::vector<std::string> lines;
    };

    [[nodiscard]] int px(float units) const { return rounded(units * unit_); }
    [[nodiscard]] Box lay_out(ShownNote note, Rect area) const;

    float unit_ = 1;
    std::vector<Box> boxes_;
};

}  // namespace serpiente
