#include "app/modes/daily.hpp"

#include "app/modes/daily_lists.hpp"
#include "play/new_game.hpp"
#include "store/maze_library.hpp"

// Changing the draws or the formula here would give people different challenges and medals.

namespace serpiente {
namespace {

/// Draws from lists, by the hash of a date.
class DailyDraw {
public:
    explicit DailyDraw(Day day) : hash_(Hash().add_text(format_day(day))) {}

    std::uint64_t number() { return hash_.add(0).value(); }
    auto pick(const auto& list) { return list.at(number() % list.size()); }

private:
    Hash hash_;
};

struct DailySprint {
    daily::Field field;
    daily::Twists twists;
    std::uint64_t seed = 0;
};

/// Days take turns at two twists and three, so no set comes on two days running.
DailySprint draw_sprint(Day day) {
    DailyDraw draw(day);
    const bool has_three = (day - first_daily_sprint).count() % 2 != 0;
    return {draw.pick(daily::fields),
            has_three ? draw.pick(daily::triples) : draw.pick(daily::pairs), draw.number()};
}

GameChoice draw_game(Day day) {
    if (day >= first_daily_sprint) {
        const DailySprint sprint = draw_sprint(day);
        return {.rules = "pure",
                .maze = sprint.field.maze,
                .size = daily::empty_field_size,
                .speed = daily::sprint_speed,
                .goal = daily::sprint_goal,
                .twists = sprint.twists.set,
                .seed = sprint.seed};
    }
    DailyDraw draw(day);
    GameChoice choice;
    choice.maze = draw.pick(daily::mazes_for_points);
    choice.rules = draw.pick(daily::rules_for_points);
    choice.speed = draw.pick(daily::speeds_for_points);
    choice.seed = draw.number();
    return choice;
}

}  // namespace

GameHeader daily_challenge(Day day) {
    const GameChoice choice = draw_game(day);
    GameHeader header = plan_game(choice, find_maze(choice.maze, {}));
    header.mode = Mode::daily;
    header.level = format_day(day);
    return header;
}

std::uint64_t daily_seed(Day day) { return draw_game(day).seed.value_or(0); }

std::optional<MedalTimes> medal_times(Day day) {
    if (day < first_daily_sprint) return std::nullopt;
    const DailySprint sprint = draw_sprint(day);
    const auto allowing = [&](int percent) {
        const int milliseconds = sprint.twists.seconds * sprint.field.percent * percent / 10;
        return std::int64_t{(milliseconds + 500) / 1000} * 1000;  // To the nearest second.
    };
    return MedalTimes{.gold = allowing(130), .silver = allowing(165)};
}

}  // namespace serpiente
