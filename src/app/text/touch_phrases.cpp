#include "app/text/touch_phrases.hpp"

#include "app/text/translation.hpp"

namespace serpiente {

TouchPhrases describe_touch(TouchSteering touch) {
    switch (touch) {
        case TouchSteering::swipes:
            return {tr("Swipes"),
                    tr("Swipe anywhere. Each bend in your finger's path is another turn."),
                    tr("Swipe anywhere to steer")};
        case TouchSteering::pad:
            return {tr("Arrow pad"), tr("Press the arrows on the screen. Swipes work too."),
                    tr("Press an arrow to steer")};
        case TouchSteering::halves:
            break;
    }
    return {tr("Two halves"),
            tr("Tap the left or right of the screen, and the snake turns that way."),
            tr("Swipe to start, then tap to turn")};
}

}  // namespace serpiente
