#include "app/text/catalog.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "app/text/translation.hpp"
#include "draw/paint/font.hpp"
#include "formats/text.hpp"
#include "support/languages.hpp"
#include "support/sandbox.hpp"

namespace serpiente {
namespace {

class EveryCatalog : public testing::TestWithParam<std::string> {
protected:
    const Translation translation =
        *std::ranges::find(all_translations(), GetParam(), &Translation::code);
    const Catalog catalog = read_catalog(translation);
};

TEST_P(EveryCatalog, HasEveryMessageAndNoOthers) {
    const Outcome compared = Sandbox().run(fmt::format(
        R"("$SOURCE/scripts/update-translations" --template >source.pot &&
           LC_ALL=C.UTF-8 msgcmp --no-fuzzy-matching "$SOURCE/assets/locale/{}.po" source.pot)",
        GetParam()));
    EXPECT_EQ(compared.status, 0);
    EXPECT_EQ(compared.err, "") << "scripts/update-translations adds and removes entries";
}

TEST_P(EveryCatalog, FillsInTheSameValues) {
    const auto values_in = [](std::string_view message) -> std::string {
        try {
            std::string text =
                fmt::format(fmt::runtime(message), '\1', '\2', '\3', '\4', '\5', '\6');
            std::erase_if(text, [](char c) { return c < '\1' || c > '\6'; });
            std::ranges::sort(text);
            return text;
        } catch (const fmt::format_error& error) {
            return error.what();
        }
    };
    for (const auto& [key, forms] : catalog) {
        const std::string_view english = key.substr(key.find('\4') + 1);
        for (const std::string_view form : forms)
            EXPECT_EQ(values_in(form), values_in(english)) << form;
    }
}

TEST_P(EveryCatalog, HasAGlyphForEveryCharacter) {
    const auto expect_glyphs = [](std::string_view text) {
        for (const char32_t c : code_points(text)) {
            EXPECT_TRUE(c == U'\n' || font_has(c))
                << fmt::format("the font lacks U+{:04X}, in: {}", std::uint32_t{c}, text);
        }
    };
    expect_glyphs(translation.name);
    for (const auto& [key, forms] : catalog) std::ranges::for_each(forms, expect_glyphs);
}

std::vector<std::string> translated_languages() {
    std::vector<std::string> codes = language_codes();
    std::erase(codes, "en");
    return codes;
}

INSTANTIATE_TEST_SUITE_P(Languages, EveryCatalog, testing::ValuesIn(translated_languages()),
                         test_name_for);

}  // namespace
}  // namespace serpiente
