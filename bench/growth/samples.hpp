#pragma once

#include <functional>
#include <string>
#include <vector>

namespace serpiente {

using Work = std::function<void()>;

/// One shape of input for one reader.
struct Sample {
    std::string name;
    std::function<Work(int scale)> prepare;  ///< Makes it at a scale of 1 or 10, ready to be read.
};

std::vector<Sample> all_samples();

}  // namespace serpiente
