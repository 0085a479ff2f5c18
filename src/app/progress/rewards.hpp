#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <variant>

#include "app/progress/progress.hpp"
#include "app/ui/picture.hpp"
#include "formats/snake_style.hpp"

// The achievements, and the styles of snake that have to be earned.

namespace serpiente {

enum class Achievement : std::uint8_t {
    first_bites,
    well_fed,
    orchard,
    growing_up,
    python,
    anaconda,
    full_house,
    lightning,
    sprinter,
    marathon,
    explorer,
    perfectionist,
    champion,
    regular,
    devoted,
    golden,
    duellist,
    last_one_standing,
    connoisseur,
    historian,
};

/// One of the three choices that make up a SnakeStyle.
using StylePart = std::variant<SnakeColor, SnakePattern, Fruit>;

struct AchievementRule {
    Achievement id;
    Goal goal;
};

struct Unlock {
    StylePart part;
    Goal goal;
};

// clang-format off
inline constexpr auto achievements = std::to_array<AchievementRule>({
    {Achievement::first_bites,       {Measure::apples, 10}},
    {Achievement::well_fed,          {Measure::apples, 500}},
    {Achievement::orchard,           {Measure::apples, 5000}},
    {Achievement::growing_up,        {Measure::length, 30}},
    {Achievement::python,            {Measure::length, 100}},
    {Achievement::anaconda,          {Measure::length, 250}},
    {Achievement::full_house,        {Measure::boards_filled, 1}},
    {Achievement::lightning,         {Measure::fast_apples, 15}},
    {Achievement::sprinter,          {Measure::sprint_apples, 25}},
    {Achievement::marathon,          {Measure::sprint_apples, 100}},
    {Achievement::explorer,          {Measure::levels, 6}},
    {Achievement::perfectionist,     {Measure::perfect_levels, 10}},
    {Achievement::champion,          {Measure::levels, 48}},
    {Achievement::regular,           {Measure::streak, 3}},
    {Achievement::devoted,           {Measure::streak, 7}},
    {Achievement::golden,            {Measure::gold_medals, 1}},
    {Achievement::duellist,          {Measure::rounds_won, 1}},
    {Achievement::last_one_standing, {Measure::snakes_beaten, 5}},
    {Achievement::connoisseur,       {Measure::twists, all_twists.size()}},
    {Achievement::historian,         {Measure::originals, 2}},
});

/// A part that is not listed is open from the start.
inline constexpr auto unlocks = std::to_array<Unlock>({
    {SnakeColor::ivory,      {Measure::stars, 10}},
    {SnakeColor::charcoal,   {Measure::snakes_beaten, 5}},
    {SnakeColor::ruby,       {Measure::medals, 3}},
    {SnakeColor::jade,       {Measure::length, 100}},
    {SnakeColor::gold,       {Measure::gold_medals, 1}},
    {SnakeColor::rainbow,    {Measure::stars, 100}},
    {SnakePattern::bands,    {Measure::apples, 10}},
    {SnakePattern::stripe,   {Measure::sprint_apples, 25}},
    {SnakePattern::chevrons, {Measure::fast_apples, 15}},
    {SnakePattern::diamonds, {Measure::rounds_won, 1}},
    {SnakePattern::hearts,   {Measure::streak, 3}},
    {SnakePattern::stars,    {Measure::stars, 60}},
    {Fruit::coconut,         {Measure::levels, 6}},
    {Fruit::prickly_pear,    {Measure::stars, 30}},
    {Fruit::pomegranate,     {Measure::originals, 2}},
    {Fruit::plum,            {Measure::length, 30}},
    {Fruit::strawberry,      {Measure::apples, 500}},
    {Fruit::fig,             {Measure::perfect_levels, 10}},
    {Fruit::chilli,          {Measure::twists, all_twists.size()}},
    {Fruit::watermelon,      {Measure::boards_filled, 1}},
    {Fruit::pineapple,       {Measure::medals, 10}},
});
// clang-format on

/// The goal that opens a part, if it needs one.
inline std::optional<Goal> goal_for(StylePart part) {
    const auto found = std::ranges::find(unlocks, part, &Unlock::part);
    return found == unlocks.end() ? std::nullopt : std::optional(found->goal);
}

/// The part that a goal opens, if any.
inline std::optional<StylePart> reward_for(Goal goal) {
    const auto found = std::ranges::find(unlocks, goal, &Unlock::goal);
    return found == unlocks.end() ? std::nullopt : std::optional(found->part);
}

inline MenuPicture picture_of(StylePart part) {
    return std::holds_alternative<Fruit>(part) ? MenuPicture::fruit : MenuPicture::snake;
}

/// `style` with one part changed.
inline SnakeStyle with_part(SnakeStyle style, StylePart part) {
    if (const auto* color = std::get_if<SnakeColor>(&part)) style.color = *color;
    if (const auto* pattern = std::get_if<SnakePattern>(&part)) style.pattern = *pattern;
    if (const auto* fruit = std::get_if<Fruit>(&part)) style.fruit = *fruit;
    return style;
}

}  // namespace serpiente
