#include "store/campaign.hpp"

#include <algorithm>

#include "app/screens/menus/continue_game.hpp"
#include "app/screens/menus/listed_games.hpp"
#include "app/text/level_phrases.hpp"

namespace serpiente {
namespace {

/// One chapter at a time. Item 0 chooses the chapter, and item N is its Nth level.
class CampaignScreen : public Screen {
public:
    explicit CampaignScreen(Context& shared) : Screen(shared) { select(campaign().front()); }

    void appear() override {
        unfinished_.refresh();
        scores_.refresh();
    }

    bool update() override {
        unfinished_.poll();
        if (scores_.poll()) find_best_steps();
        const Setup& setup = chosen().setup;
        if (!shown_ || shown_->setup().maze != setup.maze) shown_.emplace(setup);
        return scores_.waiting() || unfinished_.waiting();
    }

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("Campaign"), .items = {chapter_item()}, .columns = columns};
        for (const Level& level : levels_shown()) page.items.push_back(level_item(level));
        page.body = CampaignBody{
            .stars = fmt::format("{} / {}", stars_of(campaign()), 3 * campaign().size()),
            .caption = on_a_level() ? level_title(chosen()) : chapter_title(chapter_)};

        using enum Action;
        page.hints = {context.keys.hint({up, down, left, right}, tr("Choose"))};
        if (!context.keys.finger_in_use)
            page.hints.push_back(context.keys.hint({secondary}, tr("Next chapter")));
        if (on_a_level() && is_open(chosen(), best_steps_))
            page.hints.push_back(context.keys.hint({confirm}, tr("Play")));
        page.hints.push_back(context.keys.hint({back}, tr("Back")));
        return page;
    }

    [[nodiscard]] Scene scene() const override { return {.game = shown_ ? &*shown_ : nullptr}; }

    /// Going past either side of the page leads into the next chapter that way.
    bool handle(Input input) override {
        const int across = offset(input.direction()).x;
        const int column = (selected.index - 1) % columns;
        if (across != 0 && (!on_a_level() || column == (across > 0 ? columns - 1 : 0))) {
            if (on_a_level()) selected.index -= across * (columns - 1);
            change_chapter(across);
        } else if (input.action == Action::secondary || input.action == Action::later) {
            change_chapter(1);
        } else if (input.action == Action::earlier) {
            change_chapter(-1);
        } else {
            return false;
        }
        context.play(SoundEffect::menu_move);
        return true;
    }

private:
    static constexpr int columns = 2;

    [[nodiscard]] std::span<const Level> levels_shown() const {
        return campaign().subspan(static_cast<std::size_t>(chapter_) * levels_per_chapter,
                                  levels_per_chapter);
    }
    [[nodiscard]] bool on_a_level() const { return selected.index > 0; }

    /// The finale stands in while the choice of chapter is selected.
    [[nodiscard]] const Level& chosen() const {
        return on_a_level() ? levels_shown()[static_cast<std::size_t>(selected.index - 1)]
                            : levels_shown().back();
    }

    [[nodiscard]] std::optional<int> best_steps(const Level& level) const {
        return best_steps_[static_cast<std::size_t>(level.number - 1)];
    }

    [[nodiscard]] int stars_of(std::span<const Level> levels) const {
        int stars = 0;
        for (const Level& level : levels) {
            if (const auto steps = best_steps(level)) stars += level.stars(*steps);
        }
        return stars;
    }

    [[nodiscard]] MenuItem chapter_item() const {
        MenuItem item = choice(
            "", tr("{} of {}", chapter_ + 1, landscape_count) + " · " + chapter_title(chapter_),
            chapter_note(chapter_) + '\n' +
                tr("Stars: {} of {}", stars_of(levels_shown()), 3 * levels_per_chapter),
            method(&CampaignScreen::change_chapter));
        item.wide = true;
        return item;
    }

    [[nodiscard]] MenuItem level_item(const Level& level) const {
        MenuItem item{.kind = MenuItem::Kind::level,
                      .label = std::to_string(level.number),
                      .value = level_name(level),
                      .rating = stars_of({&level, 1}),
                      .on = is_open(level, best_steps_),
                      .tiles = level.setup.maze.get(),
                      .landscape = level.landscape()};
        item.twists = level.setup.rules.twists;
        if (level.rival) item.snake = snake_id(1);
        if (!item.on) {
            item.note = tr("Win any of levels {} to {} to open this one.",
                           level.number - levels_opened_by_a_win, level.number - 1);
            return item;
        }
        item.note = level_hint(level) + '\n' + level_task(level);
        if (const auto steps = best_steps(level))
            item.note += '\n' + tr_plural("Your best: {} step.", "Your best: {} steps.", *steps);
        item.activate = [this, &level] {
            play_or_offer_continue(context, {level.header()}, unfinished_.games());
        };
        return item;
    }

    void change_chapter(int delta) {
        chapter_ = (chapter_ + delta + landscape_count) % landscape_count;
    }

    void select(const Level& level) {
        chapter_ = level.chapter();
        selected = {1 + (level.number - 1) % levels_per_chapter};
    }

    /// The level that was played last is selected or, if that is won, the next that is not.
    void find_best_steps() {
        const Level* last = nullptr;
        std::string latest;
        for (std::size_t i = 0; const Level& level : campaign()) {
            best_steps_[i++] = level.best_steps(scores_.games());
            for (const GameSummary& game : scores_.games()) {
                if (game.level != level.maze.id || game.date < latest) continue;
                last = &level;
                latest = game.date;
            }
        }
        const auto progress = std::pair(last, stars_of(campaign()));
        if (last == nullptr || std::exchange(progress_, progress) == progress) return;
        const auto is_unwon = [&](const Level& level) { return !best_steps(level); };
        const auto later = campaign().subspan(static_cast<std::size_t>(last->number - 1));
        const auto next = std::ranges::find_if(later, is_unwon);
        select(next != later.end() ? *next : *last);
    }

    ListedGames scores_{context, context.storage.scores};
    ListedGames unfinished_{context, context.storage.unfinished};
    // Of each level; none until it is won.
    std::vector<std::optional<int>> best_steps_ = decltype(best_steps_)(campaign().size());
    std::pair<const Level*, int> progress_;  // The last level and the stars, when that last chose.
    int chapter_ = 0;
    std::optional<Game> shown_;
};

}  // namespace

std::unique_ptr<Screen> campaign_screen(Context& context) {
    return std::make_unique<CampaignScreen>(context);
}

}  // namespace serpiente
