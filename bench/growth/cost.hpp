#pragma once

#include <cstddef>
#include <functional>

namespace serpiente {

struct Cost {
    double milliseconds = 0;  ///< Of this thread's CPU time.
    std::size_t bytes = 0;    ///< The most that the heap held at once, beyond what it did before.
};

Cost cost_of(const std::function<void()>& work);

}  // namespace serpiente
