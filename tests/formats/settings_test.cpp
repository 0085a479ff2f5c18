#include "formats/settings.hpp"

#include <gmock/gmock.h>

#include "formats/theme_file.hpp"
#include "store/files.hpp"
#include "support/encodings.hpp"
#include "support/errors.hpp"

namespace serpiente {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

std::string toml_sample(const std::string& name) {
    return read_file(SERPIENTE_SOURCE "/tests/golden/samples/" + name, 10'000);
}

Settings settings_in(std::string_view text) { return parse_settings(text, "s").settings; }

std::string with_volume_50(std::string_view text) {
    Settings after = settings_in(text);
    after.volume = 50;
    return update_settings(text, settings_in(text), after);
}

TEST(SettingsName, IsCountedInLettersWhateverTheirAccents) {
    std::string name;
    for (std::size_t i = 0; i < max_name_length; ++i) name += "e\u0301";
    EXPECT_EQ(parse_settings("name = '" + name + "'", "s").settings.name, name);
    EXPECT_EQ(parse_settings("name = '" + name + "e'", "s").errors.size(), 1U);
}

TEST(SettingsFile, Version1StillReads) {
    using enum Key;
    const auto key = [](const char* name) { return parse_key(name).value(); };
    const Settings expected{.theme = "night",
                            .language = "es",
                            .name = "Begoña",
                            .volume = 40,
                            .mute = true,
                            .reduced_motion = true,
                            .turn_queue = false,
                            .crash_grace = false,
                            .fullscreen = true,
                            .fixed_size = true,
                            .keys = {.steering = {{{key("T"), key("H"), key("G"), key("F")},
                                                   {up, right, down, left},
                                                   {home, page_down, end, key("Delete")},
                                                   {keypad_8, keypad_6, key("Keypad2"), keypad_4}}},
                                     .pause = space,
                                     .mute = key("F2"),
                                     .rewind = key("LeftShift")},
                            .game = {.rules = "xsnake",
                                     .maze = "twin-gates",
                                     .size = Point{30, 20},
                                     .wrap = true,
                                     .speed = 7,
                                     .foods = 10}};
    const ParsedSettings parsed = parse_settings(toml_sample("settings-1.toml"), "s");
    EXPECT_EQ(parsed.settings, expected);
    EXPECT_THAT(parsed.errors, IsEmpty());
    EXPECT_EQ(settings_in(update_settings("", {}, expected)), expected);
}

TEST(SettingsFile, IsTheSameFromAnyEditor) {
    const std::string plain = "name = 'Begoña'\nvolume = 5\n";
    const std::string latin = replaced(plain, "ñ", "\xF1");
    for (const std::string& bytes :
         {plain, latin, with_line_ends(plain, "\r\n"), with_line_ends(plain, "\r"),
          "\xEF\xBB\xBF" + plain, "\xFF\xFE" + as_utf16(plain), as_utf16(plain, true),
          replaced(plain, "volume = 5\n", "\tVolume\u00A0=5 ")}) {
        EXPECT_EQ(settings_in(bytes), (Settings{.name = "Begoña", .volume = 5})) << bytes;
    }
}

TEST(SettingsFile, AMistypedLineSpoilsOnlyItself) {
    for (const std::string line : {"volume = 101",
                                   "volume = -1",
                                   "volume = 5.5",
                                   "volume = '5'",
                                   "volume =",
                                   "volume: 5",
                                   "volume 5",
                                   "volume = 99999999999999999999",
                                   "volume = 5é",
                                   "volumen = 5",
                                   "= 5",
                                   "fullscreen = yes",
                                   "fullscreen = 1",
                                   "name = Ana",
                                   "name = \"Ana",
                                   "name = '''Ana",
                                   "name = “Ana”",
                                   "name = 'Ana' ñ",
                                   R"(name = """Ana\ é)",
                                   R"(name = "\é")",
                                   "name = 'Twenty-one characters'",
                                   "language = 7",
                                   "key_pause = 'Enter'",
                                   "key_pause = 'Any'",
                                   "keys_1 = ['T', 'H', 'G']",
                                   "keys_1 = ['T', 't', 'G', 'F']",
                                   "keys_1 = ['T', 'H',",
                                   "keys_1 = [1, 2, 3, 4]",
                                   "game_rules = 'chess'",
                                   "game_size = '3x3'",
                                   "game_speed = 10",
                                   "game_wrap = {",
                                   "[keys",
                                   "[keys]",
                                   "mute = false"}) {
        const auto [settings, errors] =
            parse_settings("mute = true\n" + line + "\ntheme = \"lcd\"", "s");
        EXPECT_EQ(settings, (Settings{.theme = "lcd", .mute = true})) << line;
        ASSERT_EQ(errors.size(), 1) << line;
        EXPECT_EQ(errors[0].line, 2) << line;
    }
}

TEST(SettingsFile, ASlipComesWithAdvice) {
    EXPECT_EQ(parse_settings("volume = loud", "s").errors.at(0).advice,
              "write a whole number from 0 to 100");
}

TEST(SettingsFile, ANewerVersionMayHaveOtherSettings) {
    EXPECT_THAT(parse_settings("version = 2\nweather = 'rain'", "s").errors, IsEmpty());
}

TEST(SettingsFile, AChangeKeepsCommentsOtherLinesAndLineEnds) {
    EXPECT_EQ(with_volume_50("# Mío\r\nvolume=5  # Shh\r\n\r\nodd = 1\r\n"),
              "# Mío\r\nvolume = 50  # Shh\r\n\r\nodd = 1\r\n");
    EXPECT_EQ(with_volume_50("volume = [\n1,\n] # Eh\nmute = true"),
              "volume = 50 # Eh\nmute = true\n");
}

TEST(SettingsFile, AChangeTakesEffectWhateverElseTheFileHolds) {
    for (const auto* text : {"volume = loud", "volume = 1\nvolume = 2", "Volume = 1\nvolume = 2",
                             "[sound]\nvolume = 1", "odd = [\n[1],\n]", "odd = '''\n[\n'''"}) {
        EXPECT_EQ(settings_in(with_volume_50(text)), Settings{.volume = 50}) << text;
    }
}

TEST(SettingsFile, AHeadingHidesNothingBeforeOrAfterAChange) {
    const std::string text = "[volume]\nmute = true\n";
    EXPECT_EQ(settings_in(text), Settings{.mute = true});
    EXPECT_EQ(with_volume_50(text), "[volume]\nmute = true\nvolume = 50\n");
}

TEST(SettingsFile, AKeyThatWasDisplacedStaysDisplaced) {
    const std::string text = "key_pause = 'M'\n";
    Settings after = settings_in(text);
    ASSERT_EQ(after.keys.mute, Key::p);
    after.keys.bind(after.keys.pause, Key::space);
    EXPECT_EQ(settings_in(update_settings(text, settings_in(text), after)), after);
}

TEST(SettingsFile, AChangeThatWouldMakeItTooLongToReadIsRefused) {
    EXPECT_THAT(error_from([] { with_volume_50("#" + std::string(500, '\n')); }),
                HasSubstr("the limit is 500 lines"));
}

TEST(ThemeToml, Version1StillReads) {
    const ThemeFile theme = parse_theme_file(toml_sample("theme-1.toml"), "t");
    EXPECT_EQ(theme.name, "Cañaveral");
    EXPECT_EQ(theme.sheet, "reeds.jpg");
    EXPECT_EQ(theme.background, 0x12101f);
    EXPECT_EQ(theme.text, 0xfff6dc);
    EXPECT_EQ(theme.accent, 0xf5bd62);
}

TEST(ThemeToml, Version1IgnoresTheKeysOfVersion2) {
    const ThemeFile theme = parse_theme_file("wall = 'brick'\npanel = 3\nauthor = 'Ana'", "t");
    EXPECT_EQ(theme.sheet, "sheet.png");
    EXPECT_TRUE(theme.sprites.empty());
}

TEST(ThemeToml, Version2StillReads) {
    const ThemeFile theme = parse_theme_file(toml_sample("theme-2.toml"), "t");
    EXPECT_EQ(theme.sheet, "");
    EXPECT_EQ(theme.sprites, (std::map<SpriteFile, std::string>{{SpriteFile::floor, "xsnake0.jpg"},
                                                                {SpriteFile::snake, "xsnake1.jpg"},
                                                                {SpriteFile::wall, "xsnake2.jpg"},
                                                                {SpriteFile::food, "piña.JPEG"},
                                                                {SpriteFile::head, "cabeza.png"}}));
    EXPECT_EQ(theme.panel, PanelStyle::strip);
}

TEST(ThemeToml, ErrorsGiveTheLineAndTheCause) {
    const auto fault = [](const char* text) {
        return error_from([&] { parse_theme_file(text, "t"); });
    };
    EXPECT_EQ(fault("\ntext = 'red'"), R"(t:2: 'text' needs a colour such as "#1f2333")");
    EXPECT_EQ(fault("name = Reeds"), R"(t:1: 'name' needs text in quotes: key = "text")");
    EXPECT_EQ(fault("version = 3"),
              "t:1: 'version' is 3, from a newer Serpiente; this one reads version 2");
    EXPECT_THAT(fault("version = 2\nsnak = 'a.jpg'"), HasSubstr("t:2: 'snak' is not a key"));
    EXPECT_THAT(fault("version = 2\nwall = '../a.jpg'"), HasSubstr("not a path"));
    EXPECT_THAT(fault("version = 2\npanel = 'bar'"), HasSubstr(R"("icons" or "strip")"));
    EXPECT_THAT(fault("sheet = '../a.png'"), HasSubstr("not a path"));
}

TEST(Settings, AFileThatUsesRKeepsItAndRestartTakesAFreeLetter) {
    EXPECT_EQ(settings_in("").keys.restart, Key::r);
    for (const char* text :
         {R"(key_pause = "R")", R"(key_xray = "R")", R"(keys_2 = ["W", "R", "S", "A"])"})
        EXPECT_EQ(key_name(settings_in(text).keys.restart), "Q") << text;
    EXPECT_EQ(settings_in(R"(key_restart = "P")").keys.pause, Key::r);
    EXPECT_EQ(key_name(settings_in(R"(key_restart = "X")").keys.xray), "V");
}

TEST(Settings, AGoalIsANumberOrAll) {
    for (const int goal : {0, 25, goal_of_all}) {
        const Settings chosen{.game = {.goal = goal}};
        EXPECT_EQ(settings_in(update_settings("", {}, chosen)), chosen);
    }
    EXPECT_EQ(settings_in(R"(game_goal = "all")").game.goal, goal_of_all);
    for (const char* text : {"game_goal = -1", "game_goal = 4294967321", R"(game_goal = "some")"})
        EXPECT_EQ(parse_settings(text, "s").errors.size(), 1U) << text;
}

}  // namespace
}  // namespace serpiente
