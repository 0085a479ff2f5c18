#include "store/campaign.hpp"

#include <algorithm>

#include "app/screens/menus/continue_game.hpp"
#include "app/screens/menus/listed_games.hpp"
#include "app/text/phrases.hpp"

namespace serpiente {
namespace {

class CampaignScreen : public Screen {
public:
    using Screen::Screen;

    void appear() override {
        unfinished_.refresh();
        scores_.refresh();
    }

    bool update() override {
        unfinished_.poll();
        if (scores_.poll()) find_best_steps();
        const Setup& setup = campaign()[chosen()].setup;
        if (!shown_ || shown_->setup().maze != setup.maze) shown_.emplace(setup);
        return scores_.waiting() || unfinished_.waiting();
    }

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("Campaign"), .columns = 4};
        int stars = 0;
        for (std::size_t place = 0; place < campaign().size(); ++place) {
            stars += page.items.emplace_back(level_item(place)).rating.value_or(0);
        }
        page.body = CampaignBody{.stars = fmt::format("{} / {}", stars, 3 * campaign().size()),
                                 .caption = level_title(campaign()[chosen()])};

        using enum Action;
        page.hints = {context.keys.hint({up, down, left, right}, tr("Choose"))};
        if (is_open(chosen())) page.hints.push_back(context.keys.hint({confirm}, tr("Play")));
        page.hints.push_back(context.keys.hint({back}, tr("Back")));
        return page;
    }

    [[nodiscard]] Scene scene() const override { return {.game = shown_ ? &*shown_ : nullptr}; }

private:
    [[nodiscard]] std::size_t chosen() const { return static_cast<std::size_t>(selected.index); }

    /// A level opens once the one before it is won.
    [[nodiscard]] bool is_open(std::size_t place) const {
        return place == 0 || best_steps_[place - 1] || best_steps_[place];
    }

    [[nodiscard]] MenuItem level_item(std::size_t place) const {
        const Level& level = campaign()[place];
        const std::optional<int> steps = best_steps_[place];
        MenuItem item{.kind = MenuItem::Kind::level,
                      .label = std::to_string(level.number),
                      .rating = steps ? level.stars(*steps) : 0,
                      .on = is_open(place),
                      .tiles = level.setup.maze.get()};
        if (!item.on) {
            item.note = tr("Win level {} to open this one.", level.number - 1);
            return item;
        }
        item.note = level_hint(level) + '\n' + level_task(level);
        if (steps) item.note += '\n' + tr("Your best: {} steps.", *steps);
        item.activate = [this, &level] {
            play_or_offer_continue(context, {level.header()}, unfinished_.games());
        };
        return item;
    }

    /// The selection moves to the first level still to be won, whenever that changes.
    void find_best_steps() {
        const auto next_level = [this] {
            return std::ranges::find(best_steps_, std::optional<int>()) - best_steps_.begin();
        };
        const auto before = next_level();
        for (std::size_t i = 0; const Level& level : campaign())
            best_steps_[i++] = level.best_steps(scores_.games());
        if (next_level() != before)
            selected = {static_cast<int>(std::min(next_level(), std::ssize(best_steps_) - 1))};
    }

    ListedGames scores_{context, context.storage.scores};
    ListedGames unfinished_{context, context.storage.unfinished};
    // Of each level; none until it is won.
    std::vector<std::optional<int>> best_steps_ = decltype(best_steps_)(campaign().size());
    std::optional<Game> shown_;
};

}  // namespace

std::unique_ptr<Screen> campaign_screen(Context& context) {
    return std::make_unique<CampaignScreen>(context);
}

}  // namespace serpiente
