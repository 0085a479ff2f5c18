#include <algorithm>

#include "app/screens/records/records.hpp"
#include "app/text/reward_phrases.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

Icon icon_of(Measure measure) {
    using enum Measure;
    if (measure == apples) return Icon::food;
    if (measure == length) return Icon::length;
    if (measure == fast_apples || measure == sprint_apples || measure == streak) return Icon::clock;
    if (measure == levels || measure == perfect_levels) return Icon::score;
    if (measure == boards_filled) return Icon::wall;
    if (measure == twists) return Icon::portal;
    return measure == originals ? Icon::ghost : Icon::best;
}

/// Where several achievements count the same thing, this one's place among them, from 1; else 0.
int tier_of(Goal goal) {
    int tier = 0;
    int alike = 0;
    for (const auto& [id, other] : achievements) {
        if (other.measure != goal.measure) continue;
        ++alike;
        if (other.count <= goal.count) ++tier;
    }
    return alike > 1 ? tier : 0;
}

class AchievementsTab : public TabScreen {
public:
    explicit AchievementsTab(Context& shared) : TabScreen(shared, Tab::achievements) {}

    void appear() override { context.progress.refresh(); }

    [[nodiscard]] Page page() const override {
        Page page = tab_page("");
        for (const AchievementRule& achievement : achievements)
            page.items.push_back(entry_of(achievement));

        const std::size_t index = chosen(achievements.size());
        const auto reward = reward_for(achievements.at(index).goal);
        page.body = RecordsBody{
            AchievementPanel{page.items[index + 1], reward ? part_in_full(*reward) : ""}};
        return page;
    }

private:
    [[nodiscard]] MenuItem entry_of(const AchievementRule& achievement) const {
        const Goal goal = achievement.goal;
        MenuItem item{.kind = MenuItem::Kind::entry,
                      .label = achievement_title(achievement.id),
                      .detail = goal_text(goal),
                      .rating = tier_of(goal),
                      .icon = icon_of(goal.measure)};
        if (const PlayerProgress* progress = context.progress.latest()) {
            item.on = progress->has_reached(goal);
            item.value = progress_text(*progress, goal);
            item.progress = std::min(1.F, static_cast<float>(progress->of(goal.measure)) /
                                              static_cast<float>(goal.count));
        }
        if (const auto reward = reward_for(goal)) {
            item.picture = picture_of(*reward);
            item.style = with_part(context.settings().style, *reward);
        }
        return item;
    }
};

}  // namespace

std::unique_ptr<Screen> achievements_screen(Context& context) {
    return std::make_unique<AchievementsTab>(context);
}

}  // namespace serpiente
