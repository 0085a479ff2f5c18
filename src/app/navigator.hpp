#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "app/ui/look.hpp"

namespace serpiente {

class Screen;

/// The stack of open screens, of which the player sees the top one. A screen cannot be destroyed
/// while its own code runs, so `open` and `close` are requests that App carries out afterwards.
class Navigator {
public:
    Navigator();
    Navigator(const Navigator&) = delete;
    Navigator& operator=(const Navigator&) = delete;
    ~Navigator();

    void open(std::unique_ptr<Screen> screen);
    void close();

    /// Closes every screen that lies over this one.
    void return_to(const Screen& screen);

    /// Asks the front end to end the program.
    void quit() { quitting_ = true; }
    [[nodiscard]] bool quitting() const { return quitting_; }

    [[nodiscard]] bool has_requests() const { return !requests_.empty(); }
    void carry_out_requests();

    [[nodiscard]] bool empty() const { return stack_.empty(); }
    [[nodiscard]] int size() const { return static_cast<int>(stack_.size()); }
    [[nodiscard]] Screen& top() const;

    /// From the bottom to the top.
    [[nodiscard]] const std::vector<std::unique_ptr<Screen>>& screens() const { return stack_; }

    /// The top screen's, or the player's own before there is one.
    [[nodiscard]] Look look() const;

private:
    struct Close {};
    struct ReturnTo {
        const Screen* screen;
    };

    std::vector<std::unique_ptr<Screen>> stack_;
    std::vector<std::variant<Close, ReturnTo, std::unique_ptr<Screen>>> requests_;
    bool quitting_ = false;
};

}  // namespace serpiente
