#include "app/messages.hpp"
#include "app/screens/screens.hpp"

namespace serpiente {
namespace {

class HelpScreen : public Screen {
public:
    using Screen::Screen;

    Page page() override {
        Page page{.layout = Page::Layout::sheet, .title = tr("How to play")};
        page.facts = {
            {Icon::length, tr("Steer"),
             context.finger_in_use
                 ? tr("Swipe anywhere. Each bend in your finger's path is another turn.")
                 : tr("The snake never stops. Press two keys quickly for a tight U-turn: both "
                      "count.")},
            {Icon::food, tr("Eat"), tr("Each apple gives you points and makes you longer.")},
            {Icon::wall, tr("Do not crash"),
             tr("Walls and snakes end the game. An open edge leads to the other side.")},
            {Icon::extra, tr("Hurry for extras"),
             tr("They run out, and the sooner you get there the more they are worth.")},
            {Icon::portal, tr("Take portals"),
             tr("Come out of its twin, heading the same way. A small exit is one-way.")},
            {Icon::best, tr("Fill the board"),
             tr("That is how to win. Every game is saved as you play, to continue or watch.")},
        };

        page.legend = {
            context.hint({Action::up, Action::left, Action::down, Action::right}, tr("Steer")),
            context.hint({Action::pause}, tr("Pause")), context.hint({Action::mute}, tr("Mute")),
            context.hint({Action::earlier}, tr("Rewind, in practice"))};
        if (!context.gamepad_in_use)
            page.legend.insert(page.legend.begin() + 1, context.steering_keys(1, tr("Steer")));
        page.hints = {context.hint({Action::back}, tr("Back"))};
        return page;
    }

    bool handle(Input input) override {
        if (input.action == Action::confirm && !input.repeat) context.close();
        return false;
    }
};

}  // namespace

std::unique_ptr<Screen> help_screen(Context& context) {
    return std::make_unique<HelpScreen>(context);
}

}  // namespace serpiente
