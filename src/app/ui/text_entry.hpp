#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "app/ui/page.hpp"
#include "formats/text.hpp"

namespace serpiente {

/// A line of text being typed into a menu. While one is open, letters are letters and not steering
/// keys. A screen passes its `capture`, `handle` and `type` on to these.
class TextEntry {
public:
    using Done = std::function<void(const std::string&)>;

    /// Lets the player change `value`, to at most `limit` characters. `done` takes the result,
    /// unless they cancel.
    void start(const std::string& value, std::size_t limit, Done done) {
        draft_ = code_points(value);
        untouched_ = true;
        limit_ = limit;
        done_ = std::move(done);
    }

    [[nodiscard]] bool open() const { return draft_.has_value(); }

    [[nodiscard]] std::string draft() const { return to_utf8(draft_.value_or(U"")); }

    /// The most characters that the open line takes; 0 if none is open.
    [[nodiscard]] std::size_t limit() const { return open() ? limit_ : 0; }

    /// An item that shows `value`, or what is being typed. `activate` should call `start`.
    [[nodiscard]] MenuItem item(std::string label, const std::string& value,
                                Handler<> activate) const {
        MenuItem result = button(std::move(label), std::move(activate));
        result.value = value;
        if (draft_) result.value = untouched_ && !value.empty() ? '[' + value + ']' : tail() + '_';
        if (result.value.empty()) result.value = "–";
        return result;
    }

    bool capture(Press press) {
        if (!draft_) return false;
        if (press.key == Key::backspace && !draft_->empty()) draft_->pop_back();
        if (press.key == Key::backspace || press.key == Key::right) untouched_ = false;
        const Action action = interpret(press, {}).action;
        return press.key == Key::space || (action != Action::confirm && action != Action::back);
    }

    bool handle(Input input) {
        if (!draft_ || input.repeat) return open();
        if (input.action != Action::back) done_(std::string(trim(to_utf8(*draft_))));
        draft_.reset();
        return true;
    }

    void type(std::string_view text) {
        if (!draft_ || text.empty()) return;
        if (std::exchange(untouched_, false)) draft_->clear();
        draft_ = code_points(first_characters(to_utf8(*draft_) + printable(text), limit_));
    }

private:
    /// The end of the draft, where the typing is.
    [[nodiscard]] std::string tail() const {
        constexpr std::ptrdiff_t shown = 14;
        const std::u32string text = draft_.value_or(U"");
        if (std::ssize(text) <= shown) return to_utf8(text);
        return "…" + to_utf8(std::u32string(text.end() - shown, text.end()));
    }

    bool untouched_ = false;  // The old text counts as selected, so typing replaces it.
    std::optional<std::u32string> draft_;
    std::size_t limit_ = 0;
    Done done_;
};

}  // namespace serpiente
