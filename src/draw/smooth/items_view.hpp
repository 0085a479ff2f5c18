#pragma once

#include <map>
#include <optional>
#include <vector>

#include "draw/paint/image.hpp"
#include "draw/smooth/effects.hpp"
#include "draw/smooth/style.hpp"

namespace serpiente {

/// Draws the items of a game with no twists. The rules remove an item as the step begins; here it
/// stays until the mouth reaches it, and only then does the next one pop up.
class ItemsView {
public:
    explicit ItemsView(const SmoothStyle& style) : style_(&style) {}

    void update(const Frame& frame, GameChange change, Effects& effects, Damage& damage);
    void paint(Canvas canvas);
    [[nodiscard]] bool animating() const { return !new_items_.empty(); }

private:
    /// How an item is drawn, which depends on its kind.
    struct Appearance {
        void (ItemsView::*paint)(Canvas, const Item&, float scale);
        Color burst_color;
        float burst_strength = 1;
        float reach = 0;  // How far it changes from frame to frame, in its own widths.
        float scale = 1;
    };
    struct EatenItem {
        Item item;
        int points = 0;
        Direction eater_heading = Direction::none;
    };
    struct NewItem {
        Item item;
        std::optional<TimePoint> shown_at;
    };

    [[nodiscard]] Appearance appearance_of(const Item& item) const;
    [[nodiscard]] int apple_size(int side, float scale) const;
    [[nodiscard]] Rect area_of(const Item& item, float reach) const;
    void damage_pulsing_apples(Damage& damage);
    void read_events(Effects& effects);
    void finish_eating(Effects& effects);
    [[nodiscard]] std::vector<Rect> moving_parts() const;
    [[nodiscard]] float pop_up_scale(const Item& item) const;
    void put_apple(Canvas canvas, const Item& food, float scale);
    void put_extra(Canvas canvas, const Item& extra, float scale);

    const SmoothStyle* style_;
    Frame frame_;
    std::vector<EatenItem> eaten_;
    std::vector<NewItem> new_items_;
    float seconds_played_ = 0;     // It times the apples' pulse.
    int pulse_size_ = 0;           // The size that the pulse last gave them.
    std::map<int, Image> apples_;  // By size, in quarters of a pixel.
    Fruit fruit_ = Fruit::usual;   // What those pictures show.
    PaintedAreas painted_;
};

}  // namespace serpiente
