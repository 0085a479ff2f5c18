#include "terminal/keyboard.hpp"

#include <utility>

#include "formats/text.hpp"

namespace serpiente::terminal {
namespace {

bool is_bound(Key key, const Bindings& bindings) {
    return interpret({key}, bindings).action != Action::none;
}

/// The key that types a character on a US keyboard, which is how settings name keys.
Key key_that_types(char32_t character, const Bindings& bindings) {
    constexpr std::u32string_view signs = U" -=[]\\#;'`,./";  // In the order of their keys.
    if (const auto place = signs.find(character); place != std::u32string_view::npos) {
        return static_cast<Key>(static_cast<std::size_t>(Key::space) + place);
    }
    // The keypad types the same digits as the top row does.
    const std::string name = to_utf8({&character, 1});
    const auto on_keypad = parse_key("Keypad" + name);
    if (on_keypad && is_bound(*on_keypad, bindings)) return *on_keypad;
    return parse_key(name).value_or(Key::none);
}

}  // namespace

void Keyboard::handle(Keystroke stroke, App& app, TimePoint now) {
    advance(app, now);
    if (stroke.character != 0 && app.wants_text()) {
        release(app, now);
        return app.type(to_utf8({&stroke.character, 1}), now);
    }

    const Key key = stroke.character == 0
                        ? stroke.key
                        : key_that_types(stroke.character, app.context().settings().keys);
    if (key != down_) release(app, now);
    if (key == Key::none) return app.press({}, now);  // It means nothing, but is still "any key".
    app.press({.key = key, .repeat = key == down_}, now);
    down_ = key;
    release_at_ = now + quiet_time;
}

void Keyboard::advance(App& app, TimePoint now) {
    if (release_at_ && now >= *release_at_) release(app, now);
}

void Keyboard::release(App& app, TimePoint now) {
    if (std::exchange(release_at_, std::nullopt)) app.release({down_}, now);
    down_ = Key::none;
}

}  // namespace serpiente::terminal
