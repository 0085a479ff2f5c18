#include <vector>

#include "app/screens/menus/demo_screen.hpp"
#include "app/screens/screens.hpp"
#include "app/text/reward_phrases.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

/// Every colour, then every pattern, then every fruit.
std::vector<StylePart> all_parts() {
    std::vector<StylePart> parts;
    const auto add = [&]<typename Kind>(Kind, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) parts.emplace_back(static_cast<Kind>(i));
    };
    add(SnakeColor{}, snake_color_names.size());
    add(SnakePattern{}, snake_pattern_names.size());
    add(Fruit{}, fruit_names.size());
    return parts;
}

std::string group_title(StylePart part) {
    if (std::holds_alternative<SnakeColor>(part)) return tr("Colour");
    return std::holds_alternative<SnakePattern>(part) ? tr("Pattern")
                                                      : tr_context("which kind", "Fruit");
}

/// Chooses the snake's style. The scene tries on the selected part, even one that is locked.
class StylesScreen : public DemoScreen {
public:
    explicit StylesScreen(Context& shared) : DemoScreen(shared) {
        selected = {static_cast<int>(style().color)};
    }

    [[nodiscard]] Page page() const override {
        Page page{
            .title = tr("Your snake"), .body = StylesBody{part_title(chosen())}, .columns = 6};
        for (std::size_t i = 0; i < parts_.size(); ++i) {
            page.items.push_back(part_item(parts_[i]));
            if (i == 0 || parts_[i].index() != parts_[i - 1].index())
                page.items.back().heading = group_title(parts_[i]);
        }
        using enum Action;
        page.hints = context.keys.menu_hints();
        page.hints.front() = context.keys.hint({up, down, left, right}, tr("Choose"));
        return page;
    }

    [[nodiscard]] Look look() const override { return {.style = with_part(style(), chosen())}; }

private:
    [[nodiscard]] SnakeStyle style() const { return context.settings().style; }
    [[nodiscard]] StylePart chosen() const {
        return parts_.at(static_cast<std::size_t>(selected.index));
    }

    [[nodiscard]] MenuItem part_item(StylePart part) const {
        MenuItem item{.kind = MenuItem::Kind::style, .label = part_title(part)};
        item.picture = picture_of(part);
        item.style = with_part(style(), part);
        item.on = item.style == style();

        const PlayerProgress* latest = context.progress.latest();
        const PlayerProgress progress = latest != nullptr ? *latest : PlayerProgress{};
        const auto goal = goal_for(part);
        item.greyed = goal && !progress.has_reached(*goal) && !item.on;
        if (goal && item.greyed) {
            item.note = goal_text(*goal) + '\n' + progress_text(progress, *goal);
        } else {
            item.activate = method(&StylesScreen::choose, part);
            if (with_part({}, part) == SnakeStyle{})
                item.note = tr("As the theme and the landscape have it.");
        }
        return item;
    }

    void choose(StylePart part) {
        context.preferences.change([&](Settings& s) { s.style = with_part(s.style, part); });
        play_demo();
    }

    std::vector<StylePart> parts_ = all_parts();
};

}  // namespace

std::unique_ptr<Screen> styles_screen(Context& context) {
    return std::make_unique<StylesScreen>(context);
}

}  // namespace serpiente
