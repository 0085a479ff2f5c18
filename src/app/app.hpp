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
    /// When a click brings up something new, another click within this time is taken for the second
    /// half of a double click, and does nothing.
    static constexpr Time double_click_time = 400ms;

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

    /// Whether a click now would be taken for the second half of a double click.
    [[nodiscard]] bool ignores_clicks(Time now) const { return now < clicks_ignored_until_; }

    /// Changes whenever the page does.
    [[nodiscard]] int revision() const { return revision_; }

    /// The sounds to play since the last call.
    std::vector<Cue> take_cues();

private:
    [[nodiscard]] Screen& top() { return *screens_.back(); }
    [[nodiscard]] std::optional<Time> own_deadline() const;
    void use(Target target);
    void dispatch(Input input);
    void work_menu(Input input);
    void select(int item);
    void move_selection(Direction direction);
    void activate();
    void adjust(int delta);
    void check_on_writers();
    void change_screens();
    void update();

    Context context_;
    std::vector<std::unique_ptr<Screen>> screens_;
    Page page_;
    int revision_ = 0;
    std::optional<Time> notice_ends_;
    std::optional<Time> next_writer_check_;
    std::optional<Time> next_poll_;
    Time next_retry_{};
    int screens_shown_ = 0;
    std::optional<Time> clicks_ignored_until_;
};

}  // namespace serpiente
