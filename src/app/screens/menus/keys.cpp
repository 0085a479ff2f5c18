#include "app/screens/menus/demo_screen.hpp"
#include "app/screens/screens.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

class KeysScreen : public DemoScreen {
public:
    using DemoScreen::DemoScreen;

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("Keys"), .hints = context.keys.menu_hints(tr("Change"))};
        page.items = {choice(tr("Set of keys"), tr("{} of {}", set_ + 1, key_sets),
                             tr("Alone, every set steers. With several players, each has one."),
                             method(&KeysScreen::change_set)),
                      key_item(tr("Up"), Action::up),
                      key_item(tr("Down"), Action::down),
                      key_item(tr("Left"), Action::left),
                      key_item(tr("Right"), Action::right),
                      key_item(tr("Pause"), Action::pause),
                      key_item(tr("Restart"), Action::restart)};
        if (context.platform.plays_sound) page.items.push_back(key_item(tr("Mute"), Action::mute));
        page.items.insert(
            page.items.end(),
            {key_item(tr("Rewind"), Action::earlier), key_item(tr("X-ray"), Action::xray),
             button(tr("Reset all keys"), tr("Puts every key back as it first was."),
                    [this] { ask_to_reset(); })});
        if (rebinding_) page.hints = {context.keys.hint({Action::back}, tr("Cancel"))};
        return page;
    }

    bool capture(Press press) override {
        if (!rebinding_ || !can_bind(press.key)) return false;
        if (press.repeat) return true;
        const Action action = *rebinding_;
        rebinding_.reset();
        context.preferences.change(
            [&](Settings& s) { s.keys.bind(binding_of(action, s.keys), press.key); });
        context.play(SoundEffect::menu_select);
        return true;
    }

    /// Whatever cannot be bound cancels the wait for a key.
    bool handle(Input input) override {
        if (!rebinding_) return false;
        if (!input.repeat) rebinding_.reset();
        return true;
    }

private:
    [[nodiscard]] Key& binding_of(Action action, Bindings& keys) const {
        if (action == Action::pause) return keys.pause;
        if (action == Action::mute) return keys.mute;
        if (action == Action::earlier) return keys.rewind;
        if (action == Action::xray) return keys.xray;
        if (action == Action::restart) return keys.restart;
        return keys.steering.at(set_).at(ordinal(Input{action}.direction()));
    }

    [[nodiscard]] std::string reserved_keys_note() const {
        return context.platform.can_fill_screen ? tr("Enter, Esc, Tab and F11 cannot be used.")
                                                : tr("Enter, Esc and Tab cannot be used.");
    }

    [[nodiscard]] MenuItem key_item(std::string label, Action action) const {
        const bool waiting = rebinding_ == action;
        Bindings keys = context.settings().keys;
        return {
            .label = std::move(label),
            .value = waiting ? tr("Press a key…") : context.keys.label(binding_of(action, keys)),
            .note = waiting ? reserved_keys_note()
                            : tr("If the new key already has a job, the two keys swap."),
            .activate = method(&KeysScreen::wait_for_key, action)};
    }

    void change_set(int delta) { set_ = cycle_index(set_, delta, key_sets); }
    void wait_for_key(Action action) { rebinding_ = action; }

    void ask_to_reset() const {
        const auto reset = [this] { context.preferences.change([](Settings& s) { s.keys = {}; }); };
        context.navigator.open(question_screen(
            context, tr("Reset all keys?"),
            {button(tr("Keep my keys"), tr("Your keys stay as you have set them."), {}),
             button(tr("Reset them"), tr("Puts every key back as it first was."), reset)}));
    }

    std::size_t set_ = 0;
    std::optional<Action> rebinding_;  // The action that is waiting for a key, if any.
};

}  // namespace

std::unique_ptr<Screen> keys_screen(Context& context) {
    return std::make_unique<KeysScreen>(context);
}

}  // namespace serpiente
