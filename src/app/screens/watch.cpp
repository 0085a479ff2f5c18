#include <algorithm>

#include "app/messages.hpp"
#include "app/screens/play.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

constexpr std::array paces{1, 2, 4, 8, 16, 64, 256, Session::flat_out};

/// A game in which the computer drives every snake.
class WatchScreen : public PlayScreen {
public:
    WatchScreen(Context& shared, Match chosen) : PlayScreen(shared, std::move(chosen)) {
        set_off();
    }

    [[nodiscard]] Scene scene() const override {
        Scene scene = PlayScreen::scene();
        if (shows_route_ && game().running()) scene.route = round->session().crew().route();
        return scene;
    }

    bool handle(Input input) override {
        if (round->phase() != Session::Phase::running) return PlayScreen::handle(input);
        if (input.direction() != Direction::none) {
            const Point way = offset(input.direction());
            pace_ = std::clamp<std::ptrdiff_t>(pace_ + way.x - way.y, 0, std::ssize(paces) - 1);
            round->session().set_pace(pace(), context.now);
        } else if (input.action == Action::other) {
            if (!input.repeat) shows_route_ = !shows_route_;
        } else {
            return PlayScreen::handle(input);
        }
        return true;
    }

private:
    [[nodiscard]] int pace() const { return paces.at(static_cast<std::size_t>(pace_)); }

    void set_off() {
        round->session().set_pace(pace(), context.now);
        round->session().go(context.now);
    }

    void start() override {
        PlayScreen::start();
        set_off();
    }

    void describe_play(Page& page) override {
        page.hints.push_back(
            context.hint({Action::down, Action::up},
                         pace() == Session::flat_out ? tr("Full speed") : tr("Speed {}×", pace())));
        if (!match.header.autopilot) return;
        page.hints.push_back(
            context.hint({Action::other}, shows_route_ ? tr("Hide route") : tr("Show route")));
    }

    void describe_result(Page& page) override {
        if (alone()) {
            const bool won = game().status() == Status::won;
            page.title = won ? tr("A full board!") : tr("Game over");
            page.text = won ? tr("The autopilot took {} steps.", game().steps())
                            : tr("The autopilot lasted {} steps.", game().steps());
        }
        page.items = {button(tr("Watch another"), [this] { start(); }),
                      button(tr("Back"), [this] { context.close(); })};
    }

    std::ptrdiff_t pace_ = 0;
    bool shows_route_ = false;
};

}  // namespace

std::unique_ptr<Screen> watch_screen(Context& context, Match match) {
    return std::make_unique<WatchScreen>(context, std::move(match));
}

}  // namespace serpiente
