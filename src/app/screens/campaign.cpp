#include "app/campaign.hpp"

#include <algorithm>

#include "app/screens/listed_games.hpp"
#include "app/screens/saved_game.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

class CampaignScreen : public Screen {
public:
    using Screen::Screen;

    void appear() override {
        unfinished_.refresh();
        scores_.refresh();
    }

    bool poll() override {
        unfinished_.poll();
        if (scores_.poll()) find_best_steps();
        return scores_.waiting() || unfinished_.waiting();
    }

    Page page() override {
        Page page{.layout = Page::Layout::map, .title = tr("Campaign"), .columns = 4};
        int stars = 0;
        for (std::size_t i = 0; const Level& level : campaign()) {
            page.items.push_back(item_for(level, i++));
            stars += page.items.back().rating;
        }
        page.facts = {{Icon::score, fmt::format("{} / {}", stars, 3 * campaign().size())}};

        const auto place = static_cast<std::size_t>(selected);
        if (!shown_ || shown_->setup().maze != campaign()[place].setup.maze)
            shown_.emplace(campaign()[place].setup);
        page.subtitle = level_title(campaign()[place]);
        page.hints = {
            context.hint({Action::up, Action::down, Action::left, Action::right}, tr("Choose")),
            context.hint({Action::confirm}, tr("Play")), context.hint({Action::back}, tr("Back"))};
        if (!is_open(place)) page.hints.erase(page.hints.begin() + 1);
        return page;
    }

    [[nodiscard]] Scene scene() const override { return {.game = shown_ ? &*shown_ : nullptr}; }

private:
    [[nodiscard]] bool is_open(std::size_t place) const {
        return place == 0 || best_[place - 1] || best_[place];
    }

    Item item_for(const Level& level, std::size_t place) {
        const std::optional<int> steps = best_[place];
        Item item{.kind = Item::Kind::level,
                  .label = std::to_string(level.number),
                  .rating = steps ? level.stars(*steps) : 0,
                  .on = is_open(place),
                  .plan = level.setup.maze.get()};
        if (!item.on) {
            item.note = tr("Win level {} to open this one.", level.number - 1);
            return item;
        }
        item.note = level_hint(level) + '\n' + level_task(level);
        if (steps) item.note += '\n' + tr("Your best: {} steps.", *steps);
        item.activate = [this, &level] {
            play_or_offer_continue(context, {.header = level.header(), .keeps_seed = true},
                                   unfinished_.games());
        };
        return item;
    }

    /// The selection moves to the first level still to be won, whenever that changes.
    void find_best_steps() {
        const auto next_level = [this] {
            return std::ranges::find(best_, std::optional<int>()) - best_.begin();
        };
        const auto before = next_level();
        for (std::size_t i = 0; const Level& level : campaign())
            best_[i++] = level.best_steps(scores_.games());
        if (next_level() != before)
            selected = static_cast<int>(std::min(next_level(), std::ssize(best_) - 1));
    }

    ListedGames scores_{context, context.scores};
    ListedGames unfinished_{context, context.unfinished};
    std::vector<std::optional<int>> best_ = decltype(best_)(campaign().size());
    std::optional<Game> shown_;
};

}  // namespace

std::unique_ptr<Screen> campaign_screen(Context& context) {
    return std::make_unique<CampaignScreen>(context);
}

}  // namespace serpiente
