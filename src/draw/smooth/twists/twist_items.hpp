#pragma once

#include <map>
#include <optional>

#include "draw/smooth/effects.hpp"
#include "draw/smooth/twists/darkness.hpp"
#include "draw/smooth/twists/item_decals.hpp"

namespace serpiente {

/// Animates the items of a game with twists. The rules add, move and remove them as a step begins;
/// here they pop up, glide and burst as the snakes glide through that step.
class TwistItems {
public:
    explicit TwistItems(const SmoothStyle& style) : style_(&style) {}

    void update(const Frame& frame, GameChange change, Effects& effects);
    void add_decals(const Darkness& darkness, float seconds_played,
                    std::vector<Decal>& decals) const;
    [[nodiscard]] bool animating() const { return !arrivals_.empty() || !blasts_.empty(); }

private:
    /// An item that the rules have removed, and that is still shown.
    struct Departure {
        Item item;
        float goes_at = 0;  // The part of the step by which it has gone.
        bool shrinks = false;
        int points = 0;
        Direction eater_heading = Direction::none;
    };
    struct Blast {
        Vec place;
        TimePoint began;
    };
    using ItemKey = std::pair<ItemKind, Cell>;

    void read_events();
    void finish_departures(float progress, Effects& effects);
    void burst(const Departure& departure, Effects& effects);
    [[nodiscard]] float arrival_scale(const Item& item) const;
    [[nodiscard]] std::vector<ItemPose> poses_of(const Item& item, ItemPose at_rest) const;
    void add_item(const Item& item, ItemPose pose, const Darkness& darkness,
                  std::vector<Decal>& decals) const;

    const SmoothStyle* style_;
    Frame frame_;
    std::vector<Departure> departures_;
    std::map<ItemKey, std::optional<TimePoint>> arrivals_;  // When each began to pop up.
    std::map<ItemKey, Cell> moves_;                         // Where each came from on this step.
    std::vector<Blast> blasts_;
};

}  // namespace serpiente
