#include "app/modes/daily_results.hpp"
#include "app/screens/play/sprint_screen.hpp"
#include "app/text/daily_phrases.hpp"
#include "app/text/phrases.hpp"
#include "store/sprints.hpp"

namespace serpiente {
namespace {

/// The daily challenge, whose result has a medal and a streak, and is shared as one line.
/// `Base` is the screen for its kind of game: a sprint or, on an earlier day, one for points.
template <typename Base>
class DailyScreen : public Base {
public:
    using Base::Base;

    bool update() override {
        const bool waiting = Base::update();
        // The round has asked for this reading, to find the game to beat.
        if (const auto scores = context.storage.scores.poll().result; scores && scores != scores_) {
            scores_ = scores;
            streak_days_ = streak_days(scores->games);
        }
        return waiting;
    }

private:
    using Base::context;
    using Base::game;
    using Base::request;
    using Base::round;

    [[nodiscard]] Day day() const { return day_of(request.header.level); }

    [[nodiscard]] Medal medal() const {
        const auto times = medal_times(day());
        const bool won = game().status() == Status::won;
        return times && won ? times->medal_for(game().milliseconds()) : Medal::none;
    }

    /// The streak with this game, if this game counts for it; otherwise 0.
    [[nodiscard]] int streak() const {
        const bool ranks = round->is_sprint() ? game().status() == Status::won
                                              : game().snake(first_snake).score > 0;
        if (!ranks || day_of(round->header().date) != day()) return 0;
        std::set<Day> days = streak_days_;
        days.insert(day());
        return count_streaks(days, day()).current;
    }

    void describe_prompt(PromptCard& card) const override {
        Base::describe_prompt(card);
        if (const auto times = medal_times(day()); times && game().steps() == 0) {
            card.details = tr("Eat {}: gold in {}, silver in {}.", goal_title(game().rules().goal),
                              clock_text(times->gold), clock_text(times->silver));
        }
    }

    void describe_result(Page& page, ResultCard& card) const override {
        Base::describe_result(page, card);
        if (round->assisted()) return;
        card.medal = medal();
        if (card.medal != Medal::none) {
            page.title = medal_title(card.medal);
            card.text = tr("Attempt {}.", round->attempt().value_or(1));  // Without the splits.
        }
        if (const int days = streak(); days > 0) card.text += ' ' + streak_text(days) + '.';
        card.text += '\n' + words_to_share();
    }

    [[nodiscard]] std::string words_to_share() const override {
        return round->assisted() ? "" : share_line(request.header, game(), medal());
    }

    std::shared_ptr<const ScannedGames> scores_;
    std::set<Day> streak_days_;
};

}  // namespace

std::unique_ptr<Screen> daily_screen(Context& context, PlayRequest request) {
    if (is_sprint(request.header.setup))
        return std::make_unique<DailyScreen<SprintScreen>>(context, std::move(request));
    return std::make_unique<DailyScreen<SoloScreen>>(context, std::move(request));
}

}  // namespace serpiente
