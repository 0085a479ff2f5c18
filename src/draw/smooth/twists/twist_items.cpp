#include "draw/smooth/twists/twist_items.hpp"

#include "core/twists/dark.hpp"
#include "draw/smooth/foods.hpp"
#include "draw/smooth/item_timing.hpp"
#include "draw/smooth/pictures.hpp"
#include "draw/smooth/twists/art.hpp"

namespace serpiente {
namespace {

constexpr float blast_seconds = 0.42F;
constexpr int blast_frames = 12;
constexpr float struck_at = 0.2F;   // The part of a step by which a head touches the next cell.
constexpr float arrived_at = 0.9F;  // That by which a pushed crate is nearly in its new cell.

/// Sizes go in steps, so that few pictures are needed.
float in_steps(float scale) { return real(rounded(scale * 14)) / 14; }

}  // namespace

void TwistItems::update(const Frame& frame, GameChange change, Effects& effects) {
    frame_ = frame;
    if (change == GameChange::replaced) {
        departures_.clear();
        arrivals_.clear();
        moves_.clear();
        blasts_.clear();
    } else if (change == GameChange::stepped) {
        finish_departures(1, effects);
        read_events();
    }
    finish_departures(frame.scene.progress, effects);
    std::erase_if(arrivals_, [&](const auto& arrival) {
        return arrival.second && seconds(frame.now - *arrival.second) >= pop_up_seconds;
    });
    std::erase_if(blasts_,
                  [&](Blast blast) { return seconds(frame.now - blast.began) >= blast_seconds; });
}

void TwistItems::read_events() {
    const Game& game = frame_.game();
    const StepEvents& events = game.events();
    moves_.clear();
    events.each<Moved>(
        [&](const Moved& moved) { moves_[{moved.item.kind, moved.item.cell}] = moved.from; });
    events.each<Ate>([&](const Ate& ate) {
        departures_.push_back(
            {ate.item, eaten_at, true, ate.points, game.snake(ate.snake).heading});
    });
    events.each<Expired>([&](const Expired& expired) {
        const Item& item = expired.item;
        const bool pushed = moves_.contains({ItemKind::crate, item.cell});
        const bool breaks = item.kind == ItemKind::crate || item.kind == ItemKind::mine;
        const float goes_at = breaks ? struck_at : eaten_at;
        const bool is_edible = item.kind <= ItemKind::toadstool;
        const bool shrinks = is_edible || item.kind == ItemKind::rotten;
        departures_.push_back({item, pushed ? arrived_at : goes_at, shrinks});
    });
    // Statues and arrows come out from under a snake, and so do not pop up.
    events.each<Appeared>([&](const Appeared& appeared) {
        const Item& item = appeared.item;
        if (item.kind != ItemKind::statue && item.kind != ItemKind::arrow)
            arrivals_[{item.kind, item.cell}] = std::nullopt;
    });
}

/// Bursts the removed items that are due by `progress`. New ones pop up when none of those is left.
void TwistItems::finish_departures(float progress, Effects& effects) {
    const auto is_due = [&](const Departure& departure) { return departure.goes_at <= progress; };
    for (const Departure& departure : departures_) {
        if (is_due(departure) && !frame_.reduced_motion) burst(departure, effects);
    }
    std::erase_if(departures_, is_due);
    if (!departures_.empty()) return;
    for (auto& [key, began] : arrivals_) began = began.value_or(frame_.now);
}

void TwistItems::burst(const Departure& departure, Effects& effects) {
    const Item& item = departure.item;
    const Vec at = frame_.centre_of(item);
    const TimePoint now = frame_.now;
    effects.add_points(at, departure.points, departure.eater_heading, now);
    if (item.shields != 0) effects.add_debris(at, art_color::steel, 6, now);
    switch (item.kind) {
        case ItemKind::food:
            return effects.add_burst(at, juice_color(*style_), item.side > 1 ? 1.5F : 1, now);
        case ItemKind::extra:
        case ItemKind::power: {
            if (departure.points == 0) return effects.add_burst(at, white.faded(0.7F), 0.6F, now);
            const Color color = item.kind == ItemKind::extra
                                    ? fruit_color(item.look)
                                    : power_color(static_cast<powers::Power>(item.look));
            return effects.add_burst(at, color, 1.5F, now);
        }
        case ItemKind::key:
            return effects.add_burst(at, pair_color(item.look), 1, now);
        case ItemKind::lock:
            return effects.add_debris(at, pair_color(item.look), 12, now);
        case ItemKind::toadstool:
            return effects.add_burst(at, art_color::venom, 1.2F, now);
        case ItemKind::crate:
            return effects.add_debris(at, art_color::wood, 12, now);
        case ItemKind::stone:
        case ItemKind::statue:
            return effects.add_debris(at, art_color::stone, 4, now);
        case ItemKind::mine:
            blasts_.push_back({at, now});
            return effects.add_debris(at, rgb(0x4A4F6E), 8, now);
        case ItemKind::rotten:
            return effects.add_burst(at, art_color::mould, 0.7F, now);
        case ItemKind::mark:
        case ItemKind::arrow:
            return;
    }
}

void TwistItems::add_decals(const Darkness& darkness, float seconds_played,
                            std::vector<Decal>& decals) const {
    const auto add = [&](const Item& item, float scale) {
        const ItemPose at_rest{frame_.centre_of(item), in_steps(scale), seconds_played};
        add_item(item, at_rest, darkness, decals);
    };
    frame_.for_each_item([&](const Item& item) { add(item, arrival_scale(item)); });
    for (const Departure& departure : departures_)
        add(departure.item, departure.shrinks ? eaten_scale(frame_.scene.progress) : 1);

    for (const auto& [place, began] : blasts_) {
        const int phase = picture_phase(seconds(frame_.now - began) / blast_seconds, blast_frames);
        decals.push_back(Decal::of(DecalLayer::over_snakes, {.art = Art::blast, .phase = phase},
                                   frame_.grid.pixel(place), 3 * real(frame_.grid.cell)));
    }
}

float TwistItems::arrival_scale(const Item& item) const {
    const auto found = arrivals_.find({item.kind, item.cell});
    if (found == arrivals_.end() || frame_.reduced_motion) return 1;
    return pop_up_scale_after(seconds(frame_.now - found->second.value_or(frame_.now)));
}

/// An item that is crossing an edge or a portal is in two places.
std::vector<ItemPose> TwistItems::poses_of(const Item& item, ItemPose at_rest) const {
    const auto move = moves_.find({item.kind, item.cell});
    if (move == moves_.end()) return {at_rest};
    const Maze& maze = frame_.game().maze();
    // A crate keeps pace with the head that pushes it.
    const float t =
        item.kind == ItemKind::crate ? frame_.scene.progress : ramp(0, 1, frame_.scene.progress);
    const Point from = maze.point(move->second);
    const Point way = maze.way_between(move->second, item.cell);
    ItemPose leaving = at_rest;
    ItemPose arriving = at_rest;
    leaving.place = Vec::of(from);
    if (Vec::of(way).length() >= 2) {
        leaving.scale = in_steps(1 - t);
        arriving.scale = in_steps(t);
        return {leaving, arriving};
    }
    leaving.place = leaving.place + Vec::of(way) * t;
    arriving.place = arriving.place - Vec::of(way) * (1 - t);
    if (maze.contains(from + way) || t >= 1) return {arriving};
    return {leaving, arriving};
}

/// In the dark, an item that glows is drawn a second time, over the darkness.
void TwistItems::add_item(const Item& item, ItemPose pose, const Darkness& darkness,
                          std::vector<Decal>& decals) const {
    const float age = real(item.age) + frame_.scene.progress - 1;
    const float glow = dark::is_glowing(item) ? ramp(dark::glow_steps - 1, 4, age) : 0;
    const float visibility = std::max(darkness.visibility(item.cell), glow);
    if (visibility <= 0) return;
    if (item.kind == ItemKind::mine && item.life > 0) add_danger_decals(frame_, item, decals);

    for (const ItemPose& shown : poses_of(item, pose)) {
        const std::size_t first = decals.size();
        add_item_decals(frame_, item, shown, decals);
        const std::span added = std::span(decals).subspan(first);
        for (Decal& decal : added) decal.opacity = visibility;

        const float shine = glow * (1 - darkness.light_at(shown.place));
        if (shine <= 0) continue;
        std::vector<Decal> glowing(added.begin(), added.end());
        const float size =
            shown.scale * frame_.magnification() * real(item.side * frame_.grid.cell);
        glowing.push_back(Decal::of({}, {Art::halo}, frame_.grid.pixel(shown.place), 1.3F * size));
        for (Decal& decal : glowing) {
            decal.layer = DecalLayer::over_darkness;
            decal.opacity = shine;
            decals.push_back(decal);
        }
    }
}

}  // namespace serpiente
