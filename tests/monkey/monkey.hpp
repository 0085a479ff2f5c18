#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "draw/paint/image.hpp"
#include "frontend/presenter.hpp"
#include "support/driver.hpp"
#include "support/sandbox.hpp"

namespace serpiente {

/// A player who does things at random, in a home of its own, and draws all that comes of them.
/// The seed fixes its choices, but not the seeds of its games or the timing of background work.
class Monkey {
public:
    explicit Monkey(std::uint32_t seed);

    /// Does one thing, and then draws the page in pixels and as a terminal would.
    void act();

    /// Quits the game, which writes what it has yet to write.
    void quit();

    [[nodiscard]] Folders folders() const { return home_.folders(); }

    /// The screens, layouts, themes and languages that it has yet to draw.
    [[nodiscard]] const std::set<std::string>& unseen() const { return unseen_; }

    /// The problems that the game has reported, up to the last time that it was quit.
    [[nodiscard]] const std::vector<std::string>& reports() const { return reports_; }

private:
    int below(std::int64_t limit) { return static_cast<int>(random_() % limit); }
    bool one_in(int count) { return below(count) == 0; }
    const auto& one_of(const auto& choices) { return choices[below(std::ssize(choices))]; }
    App& app() { return player_->app; }
    TimePoint& now() { return player_->now; }

    // What a player can do.
    void explore();
    void go_back();
    void tap_key();
    void hold_key();
    void let_go();
    void type();
    void click();
    void double_click();
    void drag();
    void scroll();
    void drop_file();
    void interrupt();
    void wait();
    void play_on();
    void resize();
    void change_looks();
    void restart();

    Press any_press();
    Point any_pixel();
    void tap(Press press);
    void click_at(Point pixel, bool secondary);
    void pass(Duration time);
    void draw();
    void watch_finished_game();

    std::mt19937 random_;
    Sandbox home_;
    std::vector<Path> files_;  // Some to drop on the window.
    std::optional<Driver> player_;
    std::optional<Presenter> presenter_;
    Image picture_{480, 340};
    float density_ = 1;
    bool pixels_lost_ = true;
    std::vector<Press> held_;
    int choices_made_ = 0;
    std::map<std::string, int> last_chosen_;  // For each choice, `choices_made_` at the time.
    std::uint64_t last_watched_ = 0;
    std::set<std::string> unseen_;
    std::vector<std::string> reports_;
};

}  // namespace serpiente
