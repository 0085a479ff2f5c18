#include "frontend/touch_input.hpp"

#include <utility>

#include "core/quarter_turn.hpp"

namespace serpiente {
namespace {

// In points.
constexpr float tap_slack = 15;
constexpr float swipe_from_button = 26;
constexpr float pad_margin = 14;
constexpr float pad_dead_zone = 10;
constexpr float drawing_slack = 6;

/// The second finger of a pinch comes down about this much after the first, at the latest.
constexpr Duration second_finger_wait = 140ms;
constexpr Duration steering_pause = 450ms;

/// The way that the first snake will go once it has made the turns that are waiting.
Direction coming_heading(const Scene& scene) {
    Direction heading = scene.game->snake(first_snake).heading;
    for (const Direction turn : scene.queued_turns) {
        if (turn != Direction::none) heading = turn;
    }
    return heading;
}

}  // namespace

void TouchInput::set_screen(Point pixels, float density) {
    density_ = density;
    width_ = real(pixels.x) / density;
}

void TouchInput::press(int id, Vec place, TimePoint now) {
    cancel(id, now);
    if (is_still_steering(now)) return;
    const Target target = presenter_->target_at(pixel(place));
    const float least_swipe = target.part == Target::Part::none ? tap_slack : swipe_from_button;
    Finger finger{.role = role_at(place),
                  .start = place,
                  .place = place,
                  .pressed_at = now,
                  .target = target,
                  .in_game = app_->page().is_steered(),
                  .swipe = {place, least_swipe, now}};
    // A touch that stops a gliding list chooses nothing.
    if (std::exchange(fling_, {}).gliding() && presenter_->layout().list.contains(pixel(place)))
        finger.role = Role::scroll;

    if (finger.role == Role::mouse) presenter_->use_button(pixel(place), true, false, now);
    if (finger.role == Role::pad) press_pad(finger, now);
    if (finger.role == Role::draw) start_pinch(finger, now);
    if (finger.role == Role::half) turn_towards_half(finger, now);
    fingers_.emplace(id, std::move(finger));
}

/// A thumb that was tapping the pad or a half goes on for a while after a crash. Until it pauses,
/// it chooses nothing from the result.
bool TouchInput::is_still_steering(TimePoint now) {
    const bool still = app_->page().is<ResultCard>() && now < steering_until_;
    if (still) steering_until_ = now + steering_pause;
    return still;
}

TouchInput::Role TouchInput::role_at(Vec place) const {
    const Page& page = app_->page();
    const PageLayout& layout = presenter_->layout();
    const Target::Part part = presenter_->target_at(pixel(place)).part;
    if (part == Target::Part::timeline || presenter_->is_hold_button(pixel(place)))
        return Role::mouse;
    if (!page.is_steered() && layout.notice.contains(pixel(place))) return Role::tap;
    if (page.is<EditorBody>()) return part == Target::Part::none ? Role::draw : Role::tap;
    if (!page.is_steered() || layout.awaits_tap) return Role::tap;
    if (part != Target::Part::none) return Role::swipe;

    const Rect pad = layout.pad.grown(rounded(pad_margin * density_));
    if (!layout.pad.empty() && pad.contains(pixel(place))) return Role::pad;
    return page.touch == TouchSteering::halves && !page.is<PromptCard>() ? Role::half : Role::swipe;
}

void TouchInput::move(int id, Vec place, TimePoint now) {
    const auto found = fingers_.find(id);
    if (found == fingers_.end()) return;
    Finger& finger = found->second;
    const Vec from = std::exchange(finger.place, place);
    switch (finger.role) {
        case Role::tap:
        case Role::scroll:
            return drag_list(finger, from, now);
        case Role::swipe:
            for (const Direction way : finger.swipe.move_to(place, now)) steer(finger, way, now);
            return;
        case Role::pad:
            return press_pad(finger, now);
        case Role::mouse:
            return presenter_->move_pointer(pixel(place), now);
        case Role::draw:
            finger.path.push_back(place);
            if (now - finger.pressed_at >= second_finger_wait &&
                (place - finger.start).length() > drawing_slack)
                start_drawing(finger, now);
            return;
        case Role::pinch:
            return pinch(finger, from);
        case Role::half:
            return;
    }
}

void TouchInput::lift(int id, TimePoint now) {
    const auto found = fingers_.find(id);
    if (found == fingers_.end()) return;
    Finger& finger = found->second;
    if (finger.role == Role::draw) start_drawing(finger, now);
    if (finger.role == Role::swipe) steer(finger, finger.swipe.lift(), now);
    if (finger.role == Role::scroll) {
        fling_.track(finger.place.y, now);
        fling_.release();
        flung_at_depth_ = app_->depth();
    }
    const bool may_be_tap = finger.role == Role::tap || finger.role == Role::swipe;
    if (may_be_tap && finger.last_turn == Direction::none) tap(finger, now);
    cancel(id, now);
}

void TouchInput::cancel(int id, TimePoint now) {
    const auto gone = fingers_.extract(id);
    if (gone && gone.mapped().role == Role::mouse)
        presenter_->use_button(pixel(gone.mapped().place), false, false, now);
}

void TouchInput::advance(TimePoint now) {
    if (!fling_.gliding()) return;
    if (app_->depth() != flung_at_depth_ || !scroll(fling_.advance(now))) fling_ = {};
}

Point TouchInput::pixel(Vec place) const {
    return {rounded(place.x * density_ - 0.5F), rounded(place.y * density_ - 0.5F)};
}

/// A tap is where the finger came down. It does nothing if that has become something else since,
/// or if the finger has slid well away.
void TouchInput::tap(const Finger& finger, TimePoint now) {
    const auto is_on_target = [&](Vec place) {
        return presenter_->target_at(pixel(place)) == finger.target;
    };
    const bool slid =
        finger.role == Role::tap && (finger.place - finger.start).length() > tap_slack;
    if (presenter_->layout().notice.contains(pixel(finger.start))) {
        app_->context().notices.dismiss();
        return app_->refresh(now);
    }
    if (app_->page().is_steered() != finger.in_game || !is_on_target(finger.start)) return;
    if (slid && !is_on_target(finger.place)) return;
    for (const bool down : {true, false})
        presenter_->use_button(pixel(finger.start), down, false, now);
}

/// `way` is on the screen.
void TouchInput::steer(Finger& finger, Direction way, TimePoint now) {
    if (way == Direction::none || !app_->page().is_steered()) return;
    finger.last_turn = way;
    if (finger.role != Role::swipe) steering_until_ = now + steering_pause;
    const Press key{key_for(action_of(way), app_->context().settings().keys, false)};
    app_->press(key, now);
    app_->release(key, now);
}

/// A thumb may roll from one arrow to the next without lifting.
void TouchInput::press_pad(Finger& finger, TimePoint now) {
    const Vec way = finger.place - presenter_->layout().pad.centre() * (1 / density_);
    const Direction arrow = nearest_direction(way);
    const float lead = dot(way, Vec::of(arrow) - Vec::of(finger.last_turn));
    if (lead < pad_dead_zone) return;
    app_->context().vibrate(8);
    steer(finger, arrow, now);
}

void TouchInput::turn_towards_half(Finger& finger, TimePoint now) {
    Direction heading = coming_heading(app_->scene());
    if (presenter_->board_is_turned()) heading = QuarterTurn::of(heading);
    steer(finger, finger.place.x < width_ / 2 ? !clockwise(heading) : clockwise(heading), now);
}

void TouchInput::drag_list(Finger& finger, Vec from, TimePoint now) {
    if (finger.role == Role::tap) {
        const float way = finger.place.y - finger.start.y;
        if (presenter_->layout().list.empty() || std::abs(way) <= tap_slack) return;
        finger.role = Role::scroll;
        from.y = finger.start.y + std::copysign(tap_slack, way);  // So that it does not jump.
    }
    fling_.track(finger.place.y, now);
    scroll(finger.place.y - from.y);
}

/// Moves the list down. Returns false if it can go no further.
bool TouchInput::scroll(float points) {
    unscrolled_ += points * density_;
    const int pixels = rounded(unscrolled_);
    unscrolled_ -= real(pixels);
    return pixels == 0 || presenter_->scroll_list(-pixels);
}

void TouchInput::start_drawing(Finger& finger, TimePoint now) {
    finger.role = Role::mouse;
    presenter_->use_button(pixel(finger.start), true, false, now);
    for (const Vec place : finger.path) presenter_->move_pointer(pixel(place), now);
}

/// If another finger is on the sketch already, it stops drawing and the two pinch.
void TouchInput::start_pinch(Finger& second, TimePoint now) {
    for (auto& [id, first] : fingers_) {
        if (first.role == Role::tap) continue;
        if (first.role == Role::mouse)
            presenter_->use_button(pixel(first.place), false, false, now);
        first.role = second.role = Role::pinch;
    }
}

void TouchInput::pinch(const Finger& moved, Vec from) {
    for (const auto& [id, other] : fingers_) {
        if (&other == &moved || other.role != Role::pinch) continue;
        const auto span = [still = other.place](Vec place) {
            return std::max((place - still).length(), 1.F);
        };
        presenter_->pinch_sketch(mix(from, other.place, 0.5F) * density_,
                                 mix(moved.place, other.place, 0.5F) * density_,
                                 span(moved.place) / span(from));
        return;
    }
}

}  // namespace serpiente
