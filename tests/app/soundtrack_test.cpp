#include "app/soundtrack.hpp"

#include "support/app_fixture.hpp"

namespace serpiente {
namespace {

class Soundtracks : public AppFixture {
protected:
    [[nodiscard]] Music music() const { return player->app.music(player->now); }
};

TEST_F(Soundtracks, AMenuHasMusicOnlyWhileItIsUsed) {
    EXPECT_EQ(music(), Music{});
    EXPECT_FALSE(player->app.music_deadline(player->now));
    player->press("Down");
    EXPECT_EQ(music(), (Music{TuneId::menu, layer_count, 50}));
    EXPECT_EQ(player->app.music_deadline(player->now), player->now + Soundtrack::menu_time);
    player->wait(Soundtrack::menu_time);
    EXPECT_EQ(music(), Music{});
    EXPECT_FALSE(player->app.music_deadline(player->now));

    player->press("Down");
    player->app.interrupt(player->now);
    EXPECT_EQ(music(), Music{});
}

TEST_F(Soundtracks, AGameHasMusicOnlyWhileItMoves) {
    player->start(endless_match());
    EXPECT_EQ(music(), Music{});
    player->press("Right");
    player->wait(2 * Soundtrack::menu_time);
    EXPECT_EQ(music().tune, TuneId::garden);
    player->press("M");
    EXPECT_EQ(music(), Music{});
    player->press("M");
    EXPECT_EQ(music().tune, TuneId::garden);
    player->press("P");
    EXPECT_EQ(music(), Music{});
}

TEST_F(Soundtracks, ItBuildsAsTheSnakeGrows) {
    player->start(endless_match());
    player->press("Right");
    EXPECT_EQ(music().layers, 1);
    for (const auto& [length, layers] : {std::pair{7, 2}, {14, 3}, {24, 4}}) {
        while (player->game().snake(first_snake).length < length) {
            ASSERT_TRUE(player->app.scene().moving);
            EXPECT_LT(music().layers, layers);
            player->eat(player->game().snake(first_snake).foods_eaten + 1);
        }
        EXPECT_EQ(music().layers, layers);
    }
}

TEST_F(Soundtracks, MusicHasItsOwnVolume) {
    restart_with_settings("volume = 0\nmusic_volume = 30\n");
    player->press("Down");
    EXPECT_EQ(music().volume, 30);
    restart_with_settings("music_volume = 0\n");
    player->press("Down");
    EXPECT_EQ(music(), Music{});
}

TEST_F(Soundtracks, AFileThatWasSilentBeforeThereWasMusicStaysSilent) {
    restart_with_settings("version = 1\nvolume = 0\n");
    player->press("Down");
    EXPECT_EQ(music(), Music{});

    // A player who now turns off only the effects keeps the music.
    const std::string text = update_settings("volume = 70\n", {}, {.volume = 0});
    EXPECT_EQ(parse_settings(text, "s").settings.music_volume, 50);
}

TEST(Soundtrack, EachLandscapeHasItsTuneAndTheOriginalsHaveNone) {
    const Game game(endless_match().header.setup);
    const auto tune = [&](Landscape landscape, bool original = false) {
        const Scene scene{
            .game = &game, .moving = true, .landscape = landscape, .as_published = original};
        return Soundtrack().music({.body = GameBody{}}, scene, {}, {}).tune;
    };
    EXPECT_EQ(tune(Landscape::shore), TuneId::shore);
    EXPECT_EQ(tune(Landscape::forest), TuneId::forest);
    EXPECT_EQ(tune(Landscape::volcano), TuneId::volcano);
    EXPECT_EQ(tune(Landscape::garden, true), std::nullopt);
}

TEST(Soundtrack, ARunOfApplesEndsWithAWaitOrACrash) {
    Soundtrack soundtrack;
    TimePoint now;
    const auto run_after = [&](Duration wait, SoundEffect effect = SoundEffect::eat) {
        std::array sounds{Sound{effect}};
        soundtrack.arrange(sounds, TuneId::snow, now += wait);
        EXPECT_EQ(sounds[0].tune, TuneId::snow);
        return sounds[0].run;
    };
    EXPECT_EQ(run_after(1s), 0);
    EXPECT_EQ(run_after(1s), 1);
    EXPECT_EQ(run_after(4s), 2);
    EXPECT_EQ(run_after(5s), 0);
    EXPECT_EQ(run_after(1s), 1);
    run_after(1s, SoundEffect::crash);
    EXPECT_EQ(run_after(1s), 0);
}

}  // namespace
}  // namespace serpiente
