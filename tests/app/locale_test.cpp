#include <gtest/gtest.h>

#include <cstdlib>
#include <map>

#include "app/text/translation.hpp"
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
    for (const char* list : {"es", "es_MX.UTF-8", "ES-419", "es@euro", "gl:es", ":fr-CA::es:en"})
        EXPECT_EQ(language_of(list), "es") << list;
    for (const char* list : {"", "fr", "est", "fr:en_GB:es", "C:es", "C.UTF-8", "POSIX"})
        EXPECT_EQ(language_of(list), "en") << list;
}

TEST(Locales, TheEnvironmentIsReadAsGettextReadsIt) {
    for (const char* spanish :
         {"LANG=es_ES", "LANG=en_GB LC_MESSAGES=es_ES", "LC_MESSAGES=C LC_ALL=es_ES",
          "LANGUAGE=gl:es", "LANGUAGE=gl:es LC_ALL=en_GB", "LANGUAGE= LC_ALL= LANG=es_ES"})
        EXPECT_EQ(language_in(spanish), "es") << spanish;
    for (const char* english :
         {"", "LANGUAGE=es LC_ALL=C", "LANGUAGE=es LANG=POSIX", "LANGUAGE=fr LANG=es_ES",
          "LANGUAGE=es LC_MESSAGES=C LANG=es_ES", "LC_ALL=fr_FR LANG=es_ES"})
        EXPECT_EQ(language_in(english), "en") << english;
}

}  // namespace
}  // namespace serpiente
