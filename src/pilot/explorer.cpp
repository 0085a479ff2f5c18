// The explorer goes for an item only if it will have an escape after eating. Otherwise it follows
// its tail by a long, folded way until the board has changed. docs/autopilot.md tells more.

#include <algorithm>
#include <utility>

#include "core/hash.hpp"
#include "pilot/escape_search.hpp"
#include "pilot/food_search.hpp"
#include "pilot/pilot.hpp"

namespace serpiente {
namespace {

/// The longer the snake goes without food, the more it will risk.
enum class Risk : std::uint8_t {
    spare_time,    ///< It wants an escape with time to spare.
    any_escape,    ///< Any escape will do.
    no_escape,     ///< It eats even with no escape.
    random_moves,  ///< No food is ever within reach, so it moves at random until the game ends.
};

class Explorer final : public Pilot {
public:
    Direction steer(const PlayerView& view) override {
        if (view.self().condition.standing > 0) return Direction::none;
        lookahead_.reset(view, /*takes_risks=*/risk(view) > Risk::spare_time);
        const bool board_changed = advance_plan(view);
        const bool blocked = plan_.empty() || !lookahead_.can_walk(std::span(plan_).first(1));
        if (board_changed || blocked || --steps_to_replan_ <= 0) plan();

        route_.clear();
        for (const WalkStep& step : plan_) route_.push_back(step.cell);
        return plan_.empty() ? view.any_safe_command() : plan_.front().direction;
    }

    [[nodiscard]] std::span<const Cell> route() const override { return route_; }

private:
    static constexpr int search_limit = 12'000;  // Cells, for each search.
    static constexpr int items_tried = 3;
    static constexpr int longest_wait = 2'000;  // Steps of a walk that only passes time.
    static constexpr int laps_per_risk = 8;     // Round its own body, before it risks more.
    static constexpr int unforeseen_items = 3;  // That may appear on an escape.

    /// Drops the step that was taken, and tells whether the board has changed in a way that the
    /// plan did not foresee.
    bool advance_plan(const PlayerView& view) {
        const bool on_course = !plan_.empty() && plan_.front().cell == view.self().head;
        plan_.erase(plan_.begin(), on_course ? plan_.begin() + 1 : plan_.end());

        const bool ate = view.self().move.met == Content::item;
        steps_without_food_ = ate ? 0 : steps_without_food_ + 1;

        Hash hash;
        for (const ItemKind kind : item_kinds) {
            auto items = view.items(kind);
            if (!items.empty())
                hash.add_all(kind, view.board().items(kind).size(), items.back().cell);
        }
        const bool items_changed = std::exchange(items_hash_, hash.value()) != hash.value();
        return ate || items_changed || view.snakes().size() > 1 || !view.rules().twists.empty();
    }

    [[nodiscard]] Risk risk() const { return risk(lookahead_.view()); }
    [[nodiscard]] Risk risk(const PlayerView& view) const {
        const int period =
            static_cast<int>(view.maze().cell_count()) + laps_per_risk * view.self().length;
        // A snake that is starving cannot wait for a safe meal.
        const int health = view.self().condition.health;
        if (view.rules().has_health() && health < view.rules().health / 2)
            return health < view.rules().health / 8 ? Risk::no_escape : Risk::any_escape;
        return static_cast<Risk>(
            std::min(steps_without_food_ / period, static_cast<int>(Risk::random_moves)));
    }

    /// A number that changes with every step, so that the snake does not repeat one lap for ever.
    [[nodiscard]] unsigned random_choice() const {
        return static_cast<unsigned>(Hash().add_all(lookahead_.view().steps()).value());
    }

