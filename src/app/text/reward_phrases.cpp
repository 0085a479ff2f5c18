#include "app/text/reward_phrases.hpp"

#include <fmt/ranges.h>

#include <vector>

#include "app/text/translation.hpp"

namespace serpiente {
namespace {

std::string title_of(SnakeColor color) {
    switch (color) {
            // clang-format off
        case SnakeColor::orange: return tr_context("colour", "Orange");
        case SnakeColor::sky: return tr_context("colour", "Sky blue");
        case SnakeColor::pink: return tr_context("colour", "Pink");
        case SnakeColor::ivory: return tr_context("colour", "Ivory");
        case SnakeColor::charcoal: return tr_context("colour", "Charcoal");
        case SnakeColor::ruby: return tr_context("colour", "Ruby");
        case SnakeColor::jade: return tr_context("colour", "Jade");
        case SnakeColor::gold: return tr_context("colour", "Gold");
        case SnakeColor::rainbow: return tr_context("colour", "Rainbow");
        case SnakeColor::usual: break;
            // clang-format on
    }
    return tr_context("colour", "Usual");
}

std::string title_of(SnakePattern pattern) {
    switch (pattern) {
            // clang-format off
        case SnakePattern::plain: return tr_context("pattern", "Plain");
        case SnakePattern::spots: return tr_context("pattern", "Spots");
        case SnakePattern::bands: return tr_context("pattern", "Bands");
        case SnakePattern::stripe: return tr_context("pattern", "Stripe");
        case SnakePattern::chevrons: return tr_context("pattern", "Chevrons");
        case SnakePattern::diamonds: return tr_context("pattern", "Diamonds");
        case SnakePattern::hearts: return tr_context("pattern", "Hearts");
        case SnakePattern::stars: return tr_context("pattern", "Stars");
        case SnakePattern::usual: break;
            // clang-format on
    }
    return tr_context("pattern", "Usual");
}

std::string title_of(Fruit fruit) {
    switch (fruit) {
            // clang-format off
        case Fruit::cherries: return tr_context("fruit", "Cherries");
        case Fruit::coconut: return tr_context("fruit", "Coconut");
        case Fruit::prickly_pear: return tr_context("fruit", "Prickly pear");
        case Fruit::pomegranate: return tr_context("fruit", "Pomegranate");
        case Fruit::plum: return tr_context("fruit", "Plum");
        case Fruit::strawberry: return tr_context("fruit", "Strawberry");
        case Fruit::fig: return tr_context("fruit", "Fig");
        case Fruit::chilli: return tr_context("fruit", "Chilli");
        case Fruit::watermelon: return tr_context("fruit", "Watermelon");
        case Fruit::pineapple: return tr_context("fruit", "Pineapple");
        case Fruit::usual: break;
            // clang-format on
    }
    return tr_context("fruit", "Usual");
}

}  // namespace

std::string achievement_title(Achievement achievement) {
    switch (achievement) {
            // clang-format off
        case Achievement::first_bites: return tr_context("achievement", "First bites");
        case Achievement::well_fed: return tr_context("achievement", "Well fed");
        case Achievement::orchard: return tr_context("achievement", "A whole orchard");
        case Achievement::growing_up: return tr_context("achievement", "Growing up");
        case Achievement::python: return tr_context("achievement", "Python");
        case Achievement::anaconda: return tr_context("achievement", "Anaconda");
        case Achievement::full_house: return tr_context("achievement", "Full house");
        case Achievement::lightning: return tr_context("achievement", "Lightning");
        case Achievement::sprinter: return tr_context("achievement", "Sprinter");
        case Achievement::marathon: return tr_context("achievement", "Marathon");
        case Achievement::explorer: return tr_context("achievement", "Explorer");
        case Achievement::perfectionist: return tr_context("achievement", "Perfectionist");
        case Achievement::champion: return tr_context("achievement", "Champion");
        case Achievement::regular: return tr_context("achievement", "A regular");
        case Achievement::devoted: return tr_context("achievement", "Devoted");
        case Achievement::golden: return tr_context("achievement", "Golden");
        case Achievement::duellist: return tr_context("achievement", "Duellist");
        case Achievement::last_one_standing: return tr_context("achievement", "Last one standing");
        case Achievement::connoisseur: return tr_context("achievement", "Connoisseur");
        case Achievement::historian: break;
            // clang-format on
    }
    return tr_context("achievement", "Historian");
}

std::string part_title(StylePart part) {
    return std::visit([](auto value) { return title_of(value); }, part);
}

std::string part_in_full(StylePart part) {
    if (std::holds_alternative<SnakeColor>(part)) return tr("Colour: {}", part_title(part));
    if (std::holds_alternative<SnakePattern>(part)) return tr("Pattern: {}", part_title(part));
    return tr("Fruit: {}", part_title(part));
}

std::string goal_text(Goal goal) {
    const int n = goal.count;
    switch (goal.measure) {
        case Measure::apples:
            return tr_plural("Eat {} apple in all.", "Eat {} apples in all.", n);
        case Measure::length:
            return tr("Grow to a length of {}.", n);
        case Measure::boards_filled:
            return tr("Fill a whole board.");
        case Measure::fast_apples:
            return tr_plural("Eat {} apple in a game at speed {} or more.",
                             "Eat {} apples in a game at speed {} or more.", n, fast_speed);
        case Measure::sprint_apples:
            return tr_plural("Finish a sprint of {} apple.", "Finish a sprint of {} apples.", n);
        case Measure::levels:
            return tr_plural("Win {} level.", "Win {} levels.", n);
        case Measure::perfect_levels:
            return tr_plural("Earn three stars on {} level.", "Earn three stars on {} levels.", n);
        case Measure::stars:
            return tr_plural("Earn {} star in the campaign.", "Earn {} stars in the campaign.", n);
        case Measure::streak:
            return tr_plural("Finish the daily challenge {} day in a row.",
                             "Finish the daily challenge {} days in a row.", n);
        case Measure::medals:
            return tr_plural("Win {} medal in daily challenges.",
                             "Win {} medals in daily challenges.", n);
        case Measure::gold_medals:
            return tr("Win a gold medal in a daily challenge.");
        case Measure::rounds_won:
            return tr("Win a round of Versus.");
        case Measure::snakes_beaten:
            return tr_plural("Win a round against {} snake.", "Win a round against {} snakes.", n);
        case Measure::twists:
            return tr("Score with every twist.");
        case Measure::originals:
            break;
    }
    return tr("Score in both of the originals.");
}

std::string progress_text(const PlayerProgress& progress, Goal goal) {
    return fmt::format("{} / {}", std::min<std::int64_t>(progress.of(goal.measure), goal.count),
                       goal.count);
}

std::string news_text(const PlayerProgress& before, const PlayerProgress& after) {
    const auto is_new = [&](Goal goal) {
        return after.has_reached(goal) && !before.has_reached(goal);
    };
    std::vector<std::string> earned;
    for (const auto& [id, goal] : achievements) {
        if (is_new(goal)) earned.push_back(achievement_title(id));
    }
    std::vector<std::string> opened;
    for (const auto& [part, goal] : unlocks) {
        if (is_new(goal)) opened.push_back(part_title(part));
    }

    const auto list = [](const auto& names) { return fmt::format("{}", fmt::join(names, ", ")); };
    std::vector<std::string> sentences;
    if (!earned.empty()) sentences.push_back(tr("Achieved: {}.", list(earned)));
    if (!opened.empty()) sentences.push_back(tr("New for your snake: {}.", list(opened)));
    return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace serpiente
