#include "draw/smooth/snake_view.hpp"

#include "app/ui/twist_signs.hpp"
#include "core/health.hpp"
#include "core/twists/dark.hpp"

namespace serpiente {
namespace {

constexpr float frame_seconds = 1 / 60.F;
constexpr int most_items_watched = 64;  // Of each kind.

float angle_of(Direction direction) { return Vec::of(direction).angle(); }
float turn_between(float from, float to) { return std::remainder(to - from, 2 * pi); }

/// Moves most of the way to `target` in `seconds_needed`, at any frame rate.
float approach(float value, float target, float elapsed, float seconds_needed) {
    return mix(target, value, std::exp(-2.5F * elapsed / seconds_needed));
}

/// Whether a snake would like to eat an item, and can see it.
bool is_tempting(const Game& game, const Item& item) {
    return is_good_to_eat(item) && (!game.has(TwistId::dark) || dark::is_glowing(item) ||
                                    dark::is_lit(game.snakes(), game.maze(), item.cell));
}

/// From `from` to the middle of the nearest such item, in cells.
std::optional<Vec> way_to_item(const Frame& frame, Vec from) {
    std::optional<Vec> nearest;
    const auto consider = [&](const Item& item) {
        if (!is_tempting(frame.game(), item)) return;
        const Vec way = frame.centre_of(item) - from;
        if (!nearest || way.length() < nearest->length()) nearest = way;
    };
    frame.for_each_item(consider, most_items_watched);
    return nearest;
}

}  // namespace

void SnakeView::update(const Frame& frame, SnakeId id, GameChange change, Damage& damage) {
    const float elapsed = std::clamp(seconds(frame.now - frame_.now), 0.F, 0.05F);
    const bool was_animating = animating();
    frame_ = frame;
    id_ = id;
    if (frame.scene.moving) seconds_played_ += elapsed;
    glide_.advance(frame.now);

    if (change == GameChange::replaced) {
        crashed_at_.reset();
        glide_.stop();
        has_portals_ = game().has(TwistId::warp) || game().maze().has_portals();
    } else if (change == GameChange::stepped) {
        game().events().each<Crashed>([&](const Crashed& crash) {
            if (crash.snake != id) return;
            crashed_at_ = frame.now;
            damage.add(frame.grid.area());
        });
    }
    if (change == GameChange::corrected) {
        follow_correction(damage);
    } else if (change != GameChange::none) {
        follow_game(change, damage);
    }
    const bool turns_in_place =
        snake().is_coiled() && snake().alive() && aim_ != angle_of(frame.scene.facing(snake()));
    if (change == GameChange::none && !was_animating && !animating() && !turns_in_place)
        return place_heads();

    place_path();
    turn_head(elapsed,
              change == GameChange::replaced || (change != GameChange::none && was_turned_round()));
    set_face(animating() ? elapsed : 1);
    place_heads();
    std::vector<Rect> parts = moving_parts();
    if (gliding()) add_gliding_parts(parts);
    painted_.move_to(std::move(parts), damage);
}

void SnakeView::follow_game(GameChange change, Damage& damage) {
    follow_twists(change, damage);
    update_front(change);
    update_gradient(change, damage);
    steps_ = game().steps();
}

bool SnakeView::animating() const {
    if (gliding()) return true;
    return face_.dazed || crashed_at_ ? since_crash() < daze_seconds : frame_.scene.moving;
}

Vec SnakeView::head() const {
    return heads_.empty() ? frame_.grid.rect(front_.front().cell).centre() : heads_.front().centre;
}

float SnakeView::since_crash() const {
    return crashed_at_ ? seconds(frame_.now - *crashed_at_) : daze_seconds;
}

/// The markings of a snake up to this length slide with it, so all of it is painted on every frame.
/// Those of a longer one all stay in their cells. The change comes between two steps, when both
/// kinds are in the middle of each cell, so nothing jumps.
int SnakeView::longest_sliding() const {
    constexpr int least = 12;
    if (frame_.for_gif) return least;
    const int pixels = frame_.grid.cell * frame_.grid.cell;
    const int snakes = static_cast<int>(game().steered_snakes().size());
    return std::max(std::min(130'000 / pixels, 48) / snakes, least);
}

/// A head is a little larger than its cell, and much larger where cells are small.
float SnakeView::head_scale() const {
    return mix(1.1F, 1.5F, ramp(26, 13, real(frame_.grid.cell) / frame_.unit));
}

void SnakeView::update_front(GameChange change) {
    // Stone begins a little way behind the head.
    const std::size_t least = game().has(TwistId::statues) ? 4 : 2;
    const auto wanted = slides() ? static_cast<std::size_t>(longest_sliding()) + 2 : least;
    if (change != GameChange::stepped || !snake().alive() || snake().move.reshaped) {
        front_.clear();
        for (const Segment& part : game().body(snake())) {
            if (front_.size() == wanted) break;
            front_.push_back(leaps_.joined({game(), part.cell, part.track}));
        }
        if (snake().length <= std::ssize(front_))
            front_.insert(front_.end(), cut_off_.rbegin(), cut_off_.rend());
        return;
    }
    if (snake().move.stands) return;
    front_.front() = piece_at(game().maze().cell(front_.front().cell));
    front_.push_front(piece_at(snake().head));
    while (front_.size() > wanted) front_.pop_back();
}

void SnakeView::place_path() {
    const int head = front_.front().track.entered;
    const bool under_way = snake().alive() && game().running() && game().steps() > 0;
    progress_ = under_way ? frame_.scene.progress : 1;
    const float behind = 1 - progress_;
    const float head_behind = snake().move.stands ? 0 : behind;
    const int tail_steps = snake().old_tail != snake().tail ? 1 : static_cast<int>(cut_off_.size());
    path_.head = real(head);
    path_.tail = real(head - snake().length + 1) - real(tail_steps) * behind;
    // The end that was the head is the tail of a snake that has just been turned round.
    if (was_turned_round()) {
        path_.tail += head_behind;
    } else {
        path_.head -= head_behind;
    }

    // A snake that has crashed bounces back a little.
    if (!snake().alive() && !has_starved(snake()) && !frame_.reduced_motion)
        path_.head -= 0.3F * hump((since_crash() - 0.05F) / 0.4F);
}

/// The head leans towards a turn as soon as it is asked for, long before the step that makes it.
void SnakeView::turn_head(float elapsed, bool at_once) {
    const bool hit = !snake().alive() && !has_starved(snake());
    float aim = angle_of(hit ? snake().move.direction : frame_.scene.facing(snake()));
    const Direction next = next_turn();
    if (snake().condition.reeling > 0 && snake().alive() && !frame_.reduced_motion)
        aim += 0.4F * std::sin(11 * seconds_played_);
    if (snake().alive() && next != Direction::none) {
        aim += 0.55F * turn_between(aim, angle_of(next));
    }
    if (aim != aim_) elapsed = std::max(elapsed, frame_seconds);
    aim_ = aim;

    const float turning_time =
        gliding() ? Glide::seconds_taken : std::min(0.09F, real(game().step_ms()) / 1500);
    face_.angle = at_once || !animating()
                      ? aim
                      : aim + approach(turn_between(aim, face_.angle), 0, elapsed, turning_time);
}

void SnakeView::set_face(float elapsed) {
    const Snake& self = snake();
    const Vec heading = Vec::of(self.heading);
    const auto food = way_to_item(frame_, Vec::of(front_.front().cell));
    const Direction next = next_turn();
    const bool turning = next != Direction::none;
    const bool biting =
        front_.front().track.ate && !self.move.stands && frame_.scene.progress < 0.6F;

    if (turning) {
        face_.gaze = Vec::of(next);
    } else if (biting || !food || food->length() < 0.1F) {
        face_.gaze = heading;
    } else {
        face_.gaze = *food * (1 / food->length());
    }

    const float reach = 1.6F + 0.5F * real(game().rules().food_size);
    const bool in_reach =
        food && food->length() < reach && dot(*food, heading) > 0.6F * food->length();
    face_.mouth =
        approach(face_.mouth, self.alive() && (biting || in_reach) ? 1 : 0, elapsed, 0.1F);

    const float flick = hump((std::fmod(seconds_played_ + real(id_) + 0.2F, 2.9F)) / 0.4F);
    face_.dazed = !self.alive();
    face_.happy = has_won(game(), self) && !is_mirror_image();
    face_.dizzy = self.alive() && self.condition.reeling > 0;
    face_.spin = frame_.reduced_motion ? 0 : 9 * seconds_played_;
    face_.drowsy = game().steps_slowed() > 0;
    face_.tongue = face_.dazed || face_.happy ? 0 : flick * (1 - face_.mouth);
    face_.blink =
        frame_.scene.moving && std::fmod(seconds_played_ + real(id_), 4.3F) > 4.18F ? 1 : 0;
    if (self.move.stands && !self.move.forced && !turning && game().has(TwistId::zen))
        face_.blink = 1;  // It waits calmly.
    face_.squash =
        face_.dazed ? 1 - ramp(0.04F, 0.2F, since_crash()) : std::sqrt(frame_.scene.squash);
    if (has_starved(self)) face_.squash = 0;
}

void SnakeView::place_heads() {
    heads_.clear();
    for (std::size_t i = 0; i < std::min<std::size_t>(front_.size(), 2); ++i) {
        const PathPiece& piece = front_[i];
        const float t = path_.head - real(piece.track.entered);
        const bool jumped = front_[0].before != Joint::neighbour;
        if (jumped ? i == 1 && t >= 1 : (t < -0.5F || t >= 0.5F)) continue;

        const float scale = BodyPath::depth_scale(piece, t);
        if (scale < 0.05F) continue;
        Head& head = heads_.emplace_back(face_);
        const Vec pressed = Vec::at_angle(face_.angle) * (0.12F * face_.squash);
        head.centre = frame_.grid.pixel(point_on(piece, t) + pressed);
        head.size = real(frame_.grid.cell) * scale * head_scale();
    }
    if (was_turned_round()) swap_heads();
}

/// The cell that the tail is leaving. The board may already have given it to a head.
PathPiece SnakeView::vacated_piece() const {
    const Track& tail = game().board().track(snake().tail);
    const Track& old = game().board().track(snake().old_tail);
    const int entered = tail.entered - 1;
    const Track track{.entered = entered,
                      .in = tail.in,
                      .out = tail.in,
                      .ate = old.ate && old.entered == entered};
    return leaps_.joined({game(), snake().old_tail, track});
}

}  // namespace serpiente
