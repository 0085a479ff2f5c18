#include <algorithm>

#include "app/screens/menus/listed_games.hpp"
#include "app/screens/menus/preview.hpp"
#include "app/screens/records/game_kinds.hpp"
#include "app/screens/records/records.hpp"
#include "app/text/phrases.hpp"

namespace serpiente {
namespace {

/// A table of games: those of one kind, or all of them.
class ScoresScreen : public Screen {
public:
    ScoresScreen(Context& shared, std::optional<std::uint64_t> table_id)
        : Screen(shared), table_id_(table_id) {}

    void appear() override { scores_.refresh(); }

    bool update() override {
        if (scores_.poll()) find_games();
        if (!games_.empty())
            return preview_.show_last_position(context, chosen()) || scores_.waiting();
        if (!scores_.waiting()) context.navigator.close();  // The last one has been deleted.
        return scores_.waiting();
    }

    [[nodiscard]] Page page() const override {
        Page page{.title = table_id_ ? tr("High scores") : tr("All games"), .hints = hints()};
        if (games_.empty()) {
            page.body = MessageBody{scores_.why_empty()};
            return page;
        }

        page.body = table();
        page.items.reserve(games_.size());
        for (const GameSummary* game : games_) {
            page.items.push_back({.kind = MenuItem::Kind::row,
                                  .cells = cells_of(*game, page.items.size() + 1),
                                  .activate = [this] {
                                      context.navigator.open(stored_game_screen(context, chosen()));
                                  }});
        }
        page.items[chosen_index()].note = describe_game(chosen());
        return page;
    }

    [[nodiscard]] Scene scene() const override {
        return {.game = games_.empty() ? nullptr : preview_.game()};
    }

    bool handle(Input input) override {
        if (input.action != Action::secondary || !can_race()) return false;
        race_stored_game(context, chosen());
        return true;
    }

private:
    [[nodiscard]] std::size_t chosen_index() const {
        return std::min(static_cast<std::size_t>(selected.index), games_.size() - 1);
    }
    [[nodiscard]] const GameSummary& chosen() const { return *games_[chosen_index()]; }
    [[nodiscard]] bool can_race() const { return !games_.empty() && chosen().snakes == 1; }
    [[nodiscard]] bool is_of_sprints() const { return table_id_ && games_.front()->sprint; }

    [[nodiscard]] std::vector<Hint> hints() const {
        const KeyLabels& keys = context.keys;
        if (games_.empty()) return {keys.hint({Action::back}, tr("Back"))};
        std::vector<Hint> result = keys.menu_hints();
        if (can_race() && !keys.finger_in_use)
            result.insert(result.end() - 1, keys.hint({Action::secondary}, tr("Race its ghost")));
        return result;
    }

    [[nodiscard]] TableBody table() const {
        if (is_of_sprints()) {
            return {{"", tr("Name"), tr("Apples"), tr("Time"), tr("Score"), tr("Date")},
                    tr_plural("{} attempt", "{} attempts", attempts_)};
        }
        return {{"", tr("Name"), tr("Score"), tr("Length"), tr("Time"), tr("Date")}};
    }

    /// A game goes by its own name or else, among its kind, by its player's.
    [[nodiscard]] std::vector<std::string> cells_of(const GameSummary& game,
                                                    std::size_t place) const {
        std::string rank = game.ranked() ? std::to_string(place) : "–";
        if (!table_id_) rank.clear();
        std::string name = game.title;
        if (name.empty()) name = table_id_ ? game.player : saved_game_title(game);
        if (name.empty()) name = "–";

        const std::string score = std::to_string(game.score);
        const std::string date = local_date(game.date);
        if (is_of_sprints()) {
            return {
                rank,  name, std::to_string(game.foods_eaten), sprint_time_text(game.milliseconds),
                score, date};
        }
        return {rank, name, score, std::to_string(game.length), clock_text(game.milliseconds),
                date};
    }

    void find_games() {
        games_.clear();
        for (const GameSummary& game : scores_.games()) {
            if (table_id_ ? game.listed() && game.table_id == *table_id_
                          : game.listed() || game.played_online())
                games_.push_back(&game);
        }
        if (table_id_) {
            attempts_ = count_attempts(scores_.games())[*table_id_];
        } else {
            std::ranges::sort(games_, std::greater(),
                              [](auto* game) { return std::tie(game->date, game->file); });
        }
    }

    std::optional<std::uint64_t> table_id_;
    ListedGames scores_{context, context.storage.scores};
    std::vector<const GameSummary*> games_;
    int attempts_ = 0;
    Preview preview_;
};

}  // namespace

std::unique_ptr<Screen> scores_screen(Context& context, std::optional<std::uint64_t> table_id) {
    return std::make_unique<ScoresScreen>(context, table_id);
}

}  // namespace serpiente
