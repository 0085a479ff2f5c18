#include <algorithm>
#include <map>

#include "app/screens/loading.hpp"
#include "app/screens/menus/listed_games.hpp"
#include "app/screens/menus/preview.hpp"
#include "app/screens/screens.hpp"
#include "app/text/phrases.hpp"
#include "app/text/twist_phrases.hpp"

namespace serpiente {
namespace {

/// The finished games of one kind, the best first.
struct Table {
    std::vector<const GameSummary*> games;
    std::string_view last_played;
    int attempts = 0;  ///< In a table of sprints.
};

/// The kind of game, with whatever sets it apart from the rule set's usual one.
std::string table_title(const GameSummary& game) {
    std::string text = game_title(game);
    const RuleSet* set = find_rule_set(game.rule_set);
    if (game.snakes > 1) return text + " · " + tr("snakes: {}", game.snakes);
    if (game.mode() == Mode::campaign) return text + " · " + tr("Campaign");
    if (set != nullptr && game.foods != set->rules.foods) {
        return text + " · " + tr("apples: {}", game.foods);
    }
    return text + fmt::format(" · {} × {}", game.floor_size.x, game.floor_size.y);
}

std::string describe(const GameSummary& game) {
    std::string text = game_title(game);
    text += '\n' + tr("{} × {} cells", game.floor_size.x, game.floor_size.y);
    text += " · " + tr("apples: {}", game.foods) + " · " + tr("growth: {}", game.growth);
    if (game.snakes > 1) text += " · " + tr("snakes: {}", game.snakes);
    if (game.twists.count() > few_twists) text += '\n' + twists_in_full(game.twists);
    if (game.mode() == Mode::daily) text += '\n' + tr("The daily challenge of {}", game.level);
    if (game.assisted()) text += '\n' + tr("Played with help, so not ranked.");
    return text;
}

TableBody table_body(const Table& table) {
    if (!table.games.front()->sprint)
        return {{"", tr("Name"), tr("Score"), tr("Length"), tr("Time"), tr("Date")}};
    return {{"", tr("Name"), tr("Apples"), tr("Time"), tr("Score"), tr("Date")},
            tr_plural("{} attempt", "{} attempts", table.attempts)};
}

std::vector<std::string> row_cells(const GameSummary& game, std::size_t place) {
    const std::string rank = game.ranked() ? std::to_string(place) : "–";
    const std::string name = game.player.empty() ? "–" : game.player;
    const std::string score = std::to_string(game.score);
    if (game.sprint) {
        return {rank,
                name,
                std::to_string(game.foods_eaten),
                sprint_time_text(game.milliseconds),
                score,
                local_date(game.date)};
    }
    return {rank,
            name,
            score,
            std::to_string(game.length),
            clock_text(game.milliseconds),
            local_date(game.date)};
}

/// One table at a time. Item 0 chooses the table, and item N is its Nth game.
class ScoresScreen : public Screen {
public:
    using Screen::Screen;

    void appear() override { scores_.refresh(); }

    bool update() override {
        if (scores_.poll()) make_tables();
        if (tables_.empty()) return scores_.waiting();
        selected.index = std::min(selected.index, static_cast<int>(games().size()));
        table_id_ = chosen().table_id;
        return preview_.show_last_position(context, chosen()) || scores_.waiting();
    }

    [[nodiscard]] Page page() const override {
        Page page{.title = tr("High scores"), .hints = hints()};
        if (tables_.empty()) {
            page.body = MessageBody{scores_.why_empty()};
            return page;
        }

        page.body = table_body(tables_[table_]);
        page.items.reserve(games().size() + 1);
        page.items.push_back(
            choice("", table_title(*games().front()), "", method(&ScoresScreen::change_table)));
        for (const GameSummary* game : games()) {
            page.items.push_back({.kind = MenuItem::Kind::row,
                                  .cells = row_cells(*game, page.items.size()),
                                  .activate = [this] { open_viewer(context, read_chosen()); },
                                  .adjust = method(&ScoresScreen::change_table)});
        }
        page.items[static_cast<std::size_t>(selected.index)].note = describe(chosen());
        return page;
    }

    [[nodiscard]] Scene scene() const override {
        return {.game = tables_.empty() ? nullptr : preview_.game()};
    }

    bool handle(Input input) override {
        if (input.action != Action::secondary || tables_.empty() || chosen().snakes > 1)
            return false;
        load_verified(context, read_chosen(), [this](std::shared_ptr<VerifiedGame> ghost) {
            context.navigator.open(play_screen(context, race_against(std::move(ghost))));
        });
        return true;
    }

private:
    [[nodiscard]] std::vector<Hint> hints() const {
        using enum Action;
        const KeyLabels& keys = context.keys;
        if (tables_.empty()) return {keys.hint({back}, tr("Back"))};
        std::vector result{keys.hint({up, down}, tr("Choose"))};
        if (tables_.size() > 1) {
            result.push_back(
                keys.hint({left, right}, tr("Table {} of {}", table_ + 1, tables_.size())));
        }
        if (selected.index > 0) result.push_back(keys.hint({confirm}, tr("Watch")));
        if (chosen().snakes == 1) result.push_back(keys.hint({secondary}, tr("Race its ghost")));
        result.push_back(keys.hint({back}, tr("Back")));
        return result;
    }

    void make_tables() {
        std::map<std::uint64_t, Table> by_id;
        for (const GameSummary& game : scores_.games()) {
            if (!game.listed()) continue;
            Table& table = by_id[game.table_id];
            table.games.push_back(&game);
            table.last_played = std::max<std::string_view>(table.last_played, game.date);
        }
        if (tables_.empty()) selected = {1};
        tables_.clear();
        auto attempts = count_attempts(scores_.games());
        for (auto& [id, table] : by_id) {
            table.attempts = attempts[id];
            tables_.push_back(std::move(table));
        }
        // Tables of nothing but games played with help come last.
        std::ranges::sort(tables_, std::greater(), [](const Table& table) {
            return std::pair(table.games.front()->ranked() || table.attempts > 0,
                             table.last_played);
        });

        const auto same =
            std::ranges::find(tables_, table_id_, [](auto& t) { return t.games[0]->table_id; });
        table_ = same == tables_.end() ? 0 : static_cast<std::size_t>(same - tables_.begin());
    }

    void change_table(int delta) {
        table_ = cycle_index(table_, delta, tables_.size());
        selected.index = std::min(selected.index, 1);
    }

    [[nodiscard]] std::span<const GameSummary* const> games() const {
        return tables_[table_].games;
    }

    /// The best game stands in while the choice of table is selected.
    [[nodiscard]] const GameSummary& chosen() const {
        return *games()[static_cast<std::size_t>(std::max(selected.index, 1) - 1)];
    }

    [[nodiscard]] std::function<LoadedRecording()> read_chosen() const {
        return [path = context.storage.folders.games() / chosen().file] {
            return load_recording(path);
        };
    }

    ListedGames scores_{context, context.storage.scores};
    std::vector<Table> tables_;  // The kind played last comes first.
    std::size_t table_ = 0;
    std::uint64_t table_id_ = 0;  // Finds the same table again in a new reading.
    Preview preview_;
};

}  // namespace

std::unique_ptr<Screen> scores_screen(Context& context) {
    return std::make_unique<ScoresScreen>(context);
}

}  // namespace serpiente
