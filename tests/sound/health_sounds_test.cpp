#include <gmock/gmock.h>

#include "sound/sound_effect.hpp"
#include "support/battlesnake_play.hpp"

namespace serpiente {
namespace {

/// The step on which each sound came, as a lone snake went round in a circle until it died.
std::vector<std::pair<int, SoundEffect>> sounds_of_starving(int shrink_steps, int heard = 1) {
    Setup setup = quick_royale(1).setup;
    setup.rules.health = 20;
    setup.rules.food_chance = 0;
    setup.rules.shrink_steps = shrink_steps;
    std::vector<std::pair<int, SoundEffect>> sounds;
    for (Game game(setup); game.running() && game.steps() < 99;) {
        game.step({clockwise(game.snake(first_snake).heading)});
        for (const Sound& sound : sounds_of_step(game, first_snakes(heard))) {
            if (sound.effect != SoundEffect::turn) sounds.emplace_back(game.steps(), sound.effect);
        }
    }
    return sounds;
}

TEST(HealthSounds, ALowSnakeIsWarnedAndStarvesWithNoCrash) {
    EXPECT_THAT(sounds_of_starving(0), testing::ElementsAre(std::pair(15, SoundEffect::low_health),
                                                            std::pair(20, SoundEffect::starve)));
}

TEST(HealthSounds, AHazardHissesUnderAPersonButNotUnderARival) {
    const auto hiss = testing::Contains(testing::Pair(testing::_, SoundEffect::hazard));
    EXPECT_THAT(sounds_of_starving(1), hiss);
    EXPECT_THAT(sounds_of_starving(1, 0), testing::Not(hiss));
}

}  // namespace
}  // namespace serpiente
