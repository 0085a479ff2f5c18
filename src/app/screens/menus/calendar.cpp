#include <algorithm>
#include <utility>

#include "app/modes/daily_results.hpp"
#include "app/screens/menus/continue_game.hpp"
#include "app/screens/menus/listed_games.hpp"
#include "app/text/daily_phrases.hpp"
#include "app/text/phrases.hpp"

namespace serpiente {
namespace {

using Days = std::chrono::days;
using Month = std::chrono::year_month;

constexpr Day first_calendar_day = std::chrono::year(2026) / 1 / 1;

Month month_of(Day day) {
    const std::chrono::year_month_day date(day);
    return date.year() / date.month();
}

int number_in_month(Day day) {
    return static_cast<int>((day - Day(month_of(day) / 1)).count()) + 1;
}

/// The daily challenges, a month at a time. Item 0 chooses the month, and item N is its Nth day.
class CalendarScreen : public Screen {
public:
    explicit CalendarScreen(Context& shared) : Screen(shared) { show(today_); }

    void appear() override {
        unfinished_.refresh();
        scores_.refresh();
    }

    bool update() override {
        unfinished_.poll();
        const bool has_news = scores_.poll();
        if (has_news) streak_days_ = streak_days(scores_.games());
        const Day now = day_of(context.platform.utc_now());
        if (std::exchange(today_, now) != now) {
            show(today_);
        } else if (has_news) {
            read_month();
        }
        if (const auto day = parse_day(selected.id); day && *day != day_) show(*day);
        return scores_.waiting() || unfinished_.waiting();
    }

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("Daily challenge"), .body = calendar(), .hints = hints()};
        page.items = {
            choice("", month_title(month_of(day_)), "", method(&CalendarScreen::change_month))};
        page.items.front().id = "month";
        for (Day day = month_of(day_) / 1; const DailyResult& result : results_) {
            page.items.push_back({.kind = MenuItem::Kind::day,
                                  .id = format_day(day),
                                  .label = std::to_string(number_in_month(day)),
                                  .value = medal_title(result.medal),
                                  .on = result.best.has_value(),
                                  .medal = result.medal});
            day += Days(1);
        }
        return page;
    }

    [[nodiscard]] Scene scene() const override { return {.game = opening_ ? &*opening_ : nullptr}; }

    /// The arrows go from day to day, into other months too.
    bool handle(Input input) override {
        const Day before = day_;
        if (input.direction() != Direction::none) {
            const Point way = offset(input.direction());
            show(day_ + Days(way.x + 7 * way.y));
        } else if (input.action == Action::earlier || input.action == Action::later) {
            change_month(input.action == Action::later ? 1 : -1);
        } else if (input.action == Action::confirm) {
            if (!input.repeat) confirm(input.by_pointer);
            return true;
        } else {
            return false;
        }
        if (day_ != before) context.play(SoundEffect::menu_move);
        return true;
    }

private:
    [[nodiscard]] std::vector<Hint> hints() const {
        using enum Action;
        const KeyLabels& keys = context.keys;
        std::vector result{keys.hint({confirm}, tr("Play")), keys.hint({back}, tr("Back"))};
        if (keys.finger_in_use) return result;
        result.insert(result.begin(), keys.hint({up, down, left, right}, tr("Choose")));
        return result;
    }

    [[nodiscard]] CalendarBody calendar() const {
        const Month month = month_of(day_);
        const Streaks streaks = count_streaks(streak_days_, today_);
        CalendarBody body{
            .streaks = streak_text(streaks.current) + " · " + tr("best: {}", streaks.best),
            .weekdays = weekday_titles(),
            .first_weekday =
                static_cast<int>(std::chrono::weekday(Day(month / 1)).iso_encoding()) - 1,
            .days = number_in_month(month / std::chrono::last),
            .today = month == month_of(today_) ? number_in_month(today_) : 0,
            .caption = (day_ == today_ ? tr("Today") : format_day(day_)) + " · " +
                       maze_title(game_.maze_name),
            .twists = game_.setup.rules.twists,
            .note = note()};
        if (const auto times = medal_times(day_)) {
            body.targets = {{Medal::gold, clock_text(times->gold)},
                            {Medal::silver, clock_text(times->silver)},
                            // TRANSLATORS: What wins bronze, in place of a time: just to finish.
                            {Medal::bronze, tr("Finish")}};
        }
        return body;
    }

    [[nodiscard]] std::string note() const {
        const Rules& rules = game_.setup.rules;
        const DailyResult& result =
            results_.at(static_cast<std::size_t>(number_in_month(day_) - 1));
        if (day_ < first_daily_sprint) {
            return tr("{}, at speed {}.", rules_title(game_.rule_set), rules.speed) + ' ' +
                   (result.best ? tr("Your best is {}.", result.best->score)
                                : tr("Score all that you can.")) +
                   '\n' + tr("Twists and medals begin in 2027.");
        }
        if (result.attempts == 0) {
            return sprint_task(rules.goal) +
                   (day_ == today_ ? "" : ' ' + tr("A past day adds nothing to the streak."));
        }
        const std::string best =
            result.best ? tr("Your best is {}.", sprint_time_text(result.best->milliseconds))
                        : tr("Not finished yet.");
        return best + ' ' + tr_plural("{} attempt", "{} attempts", result.attempts) + '.';
    }

    /// Selects a day, or the nearest that there is.
    void show(Day day) {
        day_ = std::clamp(day, std::min(first_calendar_day, today_), today_);
        selected = {.id = format_day(day_)};
        game_ = daily_challenge(day_);
        opening_.emplace(game_.setup);
        if (results_end_ != last_day_shown()) read_month();
    }

    [[nodiscard]] Day last_day_shown() const {
        return std::min(today_, Day(month_of(day_) / std::chrono::last));
    }

    void read_month() {
        results_end_ = last_day_shown();
        results_.clear();
        for (Day day = month_of(day_) / 1; day <= results_end_; day += Days(1))
            results_.push_back(daily_result(day, scores_.games()));
    }

    /// Goes to the last day of the month before, or the first of the next, if there is one.
    void change_month(int delta) {
        const Day day = delta < 0 ? Day(month_of(day_) / 1) - Days(1) : last_day_shown() + Days(1);
        if (day >= first_calendar_day && day <= today_) show(day);
    }

    /// A finger cannot hover, so its first tap on a day only shows that day's card.
    void confirm(bool by_pointer) {
        if (by_pointer && selected.id == "month") return;
        if (by_pointer && context.keys.finger_in_use && std::exchange(tapped_, day_) != day_)
            return context.play(SoundEffect::menu_move);
        context.play(SoundEffect::menu_select);
        play_or_offer_continue(context, {game_}, unfinished_.games());
    }

    ListedGames scores_{context, context.storage.scores};
    ListedGames unfinished_{context, context.storage.unfinished};
    std::set<Day> streak_days_;
    Day today_ = day_of(context.platform.utc_now());
    Day tapped_ = today_;

    Day day_;  // The one whose card is shown.
    GameHeader game_;
    std::optional<Game> opening_;
    std::vector<DailyResult> results_;  // Of its month, up to `results_end_`.
    std::optional<Day> results_end_;
};

}  // namespace

std::unique_ptr<Screen> calendar_screen(Context& context) {
    return std::make_unique<CalendarScreen>(context);
}

}  // namespace serpiente
