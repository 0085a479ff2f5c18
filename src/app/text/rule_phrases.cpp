#include "app/text/rule_phrases.hpp"

#include "app/text/translation.hpp"

namespace serpiente {

std::string rules_title(std::string_view rule_set) {
    if (rule_set == "classic") return tr("Classic");
    if (rule_set == "xsnake") return "XSnake";
    if (rule_set == "pure") return tr("Pure");
    if (rule_set == "conclase") return "Con Clase";
    if (rule_set == battlesnake_rules.name) return "Battlesnake";
    if (rule_set == royale_rules.name) return "Royale";
    if (rule_set == constrictor_rules.name) return "Constrictor";
    return std::string(rule_set);
}

std::string rules_note(std::string_view rule_set) {
    if (rule_set == "classic") {
        return tr(
            "Apples, and now and then an extra that will not wait. The faster you go, the more "
            "they are worth.");
    }
    if (rule_set == "xsnake") {
        return tr(
            "The apples are big. Each makes you four cells longer, and even "
            "the tip of your tail is deadly.");
    }
    if (rule_set == "conclase") {
        return tr("Classic as it was first taught: even the tip of your tail is deadly.");
    }
    if (const RuleSet* set = find_rule_set(rule_set); set != nullptr && set->rules.battlesnake) {
        if (set == &battlesnake_rules) return battlesnake_note(set->rules, true);
        return "Battlesnake · " + battlesnake_note(set->rules, false);
    }
    return tr("One apple, one point, one cell. Can you fill the whole field?");
}

std::string battlesnake_note(const Rules& rules, bool several_snakes) {
    std::string text;
    const auto add = [&](const std::string& sentence) {
        text += (text.empty() ? "" : " ") + sentence;
    };
    if (!rules.battlesnake) return text;
    if (rules.has_hazards()) {
        add(tr("Steps cost health, most of all on the stripes that close in. Apples restore it."));
    } else if (rules.has_health()) {
        add(tr("Steps cost health, and apples restore it."));
    }
    if (rules.constricts) add(tr("There are no apples, and you grow on every step."));
    if (several_snakes) add(tr("When heads meet, the longer snake wins."));
    return text;
}

}  // namespace serpiente