    void plan() {
        const Rules& rules = lookahead_.view().rules();
        const PathSearch::Options no_margin{
            .limit = search_limit, .first_direction = random_choice() % 4, .avoid_heads = true};
        PathSearch::Options with_margin = no_margin;
        with_margin.margin = max_item_growth(rules);

        // Eating new items on an escape would hold the tail back by this many steps.
        const int delay = with_margin.margin + (unforeseen_items - 1) * rules.growth;
        if (plan_to_eat(no_margin, risk() == Risk::spare_time ? delay : 0)) return;
        if (risk() == Risk::random_moves) return plan_random_move();

        // Look for an item again on the next step, or a little later if the search was a long one.
        steps_to_replan_ = 1 + static_cast<int>(search_.visits().size() / 1'000);
        if (std::exchange(is_waiting_, true) && is_plan_safe()) return;
        if (plan_to_wait(with_margin) || is_plan_safe() || plan_to_wait(no_margin)) return;
        plan_while_trapped();
    }

    /// Goes for the best item that leaves an escape with `margin` steps to spare.
    bool plan_to_eat(const PathSearch::Options& options, int margin) {
        const PathSearch::Options afterwards{options.limit, margin, options.first_direction};
        for (Walk& walk : walks_to_best_items(lookahead_, search_, options, items_tried)) {
            std::optional<Walk> escape;
            if (lookahead_.try_walk(walk)) {
                if (flips_at(lookahead_.view(), walk.back().cell)) lookahead_.turn_round();
                escape = escapes_.find(lookahead_, afterwards);
            }
            lookahead_.rewind();
            if (!escape && risk() < Risk::no_escape) continue;

            steps_to_replan_ = static_cast<int>(walk.size());
            is_waiting_ = false;
            plan_ = std::move(walk);
            if (escape) plan_.insert(plan_.end(), escape->begin(), escape->end());
            return true;
        }
        return false;
    }

    /// Passes time on the way to the tail. The longer that way, the more room the tail opens up.
    bool plan_to_wait(const PathSearch::Options& options) {
        const auto escape = escapes_.find(lookahead_, options);
        if (!escape) return false;
        plan_ = escapes_.lengthen(lookahead_, *escape, longest_wait, random_choice() / 4 % 4);
        if (!is_plan_safe()) plan_ = *escape;
        return true;
    }

    bool is_plan_safe() {
        return !plan_.empty() && !lookahead_.is_contested(plan_.front().cell) &&
               lookahead_.can_walk(plan_);
    }

    /// With no escape, it takes the step with the most room, in case one opens later. Of steps with
    /// equal room it takes the one with most blocked sides, which keeps to the edge of that room.
    void plan_while_trapped() {
        const auto is_blocked = [&](Direction side) {
            const Cell cell = lookahead_.view().maze().next(lookahead_.head(), side);
            return lookahead_.steps_until_free(cell) > 1;
        };
        plan_.clear();
        std::ptrdiff_t best = 0;
        for (const Direction direction : all_directions) {
            if (!lookahead_.try_step(direction)) continue;
            const std::ptrdiff_t room = escapes_.room(lookahead_, search_limit / 4);
            const auto score = 4 * room + std::ranges::count_if(all_directions, is_blocked);
            if (plan_.empty() || score > best) {
                best = score;
                plan_ = {{direction, lookahead_.head()}};
            }
            lookahead_.rewind();
        }
    }

    void plan_random_move() {
        const Move move = lookahead_.view().predict_move(all_directions[random_choice() % 4]);
        plan_ = {{move.direction, move.target}};
        steps_to_replan_ = 1;
    }

    Lookahead lookahead_;
    PathSearch search_;
    EscapeSearch escapes_;
    Walk plan_;                // The way to an item, if there is one, and then an escape.
    std::vector<Cell> route_;  // The plan's cells.
    std::uint64_t items_hash_ = 0;
    int steps_to_replan_ = 0;
    int steps_without_food_ = 0;
    bool is_waiting_ = false;  // Whether the plan only passes time.
};

}  // namespace

std::unique_ptr<Pilot> make_explorer() { return std::make_unique<Explorer>(); }

}  // namespace serpiente
