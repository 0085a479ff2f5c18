#include "app/online/lineup.hpp"

#include <algorithm>
#include <array>

#include "app/text/phrases.hpp"
#include "app/text/translation.hpp"

namespace serpiente {
namespace {

/// Gives each seat the `part` of its style that it chose or, if that is taken, one of `spares`.
template <typename Part>
void share_out(std::vector<SnakeStyle>& looks, Part SnakeStyle::* part, PerSnake<Part> spares) {
    std::vector<Part> taken;
    const auto take = [&](Part value) {
        if (std::ranges::count(taken, value) > 0) return false;
        taken.push_back(value);
        return true;
    };
    std::vector<SnakeStyle*> left_out;
    for (SnakeStyle& look : looks) {
        if (!take(look.*part)) left_out.push_back(&look);
    }
    for (SnakeStyle* look : left_out) look->*part = *std::ranges::find_if(spares, take);
}

}  // namespace

Lineup::Lineup(std::span<const net::Entrant> entrants) {
    for (const net::Entrant& entrant : entrants) {
        const int seat = static_cast<int>(names.size());
        std::string name = entrant.member == 0 ? rival_name(seat) : entrant.name;
        if (name.empty()) name = tr("Player {}", seat + 1);
        while (std::ranges::count(names, name) > 0) name += ' ' + std::to_string(seat + 1);
        names.push_back(name);
        looks.push_back(entrant.style);
    }
    looks = distinct_looks(looks);
}

std::vector<SnakeStyle> distinct_looks(std::vector<SnakeStyle> looks) {
    for (SnakeStyle& look : looks) {
        if (look.pattern == SnakePattern::diamonds) look.pattern = {};  // The two are the same.
    }
    using Color = SnakeColor;
    using Pattern = SnakePattern;
    share_out(
        looks, &SnakeStyle::color,
        {Color::usual, Color::orange, Color::sky, Color::pink, Color::ivory, Color::charcoal});
    share_out(looks, &SnakeStyle::pattern,
              {Pattern::usual, Pattern::stripe, Pattern::spots, Pattern::bands, Pattern::chevrons,
               Pattern::plain});
    return looks;
}

}  // namespace serpiente
