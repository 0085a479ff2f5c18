#pragma once

#include <string>
#include <vector>

#include "app/platform.hpp"
#include "app/text/translation.hpp"
#include "app/ui/page.hpp"

namespace serpiente {

/// Names keys and buttons as they are printed on the device that the player is using.
class KeyLabels {
public:
    KeyLabels(const Platform& platform, const Bindings& bindings)
        : platform_(&platform), bindings_(&bindings) {}

    [[nodiscard]] std::string label(Key key) const;
    [[nodiscard]] Hint hint(std::initializer_list<Action> actions, std::string text) const;

    /// The hints of a plain list: Choose, what the confirm key does, and Back.
    [[nodiscard]] std::vector<Hint> menu_hints(std::string confirm = tr("Select")) const;

    /// The same with Change, for a list of values.
    [[nodiscard]] std::vector<Hint> form_hints(std::string confirm = tr("Select")) const;

    /// The hints while a line of text is being typed.
    [[nodiscard]] std::vector<Hint> typing_hints() const {
        return {hint({Action::confirm}, tr("Done")), hint({Action::back}, tr("Cancel"))};
    }

    /// The four keys of one of the sets that steer.
    [[nodiscard]] Hint steering_keys(int set, std::string text) const;

    /// A set of keys or a gamepad, by its `Input::control`, in a few letters.
    [[nodiscard]] std::string control_label(int control) const;

    /// Makes a menu's hints agree with `interpret_in_menu`: arrows move, and do nothing else.
    void show_menu_arrows(std::vector<Hint>& hints) const;

    /// Whether pages may speak of keys.
    [[nodiscard]] bool keyboard_in_use() const { return !gamepad_in_use && !finger_in_use; }

    bool gamepad_in_use = false;  ///< Whether hints should show buttons and not keys.
    bool finger_in_use = false;   ///< Whether pages should speak of swipes and not keys.

private:
    const Platform* platform_;
    const Bindings* bindings_;
};

}  // namespace serpiente
