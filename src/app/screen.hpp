#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "app/context.hpp"
#include "app/ui/look.hpp"
#include "play/scene.hpp"

namespace serpiente {

/// One screen's state and behaviour. A plain menu needs only `page`: App moves the selection,
/// works the items, and closes the screen on `back`.
class Screen {
public:
    explicit Screen(Context& shared) : context(shared) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Describes the screen as it is. It is asked again, after `update`, when anything happens.
    [[nodiscard]] virtual Page page() const = 0;

    /// Takes the results of background work, and starts any that the selection calls for. Returns
    /// whether it is waiting for more.
    virtual bool update() { return false; }

    /// The game to show with the page, if any.
    [[nodiscard]] virtual Scene scene() const { return {}; }

    [[nodiscard]] virtual Look look() const { return {}; }

    /// `capture` sees a key first, and `handle` sees what the key means. Each returns true if the
    /// screen has dealt with it.
    virtual bool capture(Press) { return false; }
    virtual bool handle(Input) { return false; }

    /// If this returns false, the browser's Back counts as the key for `back`.
    virtual bool handle_browser_back() { return false; }

    virtual void release(Input) {}
    virtual void type(std::string_view) {}
    virtual void seek(float) {}
    virtual void point(Pointer) {}

    /// The most characters that the line being typed takes; 0 if none is being typed.
    [[nodiscard]] virtual std::size_t text_limit() const { return 0; }

    /// Lets time pass, up to `context.now`. Returns whether the page may have changed.
    virtual bool advance() { return false; }
    [[nodiscard]] virtual std::optional<TimePoint> deadline() const { return {}; }

    /// Whether those two are called even while another screen lies over this one.
    [[nodiscard]] virtual bool runs_when_covered() const { return false; }

    /// The screen has come to the top, for the first time or again.
    virtual void appear() {}

    /// The window has lost the focus, or a gamepad has gone.
    virtual void interrupt() {}

    /// A screen sets the index or the id, as in `selected = {.id = "quit"}`. App finds the other.
    Selection selected;

protected:
    Context& context;
};

/// Makes the screen that a front end starts with.
using ScreenMaker = std::function<std::unique_ptr<Screen>(Context&)>;

}  // namespace serpiente
