#include <gtest/gtest.h>

#include <set>

#include "core/field.hpp"
#include "pilot/pilot.hpp"
#include "sound/sound_effect.hpp"

namespace serpiente {
namespace {

/// All that is heard in a game. No step may have the same sound twice.
std::set<SoundEffect> sounds_of_game(TwistSet twists, std::uint64_t seed, int heard = 1) {
    Game game(
        {{.foods = 2, .twists = twists}, std::make_shared<Maze>(empty_field({16, 12}, 2)), seed});
    // The greedy pilot walks into what a careful one avoids, and with none a snake meets a wall.
    const auto pilot = seed % 2 == 0 ? make_explorer() : make_greedy();
    std::set<SoundEffect> all;
    while (game.running() && game.steps() < 400) {
        const bool steers = game.steps() % 100 < 80;
        game.step({steers ? pilot->steer({game, first_snake}) : Direction::none});
        const std::vector<Sound> sounds = sounds_of_step(game, first_snakes(heard));
        std::set<SoundEffect> effects;
        for (const Sound& sound : sounds) effects.insert(sound.effect);
        EXPECT_EQ(effects.size(), sounds.size());
        all.merge(effects);
    }
    return all;
}

bool is_ever_heard(SoundEffect sound, TwistSet twists) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        if (sounds_of_game(twists, seed).contains(sound)) return true;
    }
    return false;
}

TEST(TwistSounds, EachTwistIsHeardInAGameOfIt) {
    for (const TwistId twist : all_twists)
        EXPECT_TRUE(is_ever_heard(sound_of(twist), {twist})) << name_of(twist);
    EXPECT_TRUE(is_ever_heard(SoundEffect::take_key, {TwistId::keys}));
    EXPECT_TRUE(is_ever_heard(SoundEffect::push_crate, {TwistId::crates}));
    EXPECT_TRUE(is_ever_heard(SoundEffect::break_crate, {TwistId::crates}));
    EXPECT_TRUE(is_ever_heard(SoundEffect::blast, {TwistId::mines}));
    EXPECT_TRUE(is_ever_heard(SoundEffect::crumble, {TwistId::statues}));
}

TEST(TwistSounds, TheMealsOfASnakeThatIsNotHeardSetOffNoSound) {
    EXPECT_TRUE(sounds_of_game({TwistId::faster}, 0, 1).contains(sound_of(TwistId::faster)));
    const std::set<SoundEffect> unheard = sounds_of_game({TwistId::faster}, 0, 0);
    EXPECT_FALSE(unheard.contains(SoundEffect::eat));
    EXPECT_FALSE(unheard.contains(sound_of(TwistId::faster)));
}

TEST(TwistSounds, ASnakeThatIsNotHeardWarpsAndFlipsInSilence) {
    for (const TwistId twist : {TwistId::warp, TwistId::flip}) {
        EXPECT_TRUE(sounds_of_game({twist}, 0, 1).contains(sound_of(twist))) << name_of(twist);
        EXPECT_FALSE(sounds_of_game({twist}, 0, 0).contains(sound_of(twist))) << name_of(twist);
    }
}

}  // namespace
}  // namespace serpiente
