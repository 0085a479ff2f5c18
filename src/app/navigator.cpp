#include "app/navigator.hpp"

#include <cassert>
#include <utility>

#include "app/screen.hpp"

namespace serpiente {

Navigator::Navigator() = default;

/// A screen may use those under it, so the top one goes first.
Navigator::~Navigator() {
    requests_.clear();
    while (!stack_.empty()) stack_.pop_back();
}

void Navigator::open(std::unique_ptr<Screen> screen) {
    assert(screen);
    requests_.emplace_back(std::move(screen));
}

void Navigator::close() { requests_.emplace_back(Close{}); }

void Navigator::return_to(const Screen& screen) { requests_.emplace_back(ReturnTo{&screen}); }

void Navigator::carry_out_requests() {
    for (auto& request : std::exchange(requests_, {})) {
        if (auto* screen = std::get_if<std::unique_ptr<Screen>>(&request)) {
            stack_.push_back(std::move(*screen));
        } else if (const auto* target = std::get_if<ReturnTo>(&request)) {
            while (!stack_.empty() && stack_.back().get() != target->screen) stack_.pop_back();
        } else if (!stack_.empty()) {
            stack_.pop_back();
        }
    }
}

Screen& Navigator::top() const {
    assert(!empty());
    return *stack_.back();
}

Look Navigator::look() const { return empty() ? Look{} : top().look(); }

}  // namespace serpiente
