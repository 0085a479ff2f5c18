#pragma once

#include <optional>
#include <string_view>

#include "app/context.hpp"
#include "app/scene.hpp"

namespace serpiente {

/// One screen's state and behaviour. A plain menu needs only `page`: App moves the selection,
/// works the items, and closes the screen on `back`.
class Screen {
public:
    explicit Screen(Context& shared) : context(shared) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Describes the screen as it now is. It is asked again after anything happens.
    virtual Page page() = 0;

    /// The game to show with the page, if any.
    [[nodiscard]] virtual Scene scene() const { return {}; }

    /// Each of these returns true if the screen has dealt with the key itself.
    virtual bool capture(Press) { return false; }
    virtual bool handle(Input) { return false; }

    virtual void release(Input) {}
    virtual void type(std::string_view) {}
    virtual void seek(float) {}
    virtual void point(Pointer) {}

    /// The most characters that the line being typed takes; 0 if none is being typed.
    [[nodiscard]] virtual std::size_t text_limit() const { return 0; }

    /// Lets time pass, up to `context.now`. Returns whether the page may have changed.
    virtual bool advance() { return false; }
    [[nodiscard]] virtual std::optional<Time> deadline() const { return {}; }

    /// Takes the results of its background work. Returns whether it is waiting for more.
    virtual bool poll() { return false; }

    /// The screen has come to the top, for the first time or again.
    virtual void appear() {}

    /// The player's attention has gone elsewhere.
    virtual void interrupt() {}

    int selected = 0;

protected:
    Context& context;
};

}  // namespace serpiente
