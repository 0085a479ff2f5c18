#include "pilot/streets/simulated_snake.hpp"

namespace serpiente::streets {

SimulatedSnake::SimulatedSnake(const StreetMap& map)
    : map_(&map), free_from_(map.places()), block_free_from_(map.places()), reservations_(map) {
    for (Place place = 0; place < map.places(); ++place) {
        if (!map.is_floor(place)) free_from_[place] = never;
    }
}

void SimulatedSnake::reset(const Position& position) {
    assert(!position.body.empty());
    go_back_to(0);
    keeps_cycle_ = position.keeps_cycle;
    start_ = static_cast<std::uint32_t>(position.body.size());

    // One cell more allows for a tail that stays where it is, on whichever step the snake eats.
    const std::int64_t length = start_ + position.growth + (keeps_cycle_ ? 1 : 0);
    length_ = static_cast<std::uint32_t>(std::min<std::int64_t>(length, map_->area()));
    for (const Place place : position.body) enter(place);

    is_food_.assign(map_->places(), 0);
    for (const Place place : position.food) is_food_[place] = 1;

    // The head may be in the spare cell, or have to enter it, and then cannot skip a bulge there.
    if (const Place spare = map_->spare(); spare != StreetMap::nowhere) {
        const auto [before, after] = map_->steps_round_spare();
        const bool is_used = !position.spare_is_empty;
        reservations_.require(before, is_used && is_food_[spare] != 0);
        reservations_.require(after, is_used && (is_food_[spare] != 0 || head() == spare));
    }
}

void SimulatedSnake::follow(std::span<const Place> steps) {
    for (const Place place : steps) {
        if (!can_enter(place)) return;
        enter(place);
    }
}

void SimulatedSnake::set_route(std::span<const Place> wanted) {
    const auto first_new = std::ranges::mismatch(wanted, route()).in1;
    const auto shared = static_cast<std::uint32_t>(first_new - wanted.begin());
    go_back_to(start_ + shared);
    for (const Place place : wanted.subspan(shared)) enter(place);
}

void SimulatedSnake::enter_blocks(std::uint32_t index) {
    for (const Place block : map_->blocks(history_[index])) {
        overwritten_blocks_.push_back(std::exchange(block_free_from_[block], index + length_));
    }
}

void SimulatedSnake::reserve_mirror(std::uint32_t index) {
    reservations_.add(
        {map_->mirror({history_[index - 1], history_[index]}), index, index + length_});
}

void SimulatedSnake::go_back_to(std::uint32_t time) {
    for (std::uint32_t index = now_; index-- > time;)
        free_from_[history_[index]] = overwritten_[index];
    for (; overwritten_blocks_.size() > 2 * std::size_t{time}; overwritten_blocks_.pop_back()) {
        const std::size_t last = overwritten_blocks_.size() - 1;
        block_free_from_[map_->blocks(history_[last / 2])[last % 2]] = overwritten_blocks_.back();
    }
    reservations_.go_back_to(time);
    now_ = time;
}

void SimulatedSnake::make_room() {
    history_.resize(history_.size() + map_->area());
    overwritten_.resize(history_.size());
}

}  // namespace serpiente::streets
