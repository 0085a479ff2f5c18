#include "net/client/room_client.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace serpiente::net {
namespace {

constexpr Duration change_interval = 200ms;

/// The key that was last pressed in a countdown is sent this long before its end.
constexpr Duration first_turn_lead = 150ms;

}  // namespace

RoomClient::RoomClient(Connect connect, Hello hello, Listener listener, TimePoint now)
    : link_(std::move(connect), std::move(hello)),
      listener_(std::move(listener)),
      started_at_(now),
      now_(now),
      choices_(link_.hello.choices) {}

RoomClient::~RoomClient() {
    const bool has_seat = roster_.in_match && prediction_ && !prediction_->own_seats().empty();
    if (!has_seat) link_.send(Leave{});
}

bool RoomClient::advance(TimePoint now) {
    now_ = now;
    const auto visible_state = [this] {
        return std::tuple(is_connected(), ending().has_value(),
                          prediction_ ? prediction_->boards().steps() : 0);
    };
    const auto before = visible_state();
    bool has_news = false;
    try {
        while (auto message = link_.poll(now)) {
            has_news = has_news || !std::holds_alternative<Pong>(*message);
            std::visit([this](auto& body) { take(body); }, *message);
        }
    } catch (const Error& error) {
        link_.end({.reason = CloseReason::nonsense, .details = error.what()});
    }
    if (is_connected() && now >= next_ping_) ping();
    if (now >= next_changes_) send_changes();
    if (const auto time = clock_.arrival_time(now); time && is_playing()) {
        if (countdown(now) <= first_turn_lead) send_first_turns();
        prediction_->advance(*time);
    }
    return has_news || visible_state() != before;
}

std::optional<TimePoint> RoomClient::deadline() const {
    std::optional<TimePoint> next = link_.deadline();
    if (!is_connected()) return next;
    next = sooner(next, next_ping_);
    if (profile_changed_ || choices_changed_) next = sooner(next, next_changes_);
    const auto time = clock_.arrival_time(now_);
    const auto due = is_playing() ? prediction_->next_due() : std::nullopt;
    if (!time || !due) return next;
    const Duration early = first_turns_ == PerSnake<Direction>{} ? 0ms : first_turn_lead;
    return sooner(next, now_ + (*due - *time) - early);
}

void RoomClient::set_profile(const Profile& profile) {
    profile_changed_ = profile_changed_ || profile != link_.hello.profile;
    link_.hello.profile = profile;
}

void RoomClient::set_choices(const RoomChoices& choices) {
    choices_changed_ = choices_changed_ || choices != choices_;
    choices_ = choices;
}

void RoomClient::ask(ClientMessage request) {
    send_changes();  // A match must not begin without them.
    link_.send(std::move(request));
}

void RoomClient::steer(int person, Direction direction, TimePoint now) {
    if (!is_connected() || !is_playing() || person >= std::ssize(prediction_->own_seats())) return;
    if (countdown(now) > first_turn_lead) {
        first_turns_[prediction_->own_seats()[static_cast<std::size_t>(person)]] = direction;
        return;
    }
    send_first_turns();
    send_turn(person, direction);
}

Duration RoomClient::countdown(TimePoint now) const {
    constexpr Duration longest = 3s;
    if (!is_playing() || prediction_->boards().steps() > 0) return 0s;
    const auto time = clock_.arrival_time(now);
    return time ? std::clamp<Duration>(round_->state().next_due - *time, 0s, longest) : longest;
}

/// With nothing to steer, a step is shown as it comes.
float RoomClient::progress(TimePoint now) const {
    const auto time = clock_.arrival_time(now);
    if (time && prediction_->is_needed()) return prediction_->progress(*time);
    return std::min(seconds(now - stepped_at_) / seconds(round_->boards().step_ms() * 1ms), 1.F);
}

Direction RoomClient::next_turn(SnakeId seat) const {
    const Snake& snake = prediction_->boards().snake_of(seat);
    const Direction first = first_turns_[seat];
    const bool counts =
        first != Direction::none && (snake.is_coiled() || is_turn(snake.heading, first));
    return counts ? first : prediction_->next_turn(seat);
}

