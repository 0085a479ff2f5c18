#pragma once

#include <vector>

#include "draw/camera.hpp"
#include "draw/name_tags.hpp"
#include "draw/notes_view.hpp"
#include "draw/pages/page_layout.hpp"
#include "draw/paint/image.hpp"
#include "draw/turned_scene.hpp"
#include "draw/xray/xray_view.hpp"

namespace serpiente {

/// Turns a page and a scene into pixels, painting only what has changed since its last frame.
class Renderer {
public:
    explicit Renderer(Theme theme) : theme_(std::move(theme)) {}

    /// Makes the next frame paint everything, as it must if the pixels have been lost.
    void invalidate() { revision_.reset(); }

    /// How many pixels make one of the system's points, which is what tells a phone from a desktop.
    void set_density(float density) { density_ = density; }

    /// Brings the canvas up to date, and returns the parts that it touched. `revision` must change
    /// whenever the page does.
    Damage render(Canvas canvas, const Page& page, int revision, const Scene& scene, TimePoint now,
                  bool reduced_motion = false);

    /// The two halves of that, for a caller that keeps no whole picture. The first returns the
    /// parts that have changed, and the second paints every pixel of one.
    Damage update(Rect picture, const Page& page, int revision, const Scene& scene, TimePoint now,
                  bool reduced_motion);
    void paint(Canvas canvas);

    /// Whether to render at the display's rate, and not only when something has happened.
    [[nodiscard]] bool animating() const { return layout_.shows_scene && theme_.view->animating(); }

    /// What is under the pointer.
    [[nodiscard]] Target target_at(Point pixel) const;

    /// The place on the timeline that is level with the pointer, wherever that has been dragged.
    [[nodiscard]] Target timeline_at(Point pixel) const;

    /// Tells it that the pointer is on this target. A list stands still while that is selected.
    void point_at(Target target);

    /// The sketch's cell under the pointer. It is off the sketch wherever that is not seen.
    [[nodiscard]] Point cell_at(Point pixel) const;

    // What fingers do to the picture, and not to the page. The next frame shows it.

    /// Moves the list up by so many pixels. Returns false if it is at its end.
    bool scroll_list(int pixels);
    void pinch_sketch(Vec from, Vec to, float ratio);
    void dismiss_prompt(const PromptCard& prompt);

    /// Whether the last frame showed the board as QuarterTurn turns it.
    [[nodiscard]] bool board_is_turned() const { return turned_.has_value(); }

    /// Changes whenever the layout does.
    [[nodiscard]] int layout_revision() const { return layouts_made_; }

    [[nodiscard]] const ItemPlaces& item_places() const { return layout_.item_places; }
    [[nodiscard]] const PageLayout& layout() const { return layout_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] const Grid& grid() const { return layout_.grid; }

private:
    [[nodiscard]] bool has_only_glided(const Scene& scene) const;
    void update_hud(const Scene& scene, Damage& damage);
    void lay_out(const Page& page, const Scene& scene, Viewport viewport);
    void update_board(const Frame& frame, Damage& damage);
    [[nodiscard]] LayoutMemory memory_for(const Page& page, Viewport viewport, Point board) const;
    [[nodiscard]] Rect timeline_track() const;
    void prepare_backdrop();
    void paint_board(Canvas canvas);
    void paint_backdrop(Canvas canvas) const;
    void paint_scales(Canvas canvas) const;
    void paint_timeline(Canvas canvas) const;

    Theme theme_;
    float density_ = 1;
    std::optional<int> revision_;  // This and the next four are what the layout was made for.
    Viewport viewport_;
    Point board_size_;
    std::string title_;
    int selected_ = 0;
    PageLayout layout_;
    int layouts_made_ = 0;
    bool scrolled_ = false;  // Whether the list has moved since the last frame.
    std::optional<TurnedScene> turned_;
    Camera camera_;  // For a scene whose grid is cropped.
    std::optional<int> pointed_item_;
    Image backdrop_;
    std::optional<XrayView> xray_;  // Set if the layout has the X-ray.
    NameTags tags_;
    NotesView notes_;
    std::vector<HudField> hud_fields_;
    int step_ = 0;
    float progress_ = 1;
    int corrections_ = 0;
    int total_steps_ = 0;
};

}  // namespace serpiente
