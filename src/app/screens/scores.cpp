#include <algorithm>
#include <map>

#include "app/screens/reading_scores.hpp"
#include "app/screens/screens.hpp"
#include "app/wording.hpp"
#include "core/error.hpp"
#include "formats/playback.hpp"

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
    return text + fmt::format(" · {} × {}", game.size.x, game.size.y);
}

std::string describe(const Summary& game) {
    std::string text = game_title(game.rule_set, game.maze_name, game.speed);
    text += '\n' + tr("{} × {} cells with the walls", game.size.x, game.size.y);
    text += " · " + tr("apples: {}", game.foods) + " · " + tr("growth: {}", game.growth);
    if (game.snakes > 1) text += " · " + tr("snakes: {}", game.snakes);
    if (game.mode == "daily") text += '\n' + tr("The daily challenge of {}", game.level);
    if (game.assisted) text += '\n' + tr("Played with help, so not ranked.");
    return text;
}

class ScoresScreen : public ReadingScores {
public:
    using ReadingScores::ReadingScores;

    Page page() override {
        Page page{.title = tr("High scores")};
        page.hints = {context.hint({Action::back}, tr("Back"))};
        if (tables_.empty()) {
            page.text = why_empty();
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
                           game->date.substr(0, 10)},
                 .activate = [this] { open(replay_screen); },
                 .adjust = [this](int delta) { turn_table(delta); }});
        }

        selected = std::min(selected, static_cast<int>(games.size()));
        page.items[static_cast<std::size_t>(selected)].note = describe(chosen());
        show(chosen());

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

    [[nodiscard]] Scene scene() const override { return {.game = shown_ ? &*shown_ : nullptr}; }

    bool handle(Input input) override {
        if (input.action != Action::other || tables_.empty() || chosen().snakes > 1) return false;
        open([](Context& shared, Replay ghost) {
            return play_screen(shared, race_against(std::move(ghost)));
        });
        return true;
    }

private:
    void take(const Scores& scores) override {
        std::map<std::uint64_t, Table> by_kind;
        for (const Summary& game : scores.games) {
            if (!game.finished() || game.mode == "trial") continue;
            Table& table = by_kind[game.kind];
            table.games.push_back(&game);
            table.last_played = std::max<std::string_view>(table.last_played, game.date);
        }
        if (tables_.empty()) selected = 1;
        tables_.clear();
        for (auto& [kind, table] : by_kind) tables_.push_back(std::move(table));
        std::ranges::sort(tables_, std::greater(), &Table::last_played);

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

    [[nodiscard]] Replay load(const Summary& game) const {
        return Replay::load(context.folders().games() / game.file);
    }

    /// Makes the scene the last position of this game.
    void show(const Summary& game) {
        kind_ = game.kind;
        if (game.file == shown_file_) return;
        shown_file_ = game.file;
        try {
            shown_ = play_through(load(game).recording);
        } catch (const Error&) {
            shown_.reset();
        }
    }

    void open(const std::function<std::unique_ptr<Screen>(Context&, Replay)>& make) {
        context.attempt(tr("That file cannot be opened."),
                        [&] { context.open(make(context, load(chosen()))); });
    }

    std::vector<Table> tables_;  // The kind played last comes first.
    std::size_t table_ = 0;
    std::uint64_t kind_ = 0;  // Finds the same table again in a new reading.
    std::string shown_file_;
    std::optional<Game> shown_;
};

}  // namespace

std::unique_ptr<Screen> scores_screen(Context& context) {
    return std::make_unique<ScoresScreen>(context);
}

}  // namespace serpiente
