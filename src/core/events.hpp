#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <type_traits>
#include <variant>

#include "core/item.hpp"
#include "core/snake.hpp"

// What happened in a step. Sounds, pictures and recordings are made from these, so none of them has
// to compare one state of the game with another.

namespace serpiente {

/// A command changed a snake's course. The snake may also have crashed because of it.
struct Turned {
    SnakeId snake = first_snake;
    Direction command = Direction::none;
};

struct Crashed {
    SnakeId snake = first_snake;
    Crash cause = Crash::none;
};

struct Ate {
    SnakeId snake = first_snake;
    Item item;
    int points = 0;
};

struct Appeared {
    Item item;
};

/// An item went without being eaten.
struct Expired {
    Item item;
};

struct Moved {
    Item item;
    Cell from = 0;
};

/// A twist did what it is known for, such as opening a lock, at this cell.
struct Triggered {
    TwistId twist = TwistId::zen;
    Cell cell = 0;
};

using Event = std::variant<Turned, Crashed, Ate, Appeared, Expired, Moved, Triggered>;

/// The events of one step, in order. They have a fixed space, so a step allocates nothing.
class StepEvents {
public:
    /// A million foods can appear at once. Only this many in a step are reported.
    static constexpr int max_new_foods = 16;

    /// Turns, meals and crashes always fit. Only twists can fill the rest, as when a long
    /// statue crumbles, and their later events of that step are then dropped.
    static constexpr std::size_t capacity = 128;

    void clear() { size_ = 0; }

    template <typename Type>
    void add(const Type& event) {
        constexpr std::size_t room = capacity - (std::is_same_v<Type, Crashed> ? 0 : max_snakes);
        if (size_ < room) events_[size_++].emplace<Type>(event);
    }

    [[nodiscard]] std::span<const Event> all() const { return {events_.data(), size_}; }

    /// Calls `visit` with each event of one type: `events.each<Ate>([](const Ate& ate) { ... })`.
    template <typename Type>
    void each(auto visit) const {
        for (const Event& event : all()) {
            if (const Type* found = std::get_if<Type>(&event)) visit(*found);
        }
    }

private:
    std::size_t size_ = 0;
    std::array<Event, capacity> events_;
};

}  // namespace serpiente
