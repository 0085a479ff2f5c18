#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/screen.hpp"

namespace serpiente {

/// The whole game, less any way to see or touch it. A front end feeds it input and the time, and
/// shows its page and scene.
class App {
public:
    App(Folders folders, Host host);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    [[nodiscard]] Context& context() { return context_; }

    /// Shows a screen. When the last one is closed, the title screen appears.
    void open(std::unique_ptr<Screen> screen, Time now);

    void press(Press press, Time now);
    void release(Press press, Time now);
    void type(std::string_view text, Time now);
    void hover(Target target, Time now);
    void click(Target target, Time now);
    void point(Pointer pointer, Time now);
    void scroll(int items, Time now);
    void drop_file(const std::string& path, Time now);

    /// Makes the page again, after a change that is not input, such as a new keyboard layout.
    void refresh(Time now);

    /// The window has lost the focus, or a gamepad has gone.
    void interrupt(Time now);

    /// Call at the deadline or sooner. With no deadline, nothing happens until there is input.
    void advance(Time now);
    [[nodiscard]] std::optional<Time> deadline() const;

    [[nodiscard]] const Page& page() const { return page_; }
    [[nodiscard]] Scene scene() const { return screens_.back()->scene(); }
    [[nodiscard]] std::size_t text_limit() const { return screens_.back()->text_limit(); }
    [[nodiscard]] bool wants_text() const { return text_limit() > 0; }

    /// Changes whenever the page does.
    [[nodiscard]] int revision() const { return revision_; }

    /// The sounds to play since the last call.
    std::vector<Cue> take_cues();

private:
    [[nodiscard]] Screen& top() { return *screens_.back(); }
    void dispatch(Input input);
    void work_menu(Input input);
    void select(int item);
    void move_selection(Direction direction);
    void activate();
    void adjust(int delta);
    void check_on_writers();
    void update();

    Context context_;
    std::vector<std::unique_ptr<Screen>> screens_;
    Page page_;
    int revision_ = 0;
    std::optional<Time> notice_ends_;
    std::optional<Time> next_writer_check_;
};

}  // namespace serpiente