void RoomClient::take(const Welcome&) {
    clock_ = {};  // The way to the host may be another now.
    next_ping_ = now_;
    choices_changed_ = false;  // The host is about to say what they are.
}

void RoomClient::take(Roster& roster) {
    // The host remembers how many seats were wanted here before a restart.
    const MemberInfo* self = roster.find(id());
    if (!has_entered() && self != nullptr) link_.hello.profile.people = self->profile.people;
    roster_ = std::move(roster);
    if (roster_.in_match || !is_playing() || !round_->agrees_with_host()) return;
    abandoned_ = true;
    note_progress();
}

void RoomClient::take(RoundState& state) {
    // Each of these takes a while to play through, and each new round is a file on the disk.
    const bool is_new = !round_ || state.number != round_->state().number;
    if (!round_states_.allow(is_new ? 3s : 500ms, now_)) throw Error("the rounds come too fast");
    if (is_new && round_) report_round();
    auto round = std::make_unique<ConfirmedRound>(std::move(state));
    if (!round->agrees_with_host()) return link_.end({CloseReason::game_differs});

    std::vector<SnakeId> own_seats;
    for (const SnakeId seat : round->boards().seats()) {
        if (round->state().entrants[seat].member == id()) own_seats.push_back(seat);
    }
    const int corrections = prediction_ ? prediction_->corrections() + 1 : 0;
    prediction_ = std::make_unique<Prediction>(*round, std::move(own_seats), corrections);
    round_ = std::move(round);
    abandoned_ = false;
    first_turns_ = {};
    next_ping_ = now_;
    note_progress();
}

void RoomClient::take(const Steps& steps) {
    // After a checksum has differed, the next RoundState holds these steps too.
    if (!is_playing() || !round_->agrees_with_host()) return;
    round_->add(steps, listener_.on_step);
    if (!round_->agrees_with_host()) return link_.send(Resync{});
    prediction_->roll_back(steps);
    stepped_at_ = now_;
    note_progress();
}

void RoomClient::take(const Pong& pong) {
    if (started_at_ + pong.sent > now_)
        throw Error("the host has answered a ping that was not sent");
    const bool is_moving = is_playing() && prediction_->boards().steps() > 0;
    clock_.add_ping(started_at_ + pong.sent, pong.arrived, is_moving);
}

void RoomClient::note_progress() {
    link_.hello.unfinished_round = is_playing() ? round_->state().number : 0;
    if (!is_playing()) report_round();
}

void RoomClient::report_round() {
    const int number = round_->state().number;
    if (std::exchange(last_round_reported_, number) == number) return;
    if (listener_.on_round_over) listener_.on_round_over(*round_);
}

void RoomClient::send_changes() {
    if (!is_connected() || (!profile_changed_ && !choices_changed_)) return;
    if (std::exchange(profile_changed_, false)) link_.send(profile());
    if (std::exchange(choices_changed_, false)) link_.send(choices_);
    next_changes_ = now_ + change_interval;
}

/// Pings set the clock, and show each side that the other is there.
void RoomClient::ping() {
    link_.send(Ping{std::chrono::floor<Milliseconds>(now_ - started_at_)});
    link_.expect_answer(now_);
    Duration interval = 2s;
    if (is_playing()) interval = countdown(now_) > 0s ? 150ms : 400ms;
    next_ping_ = now_ + interval;
}

void RoomClient::send_turn(int person, Direction direction) {
    const SnakeId seat = prediction_->own_seats()[static_cast<std::size_t>(person)];
    if (const auto turn = prediction_->steer(seat, direction))
        link_.send(Turn{round_->state().serial, person, turn->step, direction});
}

void RoomClient::send_first_turns() {
    for (int person = 0; const SnakeId seat : prediction_->own_seats()) {
        const Direction first = std::exchange(first_turns_[seat], Direction::none);
        if (first != Direction::none) send_turn(person, first);
        ++person;
    }
}

}  // namespace serpiente::net
