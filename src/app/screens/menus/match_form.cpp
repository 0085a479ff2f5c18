#include "app/screens/menus/match_form.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

constexpr std::array match_lengths{1, 2, 3, 5, 10};
constexpr std::array match_rules{&classic_rules, &battlesnake_rules, &royale_rules,
                                 &constrictor_rules};

}  // namespace

MatchForm::MatchForm(Context& shared, std::vector<MazeSummary> mazes)
    : Screen(shared), arenas_(std::move(mazes)) {
    std::erase_if(arenas_, [](const MazeSummary& maze) {
        return maze.starts < max_snakes && maze.id != empty_maze_id;
    });
    assert(arenas_.size() > 1 && arenas_.front().id == empty_maze_id);
    std::ranges::stable_partition(std::span(arenas_).subspan(1), &MazeSummary::arena);
}

std::string MatchForm::victory() const {
    return victory_note(options().is_timed(), options().twists_in_play());
}

MenuItem MatchForm::rival_item(int seat, int people, bool others_may_come) const {
    const std::vector<Strength>& rivals = options().rivals;
    const int rival = seat - people;
    const bool may_go = others_may_come || people + std::ssize(rivals) > 2;
    const auto change = method(&MatchForm::change_rival, rival, may_go);
    if (rival == std::ssize(rivals)) {
        return choice(tr("Free seat"), tr_context("seat", "Empty"), tr("Add a computer rival."),
                      change);
    }
    const Strength strength = rivals[static_cast<std::size_t>(rival)];
    MenuItem item =
        choice(rival_name(seat), strength_title(strength), strength_note(strength), change);
    item.snake = snake_id(seat);
    return item;
}

MenuItem MatchForm::rules_item() const {
    const std::string_view name = options().rule_set->name;
    return choice(tr("Rules"), rules_title(name), rules_note(name),
                  method(&MatchForm::change_rules));
}

MenuItem MatchForm::arena_item(const std::string& name) {
    return choice(tr("Arena"), maze_title(name), tr("Any maze with six starts will do."),
                  method(&MatchForm::change_arena));
}

MenuItem MatchForm::winner_item() const {
    return choice(tr("Winner"), options().is_timed() ? tr("Highest score") : tr("Last alive"),
                  victory(), method(&MatchForm::change_winner));
}

void MatchForm::add_last_items(std::vector<MenuItem>& items) const {
    const Rules& rules = options().rule_set->rules;
    items.push_back(choice(tr("Rounds to win"), std::to_string(options().wins_needed),
                           tr("A drawn round counts for nobody."),
                           method(&MatchForm::change_rounds)));
    items.push_back(
        speed_choice(options().speed.value_or(rules.speed), method(&MatchForm::set_speed)));
    if (!rules.battlesnake)
        items.push_back(twists_item(options().twists, method(&MatchForm::choose_twists)));
}

void MatchForm::change_rival(int rival, bool may_go, int delta) {
    change_options([=](MatchOptions& match) { match.change_strength(rival, delta, may_go); });
}

void MatchForm::change_rules(int delta) {
    change_options(
        [=](MatchOptions& match) { match.rule_set = cycle(match_rules, match.rule_set, delta); });
}

void MatchForm::change_winner(int) {
    if (options().twists_in_play().has(TwistId::zen)) return;
    change_options([](MatchOptions& match) { match.timed = !match.timed; });
}

void MatchForm::change_rounds(int delta) {
    change_options([=](MatchOptions& match) {
        match.wins_needed = cycle(match_lengths, match.wins_needed, delta);
    });
}

void MatchForm::set_speed(int speed) {
    change_options([=](MatchOptions& match) { match.speed = speed; });
}

}  // namespace serpiente
