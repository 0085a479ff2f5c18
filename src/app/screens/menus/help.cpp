#include "app/screens/screens.hpp"
#include "app/text/touch_phrases.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

class HelpScreen : public Screen {
public:
    using Screen::Screen;

    [[nodiscard]] Page page() const override {
        const KeyLabels& keys = context.keys;
        HelpBody help;
        help.topics = {
            {Icon::length, tr("Steer"),
             keys.finger_in_use
                 ? describe_touch(context.settings().touch).explanation
                 : tr("The snake never stops. Turn twice quickly for a tight U-turn: both "
                      "turns count.")},
            {Icon::food, tr("Eat"),
             tr("Each apple gives you points and makes you longer. Twists, in Custom game, add "
                "rules.")},
            {Icon::wall, tr("Do not crash"),
             tr("Walls and snakes end the game. An open edge leads to the other side.")},
            {Icon::extra, tr("Hurry for extras"),
             tr("They run out, and the sooner you get there the more they are worth.")},
            {Icon::portal, tr("Take portals"),
             tr("Come out of its twin, heading the same way. A small exit is one-way.")},
            {Icon::best, tr("Fill the board"),
             tr("That is how to win. Every game is saved as you play, to continue or watch.")},
        };

        using enum Action;
        help.keys = {keys.hint({up, left, down, right}, tr("Steer")),
                     keys.hint({pause}, tr("Pause")),
                     keys.hint({restart}, tr("Restart")),
                     keys.hint({mute}, tr("Mute")),
                     keys.hint({earlier}, tr("Rewind, in practice")),
                     keys.hint({xray}, tr("X-ray, in practice"))};
        if (keys.finger_in_use) help.keys.clear();
        if (keys.keyboard_in_use())
            help.keys.insert(help.keys.begin() + 1, keys.steering_keys(1, tr("Steer")));
        return {.title = tr("How to play"), .body = help, .hints = {keys.hint({back}, tr("Back"))}};
    }

    bool handle(Input input) override {
        if (input.action == Action::confirm && !input.repeat) context.navigator.close();
        return false;
    }
};

}  // namespace

std::unique_ptr<Screen> help_screen(Context& context) {
    return std::make_unique<HelpScreen>(context);
}

}  // namespace serpiente
