#include "app/text/twist_phrases.hpp"

#include "app/text/translation.hpp"

namespace serpiente {
namespace {

struct TwistWords {
    std::string title;
    std::string note;
};

TwistWords words_for(TwistId twist) {
    switch (twist) {
        case TwistId::zen:
            return {tr_context("twist", "Zen"), tr("Nothing kills: a blocked snake waits.")};
        case TwistId::walls:
            return {tr_context("twist", "Walls"), tr("Every other apple leaves a stone for good.")};
        case TwistId::warp:
            return {tr_context("twist", "Warp"), tr("Eat an apple, and come out of its twin.")};
        case TwistId::poison:
            return {tr_context("twist", "Poison"),
                    tr("Eat a toadstool, and you cannot steer for a while.")};
        case TwistId::mirror:
            return {tr_context("twist", "Mirror"),
                    tr("A second snake mirrors you, and both must live.")};
        case TwistId::keys:
            return {tr_context("twist", "Keys"),
                    tr("Each apple is locked up until you take its key.")};
        case TwistId::magnet:
            return {tr_context("twist", "Magnet"), tr("Apples creep towards the nearest head.")};
        case TwistId::statues:
            return {tr_context("twist", "Statues"),
                    tr("Each apple leaves parts of your body behind as stone.")};
        case TwistId::wings:
            return {tr_context("twist", "Wings"), tr("Apples fly diagonally, and bounce.")};
        case TwistId::mines:
            return {tr_context("twist", "Mines"),
                    tr("Each apple lays a mine, which goes off if you come near.")};
        case TwistId::crates:
            return {tr_context("twist", "Crates"),
                    tr("Push a crate on to its mark to make the apple.")};
        case TwistId::flip:
            return {tr_context("twist", "Flip"), tr("Each apple swaps your head and your tail.")};
        case TwistId::shields:
            return {tr_context("twist", "Shields"),
                    tr("Apples have deadly shields: go in by an open side.")};
        case TwistId::dark:
            return {tr_context("twist", "Dark"),
                    tr("Your light shrinks, and each apple widens it.")};
        case TwistId::arrows:
            return {tr_context("twist", "Arrows"),
                    tr("Each turn leaves an arrow, which turns the next head.")};
        case TwistId::powers:
            return {tr_context("twist", "Powers"),
                    tr("Scissors halve you, an hourglass slows time, ×2 doubles points, a U-turn "
                       "flips rivals.")};
        case TwistId::rot:
            return {tr_context("twist", "Rot"),
                    tr("An apple that waits too long rots, and is deadly.")};
        case TwistId::faster:
            break;
    }
    return {tr_context("twist", "Faster"), tr("The game speeds up as you eat.")};
}

std::string reason_text(Refusal::Reason reason) {
    switch (reason) {
        using enum Refusal::Reason;
        case both_move_apples:
            return tr("both move the apples");
        case both_hold_apples_back:
            return tr("both hold the apples back");
        case both_move_the_head:
            return tr("both move the head when it eats");
        case nothing_kills:
            return tr("a mine would do no harm");
        case breaks_the_mirror:
            return tr("the snake would lose its mirror image");
        case shield_would_come_near:
            return tr("a shield would turn up next to a head");
        case battlesnake:
            return tr("Battlesnake's rules take no twists");
        case several_snakes:
            return tr("it needs a snake that plays alone");
        case lopsided_maze:
            return tr("it needs a maze that is the same upside down");
        case start_in_the_middle:
            return tr("the snake would start on its mirror image");
        case too_many_apples:
            return tr_plural("twists allow at most {} apple at once",
                             "twists allow at most {} apples at once", max_twisted_foods);
        case large_apples:
            break;
    }
    return tr("it needs apples of one cell");
}

}  // namespace

std::string twist_title(TwistId twist) { return words_for(twist).title; }
std::string twist_note(TwistId twist) { return words_for(twist).note; }
std::string twist_line(TwistId twist) { return twist_title(twist) + " · " + twist_note(twist); }

std::string twists_title(TwistSet twists) {
    const int count = twists.count();
    return count <= few_twists ? twists_in_full(twists) : tr_plural("{} twist", "{} twists", count);
}

std::string twists_in_full(TwistSet twists) {
    std::string text;
    for (const TwistId twist : twists.members())
        text += (text.empty() ? "" : ", ") + twist_title(twist);
    return text;
}

std::string with_twists_title(const std::string& title, TwistSet twists) {
    return twists.empty() ? title : title + " · " + twists_title(twists);
}

std::string refusal_note(const Refusal& refusal) {
    const std::string title = twist_title(refusal.twist);
    const std::string reason = reason_text(refusal.reason);
    // TRANSLATORS: A twist's name, and a reason such as "it needs apples of one cell".
    if (!refusal.other) return tr("{} cannot be played here: {}.", title, reason);
    return tr("{} does not go with {}: {}.", title, twist_title(*refusal.other), reason);
}

}  // namespace serpiente
