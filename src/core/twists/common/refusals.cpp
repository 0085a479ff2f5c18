#include "core/twists/common/refusals.hpp"

#include "core/message.hpp"
#include "core/twists/mirror.hpp"

namespace serpiente {
namespace {

using Reason = Refusal::Reason;

constexpr std::array clashes{
    Refusal{Reason::both_move_apples, TwistId::magnet, TwistId::wings},
    Refusal{Reason::both_hold_apples_back, TwistId::keys, TwistId::crates},
    Refusal{Reason::both_move_the_head, TwistId::warp, TwistId::flip},
    Refusal{Reason::nothing_kills, TwistId::zen, TwistId::mines},
    Refusal{Reason::breaks_the_mirror, TwistId::warp, TwistId::mirror},
    Refusal{Reason::shield_would_come_near, TwistId::magnet, TwistId::shields},
    Refusal{Reason::shield_would_come_near, TwistId::wings, TwistId::shields},
    Refusal{Reason::shield_would_come_near, TwistId::crates, TwistId::shields},
};

std::string in_words(Reason reason) {
    switch (reason) {
        case Reason::both_move_apples:
            return "both move the apples";
        case Reason::both_hold_apples_back:
            return "both hold the apples back";
        case Reason::both_move_the_head:
            return "both move the head when it eats";
        case Reason::nothing_kills:
            return "a mine is nothing where nothing kills";
        case Reason::breaks_the_mirror:
            return "a snake that warps would lose its mirror image";
        case Reason::shield_would_come_near:
            return "a shield would turn up next to a head";
        case Reason::several_snakes:
            return "it needs a snake that plays alone";
        case Reason::lopsided_maze:
            return "it needs a maze that is the same upside down";
        case Reason::start_in_the_middle:
            return "the snake would start on its own mirror image";
        case Reason::too_many_apples:
            return Message("twists allow at most {} apples at once", {max_twisted_foods}).english();
        case Reason::battlesnake:
            return "Battlesnake's rules take no twists";
        case Reason::large_apples:
            break;
    }
    return "it needs apples of one cell";
}

}  // namespace

std::string Refusal::message() const {
    const std::string name(name_of(twist));
    if (!other) return "the twist '" + name + "' cannot be played here: " + in_words(reason);
    return "the twists '" + name + "' and '" + std::string(name_of(*other)) +
           "' do not go together: " + in_words(reason);
}

std::optional<Refusal> find_clash(TwistSet twists) {
    for (const Refusal& clash : clashes) {
        if (twists.has(clash.twist) && clash.other && twists.has(*clash.other)) return clash;
    }
    return std::nullopt;
}

std::optional<Refusal> find_refusal(const Setup& setup) {
    const Rules& rules = setup.rules;
    if (const auto clash = find_clash(rules.twists)) return clash;
    for (const TwistId twist : rules.twists.members()) {
        if (rules.battlesnake) return Refusal{Reason::battlesnake, twist};
        if (rules.foods > max_twisted_foods) return Refusal{Reason::too_many_apples, twist};
        if (rules.food_size > 1 && small_apple_twists.has(twist))
            return Refusal{Reason::large_apples, twist};
    }
    if (!rules.twists.has(TwistId::mirror)) return std::nullopt;
    if (setup.snakes > 1) return Refusal{Reason::several_snakes, TwistId::mirror};
    if (!mirror::is_symmetric(*setup.maze)) return Refusal{Reason::lopsided_maze, TwistId::mirror};
    if (!mirror::has_room_to_start(*setup.maze))
        return Refusal{Reason::start_in_the_middle, TwistId::mirror};
    return std::nullopt;
}

}  // namespace serpiente
