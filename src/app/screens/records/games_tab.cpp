#include <utility>

#include "app/screens/menus/listed_games.hpp"
#include "app/screens/records/game_kinds.hpp"
#include "app/screens/records/records.hpp"

namespace serpiente {
namespace {

/// An entry for all games together, and then one for each kind.
class GamesTab : public TabScreen {
public:
    explicit GamesTab(Context& shared) : TabScreen(shared, Tab::games) {}

    void appear() override { scores_.refresh(); }

    bool update() override {
        if (scores_.poll()) {
            kinds_ = sort_into_kinds(scores_.games());
            all_games_ = statistics_of(scores_.games());
        }
        return scores_.waiting();
    }

    [[nodiscard]] Page page() const override {
        Page page = tab_page(has_games() ? tr("Select") : "");
        page.items.push_back(all_games_entry());
        for (const GameKind& kind : kinds_) page.items.push_back(kind_entry(kind));

        const auto index = static_cast<std::size_t>(page.resolve(selected).index);
        StatisticsPanel panel = index > 1 ? statistics_of(kinds_[index - 2]) : all_games_;
        if (index <= 1 && panel.chart.empty()) panel.caption = scores_.why_empty();
        page.body = RecordsBody{std::move(panel)};
        return page;
    }

    /// A finger's first tap shows a kind's progress, and its second opens the table.
    bool handle(Input input) override {
        if (input.by_pointer && context.keys.finger_in_use &&
            std::exchange(tapped_, selected.index) != selected.index)
            return true;
        return TabScreen::handle(input);
    }

private:
    [[nodiscard]] bool has_games() const {
        return !kinds_.empty() || std::ranges::any_of(scores_.games(), &GameSummary::played_online);
    }

    [[nodiscard]] MenuItem all_games_entry() const {
        MenuItem item{.kind = MenuItem::Kind::entry, .label = tr("All games")};
        if (has_games())
            item.activate = [this] { context.navigator.open(scores_screen(context, {})); };
        return item;
    }

    [[nodiscard]] MenuItem kind_entry(const GameKind& kind) const {
        const std::uint64_t id = kind.best().table_id;
        return {.kind = MenuItem::Kind::entry,
                .id = std::to_string(id),
                .label = kind.title,
                .value = result_of(kind.best()),
                .detail = kind.detail,
                .activate = [this, id] { context.navigator.open(scores_screen(context, id)); }};
    }

    ListedGames scores_{context, context.storage.scores};
    std::vector<GameKind> kinds_;
    StatisticsPanel all_games_ = statistics_of(scores_.games());
    int tapped_ = selected.index;
};

}  // namespace

std::unique_ptr<Screen> records_screen(Context& context) {
    return std::make_unique<GamesTab>(context);
}

}  // namespace serpiente
