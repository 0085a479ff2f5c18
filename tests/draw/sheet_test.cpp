#include "draw/sprites/sheet.hpp"

#include <gmock/gmock.h>
#include <stb_image_write.h>

#include "draw/theme.hpp"
#include "store/assets.hpp"
#include "store/themes.hpp"
#include "support/errors.hpp"
#include "support/temp_folder.hpp"

namespace serpiente {
namespace {

using testing::HasSubstr;

Sheet pixel_sheet() { return {asset("themes/pixel.png"), "pixel"}; }

Image plain_image(int width, int height, Color color) {
    Image image(width, height);
    image.canvas().fill(image.bounds(), color);
    return image;
}

std::string encode_jpeg(const Image& image, int quality = 95) {
    std::vector<std::uint8_t> samples;
    for (const Color c : image.pixels()) {
        for (const auto channel : {c.red(), c.green(), c.blue()}) samples.push_back(channel);
    }
    std::string jpeg;
    stbi_write_jpg_to_func(
        [](void* text, void* data, int size) {
            static_cast<std::string*>(text)->append(static_cast<char*>(data), size);
        },
        &jpeg, image.width(), image.height(), 3, samples.data(), quality);
    return jpeg;
}

bool all_differ(const std::vector<Image>& images) {
    return std::ranges::all_of(
        images, [&](const Image& image) { return std::ranges::count(images, image) == 1; });
}

TEST(Sheet, TheBuiltInOnesHaveAPictureForEverySectionAndEveryStageOfEveryExtra) {
    for (const char* name : {"themes/pixel.png", "themes/lcd.png"}) {
        Sheet sheet(asset(name), name);
        std::vector<Image> pictures;
        // At 8 pixels, a bulge is the same round shape whichever way the snake runs through it.
        const int codes = sheet.sprite_size() == 16 ? 32 : 21;
        pictures.reserve(codes);
        for (int code = 0; code < codes; ++code) pictures.push_back(sheet.get({code, 0}, 16));
        for (int kind = 0; kind < Extras::looks; ++kind) {
            for (int life = Extras::full_life; life > 0; life -= 4) {
                pictures.push_back(
                    sheet.get(sprite::extra({.look = static_cast<std::uint8_t>(kind),
                                             .life = static_cast<std::uint8_t>(life)}),
                              16));
            }
        }
        EXPECT_TRUE(all_differ(pictures)) << name;
    }
}

TEST(Sheet, ASectionsCodeIsItsColumn) {
    const Image whole = decode_image(asset("themes/pixel.png")).value_or(Image());
    const Section bend = Section::body(Direction::up, Direction::left).with_bulge();
    EXPECT_EQ(pixel_sheet().get(sprite::section(bend), 16), whole.part({28 * 16, 0, 16, 16}));
}

TEST(Sheet, AWholeMultipleKeepsEveryPixelSharp) {
    Sheet sheet = pixel_sheet();
    const Image small = sheet.get(sprite::food, 16);
    const Image large = sheet.get(sprite::food, 48);
    for (int y = 0; y < 48; ++y) {
        for (int x = 0; x < 48; ++x) ASSERT_EQ(large.at(x, y), small.at(x / 3, y / 3));
    }
}

TEST(Sheet, SpritesThatItLacksComeFromPixel) {
    Sheet one_row(encode_png(plain_image(32 * 20, 20, rgb(0x336699))), "mine");
    EXPECT_EQ(one_row.get(sprite::wall, 32), plain_image(32, 32, rgb(0x336699)));
    EXPECT_EQ(one_row.get(sprite::wall_face, 32), plain_image(32, 32, rgb(0x336699)));
    EXPECT_EQ(one_row.get(sprite::big_food, 32), pixel_sheet().get(sprite::big_food, 32));
}

TEST(Sheet, AJpegIsScaledToTheCellAndItsBackgroundIsTransparent) {
    Image image = plain_image(32 * 32, 6 * 32, white);
    image.canvas().fill({16 * 32 + 8, 8, 16, 16}, rgb(0xC00000));
    Sheet sheet(encode_jpeg(image), "mine.jpg");

    const Image food = sheet.get(sprite::food, 20);
    EXPECT_EQ(food.width(), 20);
    EXPECT_NEAR(food.at(10, 10).red(), 0xC0, 4);
    EXPECT_EQ(food.at(1, 1).alpha(), 0U);
    EXPECT_EQ(sheet.get(sprite::floor, 20).at(1, 1), white);
    EXPECT_EQ(sheet.get(sprite::digit(7), 16), pixel_sheet().get(sprite::digit(7), 16));
}

TEST(Sheet, AJpegLeavesNoHaloOfItsBackground) {
    const Image art = decode_image(asset("themes/pixel.png")).value_or(Image()).resized(1024, 192);
    Image flat = plain_image(1024, 192, rgb(0xFF00FF));
    flat.canvas().draw(art, {});
    Sheet sheet(encode_jpeg(flat, 80), "mine.jpg");
    const auto count = [](const Image& image, auto wanted) {
        return std::ranges::count_if(image.pixels(), wanted);
    };
    const auto purple = [](Color c) { return std::min(c.red(), c.blue()) > c.green() + 35; };
    const auto solid = [](Color c) { return c.alpha() == 255; };
    for (const Sprite picture :
         {sprite::floor, sprite::wall, sprite::digit(4), Sprite{5, 0}, Sprite{6, 0}}) {
        const Image cut = sheet.get(picture, 32);
        EXPECT_LE(count(cut, purple), 4) << picture.column;
        EXPECT_GE(count(cut, solid), count(pixel_sheet().get(picture, 32), solid) * 9 / 10);
    }
}

TEST(Sheet, AWrongImageIsRefusedWithItsCause) {
    const auto refusal = [](const std::string& bytes) {
        return error_from([&] { Sheet(bytes, "s.png"); });
    };
    const std::string good = encode_png(plain_image(512, 96, white));
    EXPECT_THAT(refusal(""), HasSubstr("s.png: this is not a PNG or JPEG"));
    EXPECT_THAT(refusal("GIF89a"), HasSubstr("not a PNG or JPEG"));
    EXPECT_THAT(refusal(encode_png(plain_image(500, 96, white))), HasSubstr("the image is 500x96"));
    EXPECT_THAT(refusal(encode_png(plain_image(512, 512, white))), HasSubstr("1 to 6 high"));
    EXPECT_THAT(refusal(good.substr(0, 60)), HasSubstr("damaged"));

    std::string huge = good;  // Only its header says 16384x3072, so decoding it would fail instead.
    huge.replace(16, 8, std::string("\0\0\x40\0\0\0\x0C\0", 8));
    EXPECT_THAT(refusal(huge), HasSubstr("the image is 16384x3072"));
}

TEST(Sheet, AJpegOfEndlessScansIsRefused) {
    std::string jpeg = encode_jpeg(plain_image(128, 4, white));
    const auto start = jpeg.find("\xFF\xDA");
    const std::string scan = jpeg.substr(start, jpeg.size() - 2 - start);
    for (int i = 0; i < 100; ++i) jpeg.insert(start, scan);
    EXPECT_THAT(error_from([&] { Sheet(jpeg, "s.jpg"); }), HasSubstr("more than 100 scans"));
}

constexpr Color sprite_red = rgb(0xFF0000);
constexpr Color sprite_blue = rgb(0x0000FF);

Sheet with_separate(Sheet sheet, const std::map<SpriteFile, std::string>& files) {
    SeparateSprites separate;
    for (const auto& [sprite, bytes] : files) separate.load(sprite, bytes, "file");
    sheet.use(std::move(separate));
    return sheet;
}

TEST(SeparateSprites, AJpegOfAnyShapeIsStretchedToItsCellOrToTheBigApplesFour) {
    Sheet sheet = with_separate({}, {{SpriteFile::food, encode_jpeg(plain_image(700, 33, white))}});
    EXPECT_EQ(sheet.get(sprite::food, 13), plain_image(13, 13, white));
    EXPECT_EQ(sheet.get(sprite::big_food, 13), plain_image(26, 26, white));
    EXPECT_EQ(sheet.get(sprite::wall, 16), pixel_sheet().get(sprite::wall, 16));
}

TEST(SeparateSprites, OneBlockIsEverySectionAndTheRestComeFromTheSheet) {
    Sheet sheet = with_separate({encode_png(plain_image(512, 16, sprite_blue)), "sheet"},
                                {{SpriteFile::snake, encode_png(plain_image(1, 1, sprite_red))}});
    for (int code = 0; code < sprite::columns; ++code) {
        const bool is_section = code % 16 != 0 && code % 16 != 15;
        EXPECT_EQ(sheet.get({code, 0}, 4),
                  plain_image(4, 4, is_section ? sprite_red : sprite_blue));
    }
    EXPECT_EQ(sheet.get(sprite::crashed_head(Direction::up), 4), plain_image(4, 4, sprite_red));
}

TEST(SeparateSprites, TheHeadIsTurnedToFaceItsWay) {
    Image head = plain_image(3, 3, sprite_blue);
    head.at(1, 0) = sprite_red;
    Sheet sheet = with_separate({}, {{SpriteFile::head, encode_png(head)}});
    for (const Direction way : all_directions) {
        EXPECT_EQ(sheet.get(sprite::section(Section::head(way)), 3).at(Point{1, 1} + offset(way)),
                  sprite_red);
    }
}

TEST(SeparateSprites, AWrongImageIsRefusedWithItsCause) {
    const auto refusal = [](const std::string& bytes) {
        return error_from([&] { with_separate({}, {{SpriteFile::wall, bytes}}); });
    };
    EXPECT_THAT(refusal("GIF89a"), HasSubstr("file: this is not a PNG or JPEG"));
    EXPECT_THAT(refusal(encode_png(plain_image(4097, 1, white))), HasSubstr("at most 4096 pixels"));
    EXPECT_THAT(refusal(encode_png(plain_image(64, 64, white)).substr(0, 50)),
                HasSubstr("damaged"));
}

TEST(Theme, XSnakesIsSeparateJpegsAndItsExportLoadsToo) {
    const ThemeFiles built_in = read_xsnake_theme();
    EXPECT_FALSE(built_in.sheet);
    EXPECT_EQ(built_in.sprites.size(), sprite_file_keys.size());
    for (const auto& [sprite, file] : built_in.sprites)
        EXPECT_TRUE(file.bytes.starts_with("\xFF\xD8")) << file.source;

    const TempFolder home;
    export_theme(home / "mine", "xsnake");
    EXPECT_EQ(load_theme((home / "mine").string(), {}).view->panel_style(), PanelStyle::strip);
    std::filesystem::remove(home / "mine/wall.jpg");
    EXPECT_THAT(error_from([&] { load_theme((home / "mine").string(), {}); }),
                HasSubstr("wall.jpg"));
}

TEST(Theme, SeparateFilesWithNoVersionLineGetAdvice) {
    const TempFolder home;
    home.write("mine/theme.toml", "snake = 'snake.jpg'");
    EXPECT_THAT(error_from([&] { load_theme((home / "mine").string(), {}); }),
                HasSubstr("needs the line: version = 2"));
}

TEST(Theme, AUsersOwnThatIsCalledXsnakeIsStillTheirs) {
    const TempFolder home;
    const Folders folders{.data = home.path()};
    export_theme(folders.themes() / "xsnake");
    EXPECT_EQ(load_theme("xsnake", folders).palette.accent, rgb(0xF5BD62));
    EXPECT_EQ(list_themes(folders).size(), built_in_themes.size());
}

TEST(Theme, AnExportedTemplateLoadsByNameOrByFolder) {
    const TempFolder home;
    const Folders folders{.data = home.path()};
    export_theme(folders.themes() / "mine");
    EXPECT_EQ(load_theme("mine", folders).palette.accent, rgb(0xF5BD62));
    EXPECT_EQ(load_theme((folders.themes() / "mine").string(), {}).palette.text, rgb(0xFFF6DC));
    EXPECT_THAT(error_from([&] { load_theme("yours", folders); }),
                HasSubstr("there is no theme 'yours'"));
}

}  // namespace
}  // namespace serpiente
