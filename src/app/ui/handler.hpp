#pragma once

#include <cassert>
#include <concepts>
#include <functional>
#include <utility>

namespace serpiente {

class Screen;

/// What an item does when it is used. A page is built by a `const` function, so a lambda in it
/// cannot change its screen. One that needs to is made with `method`, and is handed the screen.
template <typename... Parameters>
class Handler {
public:
    Handler() = default;

    template <typename Function>
        requires(!std::same_as<Function, Handler>)
    Handler(Function function) {  // NOLINT(google-explicit-constructor): it stands for a function.
        if constexpr (std::invocable<Function, Parameters...>) {
            call_ = [call = std::move(function)](Screen&, Parameters... values) {
                call(values...);
            };
        } else {
            call_ = std::move(function);
        }
    }

    void operator()(Screen& screen, Parameters... values) const { call_(screen, values...); }
    explicit operator bool() const { return call_ != nullptr; }

    /// Handlers cannot be seen, so they play no part when pages are compared.
    friend bool operator==(const Handler&, const Handler&) { return true; }

private:
    std::function<void(Screen&, Parameters...)> call_;
};

/// A handler that calls a member function of the screen that is showing, with `first` as its first
/// arguments: `button(tr("Next level"), method(&LevelScreen::go_on_to, next))`.
template <typename Owner, typename Function>
auto method(Function Owner::* function, auto... first) {
    return [=](Screen& screen, auto... rest) {
        assert(dynamic_cast<Owner*>(&screen) != nullptr);
        (static_cast<Owner&>(screen).*function)(first..., rest...);
    };
}

}  // namespace serpiente
