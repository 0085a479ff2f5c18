#pragma once

#include <algorithm>
#include <tuple>

#include "core/twists/extras.hpp"

namespace serpiente {

/// One of every Twist. They are held as values, so a copy of a game copies them too, and a call to
/// a hook is not looked up at run time. Adding one to `all` is all that ties it into a step.
struct Twists {
    std::tuple<Extras> all;

    void for_each(auto call) {
        std::apply([&](auto&... twist) { (call(twist), ...); }, all);
    }
};

/// The most growth that one item can bring, whichever twist put it out.
constexpr int max_item_growth(const Rules& rules) {
    const Item new_extra{.kind = ItemKind::extra, .life = Extras::full_life};
    return std::max(rules.growth, rules.extras ? meal_of(new_extra, rules).growth : 0);
}

}  // namespace serpiente
