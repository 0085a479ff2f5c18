#pragma once

#include <string>

#include "formats/touch_steering.hpp"

namespace serpiente {

/// The words for one way of steering with a finger.
struct TouchPhrases {
    std::string title;
    std::string explanation;
    std::string prompt;  ///< For a snake that waits to be steered.
};

TouchPhrases describe_touch(TouchSteering touch);

}  // namespace serpiente
