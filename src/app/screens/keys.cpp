#include "app/messages.hpp"
#include "app/screens/screens.hpp"
#include "app/showcase.hpp"

namespace serpiente {
namespace {

class KeysScreen : public Screen {
public:
    using Screen::Screen;

    Page page() override {
        Page page{.title = tr("Keys")};
        page.items.push_back(choice(
            tr("Set of keys"), tr("{} of {}", set_ + 1, key_sets),
            tr("Alone, every set steers. With several players, each has one."), [this](int delta) {
                set_ = static_cast<std::size_t>((static_cast<int>(set_) + delta + key_sets) %
                                                key_sets);
            }));

        const auto add = [&](std::string label, const Slot& slot) {
            const bool waiting = slot_ && std::ssize(page.items) == waiting_item_;
            Bindings keys = context.settings().keys;
            Item item = button(std::move(label), [this, slot] {
                slot_ = slot;
                waiting_item_ = selected;
            });
            item.value = waiting ? tr("Press a key…") : context.label(slot(keys));
            item.note = waiting ? tr("Enter, Esc, Tab and F11 cannot be used.")
                                : tr("If the new key already has a job, the two keys swap.");
            page.items.push_back(std::move(item));
        };
        const auto steering = [this](Direction way) {
            return [set = set_, way](Bindings& b) -> Key& {
                return b.steering.at(set).at(ordinal(way));
            };
        };
        add(tr("Up"), steering(Direction::up));
        add(tr("Down"), steering(Direction::down));
        add(tr("Left"), steering(Direction::left));
        add(tr("Right"), steering(Direction::right));
        add(tr("Pause"), &Bindings::pause);
        add(tr("Mute"), &Bindings::mute);
        add(tr("Rewind"), &Bindings::rewind);

        page.items.push_back(button(tr("Reset all keys"),
                                    tr("Puts every key back as it first was."),
                                    [this] { ask_to_reset(); }));

        page.hints = {context.hint({Action::up, Action::down}, tr("Choose")),
                      context.hint({Action::confirm}, tr("Change")),
                      context.hint({Action::back}, tr("Back"))};
        if (slot_) page.hints = {context.hint({Action::back}, tr("Cancel"))};
        return page;
    }

    [[nodiscard]] Scene scene() const override { return showcase_.scene(context.now); }

    bool capture(Press press) override {
        if (!slot_ || !can_bind(press.key)) return false;
        if (press.repeat) return true;
        context.change([&](Settings& s) { s.keys.bind(slot_(s.keys), press.key); });
        context.play(Cue::menu_select);
        slot_ = nullptr;
        return true;
    }

    /// Whatever cannot be bound cancels the wait for a key.
    bool handle(Input input) override {
        if (!slot_) return false;
        if (!input.repeat) slot_ = nullptr;
        return true;
    }

private:
    using Slot = std::function<Key&(Bindings&)>;

    void ask_to_reset() {
        const auto reset = [this] { context.change([](Settings& s) { s.keys = {}; }); };
        context.open(question_screen(
            context, tr("Reset all keys?"),
            {button(tr("Keep my keys"), tr("Your keys stay as you have set them."), {}),
             button(tr("Reset them"), tr("Puts every key back as it first was."), reset)}));
    }

    Showcase showcase_;
    std::size_t set_ = 0;
    Slot slot_;  // The binding that is waiting for a key, if any.
    int waiting_item_ = 0;
};

}  // namespace

std::unique_ptr<Screen> keys_screen(Context& context) {
    return std::make_unique<KeysScreen>(context);
}

}  // namespace serpiente
