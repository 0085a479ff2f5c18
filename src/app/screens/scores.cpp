#include <algorithm>
#include <map>

#include "app/screens/last_position.hpp"
#include "app/screens/listed_games.hpp"
#include "app/screens/screens.hpp"
#include "app/wording.hpp"

namespace serpiente {
namespace {

/// The finished games of one kind, the best first.
struct Table {
    std::vector<const Summary*> games;
    std::string_view last_played;
};

/// The kind of game, with whatever sets it apart from the rule set's usual one.
std::string table_title(const Summary& game) {
    std::string text = game_title(game.rule_set, game.maze_name, game.speed);
    const RuleSet* set = find_rule_set(game.rule_set);
    if (game.snakes > 1) return text + " · " + tr("snakes: {}", game.snakes);
    if (game.mode == "campaign") return text + " · " + tr("Campaign");
    if (set != nullptr && game.foods != set->rules.foods) {
        return text + " · " + tr("apples: {}", game.foods);
    }
    return text + fmt::format(" · {} × {}", game.floor_size.x, game.floor_size.y);
}

std::string describe(const Summary& game) {
    std::string text = game_title(game.rule_set, game.maze_name, game.speed);
    text += '\n' + tr("{} × {} cells", game.floor_size.x, game.floor_size.y);
    text += " · " + tr("apples: {}", game.foods) + " · " + tr("growth: {}", game.growth);
    if (game.snakes > 1) text += " · " + tr("snakes: {}", game.snakes);
    if (game.mode == "daily") text += '\n' + tr("The daily challenge of {}", game.level);
    if (game.assisted()) text += '\n' + tr("Played with help, so not ranked.");
    return text;
}

class ScoresScreen : public Screen {
public:
    using Screen::Screen;

    void appear() override { scores_.refresh(); }

    bool poll() override {
        if (scores_.poll()) make_tables();
        if (tables_.empty()) return scores_.waiting();
        selected = std::min(selected, static_cast<int>(tables_[table_].games.size()));
        kind_ = chosen().kind;
        return position_.poll(context, chosen()) || scores_.waiting();
    }

    Page page() override {
        Page page{.title = tr("High scores")};
        page.hints = {context.hint({Action::back}, tr("Back"))};
        if (tables_.empty()) {
            page.text = scores_.why_empty();
            return page;
        }

        const auto& games = tables_[table_].games;
        const Summary& best = *games.front();
        page.items.reserve(games.size() + 1);
        page.items.push_back(
            choice("", table_title(best), "", [this](int delta) { turn_table(delta); }));
        page.headings = {"", tr("Name"), tr("Score"), tr("Length"), tr("Time"), tr("Date")};
        for (const Summary* game : games) {
            page.items.push_back(
                {.kind = Item::Kind::record,
                 .cells = {game->ranked() ? std::to_string(page.items.size()) : "–",
                           game->player.empty() ? "–" : game->player, std::to_string(game->score),
                           std::to_string(game->length), clock_text(game->milliseconds),
                           local_date(game->date)},
                 .activate = [this] { open_viewer(context, read_chosen()); },
                 .adjust = [this](int delta) { turn_table(delta); }});
        }

        page.items[static_cast<std::size_t>(selected)].note = describe(chosen());

        std::vector<Hint> hints{context.hint({Action::up, Action::down}, tr("Choose"))};
        if (tables_.size() > 1) {
            hints.push_back(context.hint({Action::left, Action::right},
                                         tr("Table {} of {}", table_ + 1, tables_.size())));
        }
        if (selected > 0) hints.push_back(context.hint({Action::confirm}, tr("Watch")));
        if (best.snakes == 1) hints.push_back(context.hint({Action::other}, tr("Race its ghost")));
        page.hints.insert(page.hints.begin(), hints.begin(), hints.end());
        return page;
    }

    [[nodiscard]] Scene scene() const override {
        return tables_.empty() ? Scene{} : position_.scene();
    }

    bool handle(Input input) override {
        if (input.action != Action::other || tables_.empty() || chosen().snakes > 1) return false;
        const auto race = [this](std::shared_ptr<VerifiedGame> ghost) {
            context.open(play_screen(context, race_against(std::move(ghost))));
        };
        context.open(loading_screen(context, {read_chosen(), race}));
        return true;
    }

private:
    void make_tables() {
        std::map<std::uint64_t, Table> by_kind;
        for (const Summary& game : scores_.games()) {
            if (!game.listed()) continue;
            Table& table = by_kind[game.kind];
            table.games.push_back(&game);
            table.last_played = std::max<std::string_view>(table.last_played, game.date);
        }
        if (tables_.empty()) selected = 1;
        tables_.clear();
        for (auto& [kind, table] : by_kind) tables_.push_back(std::move(table));
        // Tables of nothing but games played with help come last.
        std::ranges::sort(tables_, std::greater(), [](const Table& table) {
            return std::pair(table.games.front()->ranked(), table.last_played);
        });

        const auto same =
            std::ranges::find(tables_, kind_, [](auto& t) { return t.games[0]->kind; });
        table_ = same == tables_.end() ? 0 : static_cast<std::size_t>(same - tables_.begin());
    }

    void turn_table(int delta) {
        table_ = (table_ + (delta > 0 ? 1 : tables_.size() - 1)) % tables_.size();
        selected = std::min(selected, 1);
    }

    [[nodiscard]] const Summary& chosen() const {
        return *tables_[table_].games[static_cast<std::size_t>(std::max(selected, 1) - 1)];
    }

    [[nodiscard]] std::function<Replay()> read_chosen() const {
        return [path = context.folders().games() / chosen().file] { return Replay::load(path); };
    }

    ListedGames scores_{context, context.scores};
    std::vector<Table> tables_;  // The kind played last comes first.
    std::size_t table_ = 0;
    std::uint64_t kind_ = 0;  // Finds the same table again in a new reading.
    LastPosition position_;
};

}  // namespace

std::unique_ptr<Screen> scores_screen(Context& context) {
    return std::make_unique<ScoresScreen>(context);
}

}  // namespace serpiente
