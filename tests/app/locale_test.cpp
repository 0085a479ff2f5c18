#include <gmock/gmock.h>

#include <cstdlib>
#include <map>

#include "app/text/translation.hpp"
#include "formats/language_code.hpp"
#include "formats/settings.hpp"
#include "formats/text.hpp"
#include "store/folders.hpp"

namespace serpiente {
namespace {

/// The language that an environment such as "LANG=es LC_ALL=C" asks for.
std::string language_in(std::string_view assignments) {
    std::map<std::string, std::string> before;
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        before[name] = environment(name);
        unsetenv(name);
    }
    for (const std::string_view assignment : split(assignments, ' ')) {
        const std::string name(assignment.substr(0, assignment.find('=')));
        setenv(name.c_str(), std::string(assignment.substr(name.size() + 1)).c_str(), 1);
    }
    const std::string locales = environment_locale();
    for (const auto& [name, value] : before) setenv(name.c_str(), value.c_str(), 1);
    return language_of(locales);
}

TEST(Locales, TheFirstLanguageThatTheGameHasIsChosen) {
    for (const char* list : {"es", "es_MX.UTF-8", "ES-419", "es@euro", "gl:es", ":gd-GB::es:en"})
        EXPECT_EQ(language_of(list), "es") << list;
    for (const char* list : {"", "gd", "est", "gd:en_GB:es", "C:es", "C.UTF-8", "POSIX"})
        EXPECT_EQ(language_of(list), "en") << list;
}

TEST(Locales, ARegionIsPreferredButNotNeeded) {
    const std::vector<std::string> codes{"en", "pt_BR", "zh_CN", "zh_TW"};
    for (const char* locale : {"pt_BR", "pt-br", "pt", "PT", "pt_PT", "pt_BR.UTF-8"})
        EXPECT_EQ(find_language(locale, codes), "pt_BR") << locale;
    EXPECT_EQ(find_language("zh-tw", codes), "zh_TW");
    EXPECT_EQ(find_language("zh", codes), "zh_CN");
    for (const char* locale : {"", "p", "br", "ptb", "_BR"})
        EXPECT_EQ(find_language(locale, codes), std::nullopt) << locale;
}

TEST(Locales, TheSettingNamesALanguageThatTheGameHas) {
    const std::vector<std::string> codes{"en", "pt_BR"};
    EXPECT_EQ(parse_settings("language = 'pt-br'", "s", codes).settings.language, "pt_BR");
    EXPECT_THAT(parse_settings("language = 'Auto'", "s", codes).errors, testing::IsEmpty());
    const ParsedSettings unknown = parse_settings("language = 'gd'", "s", codes);
    EXPECT_EQ(unknown.settings.language, "auto");
    EXPECT_EQ(unknown.errors.at(0).advice, "write one of these, in quotes: auto en pt_BR");
}

TEST(Locales, EachLanguageHasItsOwnName) {
    EXPECT_EQ(language_codes().front(), "en");
    EXPECT_THAT(language_codes(), testing::Contains("es"));
    EXPECT_EQ(language_name("en"), "English");
    EXPECT_EQ(language_name("es"), "Español");
}

TEST(Locales, TheEnvironmentIsReadAsGettextReadsIt) {
    for (const char* spanish :
         {"LANG=es_ES", "LANG=en_GB LC_MESSAGES=es_ES", "LC_MESSAGES=C LC_ALL=es_ES",
          "LANGUAGE=gl:es", "LANGUAGE=gl:es LC_ALL=en_GB", "LANGUAGE= LC_ALL= LANG=es_ES"})
        EXPECT_EQ(language_in(spanish), "es") << spanish;
    for (const char* english :
         {"", "LANGUAGE=es LC_ALL=C", "LANGUAGE=es LANG=POSIX", "LANGUAGE=gd LANG=es_ES",
          "LANGUAGE=es LC_MESSAGES=C LANG=es_ES", "LC_ALL=gd_GB LANG=es_ES"})
        EXPECT_EQ(language_in(english), "en") << english;
}

}  // namespace
}  // namespace serpiente
