#include "app/navigator.hpp"

#include <cassert>
#include <utility>

#include "app/screen.hpp"

namespace serpiente {

Navigator::Navigator() = default;
Navigator::~Navigator() = default;

void Navigator::open(std::unique_ptr<Screen> screen) {
    assert(screen);
    requests_.emplace_back(std::move(screen));
}

void Navigator::close() { requests_.emplace_back(Close{}); }

void Navigator::carry_out_requests() {
    for (auto& request : std::exchange(requests_, {})) {
        if (auto* screen = std::get_if<std::unique_ptr<Screen>>(&request)) {
            stack_.push_back(std::move(*screen));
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
