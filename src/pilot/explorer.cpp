// The explorer goes for a meal only if it will have an escape after eating. Otherwise it follows
// its tail by a long, tidy way until the board has changed. docs/autopilot.md tells more.

#include <algorithm>
#include <utility>

#include "core/chance.hpp"
#include "pilot/appetite.hpp"
#include "pilot/escape.hpp"
#include "pilot/pilot.hpp"

namespace serpiente {
namespace {

/// The longer the snake goes without a meal, the more it will risk for one.
enum class Mood : std::uint8_t {
    careful,   ///< It wants an escape with time to spare.
    bold,      ///< Any escape will do.
    reckless,  ///< It eats even with no escape.
    hopeless,  ///< No food is ever within reach, so it gives up all care and the game ends.
};

class Explorer final : public Pilot {
public:
    Direction steer(const View& view) override {
        future_.reset(view);
        const bool has_news = catch_up(view);
        if (has_news || --steps_to_review_ <= 0 || !is_next_step_clear()) plan();

        route_.clear();
        for (const Stride& stride : plan_) route_.push_back(stride.cell);
        return plan_.empty() ? Direction::none : plan_.front().direction;
    }

    [[nodiscard]] std::span<const Cell> route() const override { return route_; }

private:
    static constexpr std::size_t search_limit = 12'000;  // Cells, for each search.
    static constexpr std::size_t meals_tried = 3;
    static constexpr std::size_t longest_wait = 2'000;  // Steps of a walk that only passes time.
    static constexpr int laps_of_patience = 8;          // Round its own body, in each mood.
    static constexpr int unforeseen_meals = 3;

    /// Drops the step that was taken, and tells whether anything has happened that the plan did
    /// not foresee.
    bool catch_up(const View& view) {
        const Snake& self = view.self();
        const bool on_course = !plan_.empty() && plan_.front().cell == self.head;
        plan_.erase(plan_.begin(), on_course ? plan_.begin() + 1 : plan_.end());

        const bool ate = self.move.met == Content::food || self.move.met == Content::extra;
        hunger_ = ate ? 0 : hunger_ + 1;

        Hash items;
        items.add_all(view.food().size(), view.extra().has_value());
        if (!view.food().empty()) items.add(view.food().back());
        const bool items_changed = std::exchange(items_seen_, items.value()) != items.value();
        return ate || items_changed || view.snakes().size() > 1;
    }

    [[nodiscard]] bool is_next_step_clear() const {
        return !plan_.empty() && future_.wait(plan_.front().cell) <= 1;
    }

    [[nodiscard]] Mood mood() const {
        const View& view = future_.view();
        const int patience =
            static_cast<int>(view.maze().cell_count()) + laps_of_patience * view.self().length;
        return static_cast<Mood>(std::min(hunger_ / patience, static_cast<int>(Mood::hopeless)));
    }

    /// New items may fall on an escape, and eating them holds the tail back by this many steps.
    [[nodiscard]] int ample_margin() const {
        const Rules& rules = future_.view().rules();
        return largest_meal(rules) + (unforeseen_meals - 1) * rules.growth;
    }

    /// A number that changes with every step, so that no lap need be like the last.
    [[nodiscard]] unsigned whim() const {
        return static_cast<unsigned>(Hash().add_all(future_.view().steps()).value());
    }

    void plan() {
        const Scout::Options tight{.limit = search_limit, .twist = whim() % 4, .wary = true};
        Scout::Options careful = tight;
        careful.margin = largest_meal(future_.view().rules());

        if (plan_meal(tight, mood() == Mood::careful ? ample_margin() : 0)) return;
        if (mood() == Mood::hopeless) return plan_anything();

        // Look for a meal again soon: on the next step, unless the board makes that dear.
        steps_to_review_ = 1 + static_cast<int>(scout_.visits().size() / 1'000);
        if (is_waiting_ && keep_plan()) return;
        is_waiting_ = true;
        if (plan_wait(careful) || keep_plan() || plan_wait(tight)) return;
        plan_last_stand();
    }

    /// Takes the best meal that leaves an escape with `margin` steps to spare; or, at last, any.
    bool plan_meal(const Scout::Options& options, int margin) {
        const Scout::Options afterwards{
            .limit = options.limit, .margin = margin, .twist = options.twist};
        for (Walk& walk : find_meals(future_, scout_, options, meals_tried)) {
            std::optional<Walk> escape;
            if (future_.follow(walk)) escape = escapes_.find(future_, afterwards);
            future_.rewind();
            if (!escape && mood() < Mood::reckless) continue;

            steps_to_review_ = static_cast<int>(walk.size());
            is_waiting_ = false;
            plan_ = std::move(walk);
            if (escape) plan_.insert(plan_.end(), escape->begin(), escape->end());
            return true;
        }
        return false;
    }

    /// Passes time on the way to the tail. The longer that way, the more room the tail opens up.
    bool plan_wait(const Scout::Options& options) {
        const auto escape = escapes_.find(future_, options);
        if (!escape) return false;
        plan_ = escapes_.stretch(future_, *escape, longest_wait, whim() / 4 % 4);
        if (!keep_plan()) plan_ = *escape;
        return true;
    }

    /// Whether the rest of the plan can still be walked.
    bool keep_plan() {
        const bool holds =
            !plan_.empty() && !future_.is_contested(plan_.front().cell) && future_.follow(plan_);
        future_.rewind();
        return holds;
    }

    /// With no escape in sight, it takes the step with the most room and hopes that one opens.
    void plan_last_stand() {
        plan_.clear();
        int best = -1;
        for (const Direction direction : all_directions) {
            if (!future_.go(direction)) continue;
            const Stride stride{direction, future_.head()};
            const int merit = last_stand_merit();
            future_.rewind();
            if (merit <= best) continue;
            best = merit;
            plan_ = {stride};
        }
    }

    /// An escape is best, then room, and then having few ways on: that is, keeping to the edge.
    int last_stand_merit() {
        constexpr std::size_t limit = search_limit / 4;
        const bool is_free = escapes_.find(future_, {.limit = limit}).has_value();
        const int room = is_free ? static_cast<int>(limit) : escapes_.room();
        const auto is_blocked = [&](Direction side) {
            return future_.wait(future_.view().maze().next(future_.head(), side)) > 1;
        };
        return 4 * room + static_cast<int>(std::ranges::count_if(all_directions, is_blocked));
    }

    void plan_anything() {
        const View& view = future_.view();
        const Move move = view.foresee(all_directions[whim() % 4]);
        plan_ = {{move.direction, move.target}};
        steps_to_review_ = 1;
    }

    Future future_;
    Scout scout_;
    Escapes escapes_;
    Walk plan_;  // The way to a meal, if there is one, and then an escape.
    std::vector<Cell> route_;
    std::uint64_t items_seen_ = 0;
    int steps_to_review_ = 0;
    int hunger_ = 0;  // Steps since the last meal.
    bool is_waiting_ = false;
};

}  // namespace

std::unique_ptr<Pilot> make_explorer() { return std::make_unique<Explorer>(); }

}  // namespace serpiente
