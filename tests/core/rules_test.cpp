// The table of rules. tests/added_rule/ tries it with one more row.

#include "core/rules.hpp"

#include <gtest/gtest.h>

#include <set>

namespace serpiente {
namespace {

TEST(RuleTable, EachRowHasAKeyAndAMemberOfItsOwn) {
    for (const RuleField& rule : rule_table) {
        EXPECT_EQ(std::ranges::count(rule_table, rule.key, &RuleField::key), 1) << rule.key;
        EXPECT_EQ(std::ranges::count(rule_table, rule.member, &RuleField::member), 1) << rule.key;
    }
}

TEST(RuleTable, LaterVersionsComeLast) {
    EXPECT_TRUE(std::ranges::is_sorted(rule_table, {}, &RuleField::version));
    EXPECT_EQ(std::ranges::count(rule_table, 1, &RuleField::version), 10);
}

TEST(RuleTable, EveryRuleSetIsWithinTheRangesAndNeedsNoLaterVersionThanItMust) {
    for (const RuleSet* set : rule_sets) {
        for (int speed = 1; speed <= max_speed; ++speed) {
            const Rules rules = set->at_speed(speed);
            EXPECT_EQ(version_needed(rules), rules.battlesnake ? 3 : 1);
            for (const RuleField& rule : rule_table) {
                EXPECT_GE(rule.get(rules), rule.least) << rule.key;
                EXPECT_LE(rule.get(rules), rule.most) << rule.key;
            }
        }
    }
}

TEST(RuleTable, ChangingAnyRuleChangesTheHash) {
    std::set hashes{hash_of(Rules{}).value()};
    for (const RuleField& rule : rule_table) {
        Rules rules;
        const int value = rule.get(rules) == rule.most ? rule.least : rule.most;
        rule.set(rules, value);
        EXPECT_EQ(rule.get(rules), value) << rule.key;
        EXPECT_EQ(version_needed(rules), rule.version) << rule.key;
        EXPECT_TRUE(hashes.insert(hash_of(rules).value()).second) << rule.key;
    }
}

}  // namespace
}  // namespace serpiente
