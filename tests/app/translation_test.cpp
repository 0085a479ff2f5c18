#include "app/text/translation.hpp"

#include <gmock/gmock.h>

#include "app/notices.hpp"
#include "app/text/phrases.hpp"
#include "formats/maze_file.hpp"
#include "formats/recording.hpp"
#include "store/files.hpp"

namespace serpiente {
namespace {

class Spanish : public testing::Test {
protected:
    void SetUp() override { set_language("es"); }
    void TearDown() override { set_language("en"); }
};

TEST_F(Spanish, ACauseIsTranslatedAndItsEnglishIsKept) {
    const auto cause_of = [](const auto& work) {
        try {
            work();
        } catch (const Error& error) {
            return translate_message(error.message()) + " | " + error.what();
        }
        return std::string();
    };
    EXPECT_EQ(cause_of([] { parse_maze("difficulty = {}", "m"); }),
              "m:1: la dificultad es '{}'; escribe un número entero de 0 a 99 | "
              "m:1: the difficulty is '{}'; write a whole number from 0 to 99");
    EXPECT_THAT(cause_of([] { parse_maze("....\n....\n....\n....", "m"); }),
                testing::StartsWith("m:1: " + tr("The maze needs a start.") +
                                    " | m:1: the maze has no start"));
    EXPECT_EQ(cause_of([] { parse_recording("serpiente replay 1\nx\nbegin\n", "r"); }),
              "r:2: el archivo está dañado | r:2: 'x' is not 'key = value' or 'begin'");
    EXPECT_EQ(cause_of([] { read_file(SERPIENTE_SOURCE "/none", 1); }),
              SERPIENTE_SOURCE "/none: no existe ese archivo o carpeta | " SERPIENTE_SOURCE
                               "/none: cannot open it: No such file or directory");
}

TEST_F(Spanish, ANoticeShowsItsCauseTranslatedAndReportsItInEnglish) {
    std::string reported;
    Notices notices([&](const std::string& text) { reported = text; });
    notices.attempt("No.", [] { throw Error(Message("bad byte").or_summary(damaged_file())); });
    notices.advance({});
    EXPECT_EQ(notices.current(), "No.\nel archivo está dañado");
    EXPECT_EQ(reported, "bad byte");
}

TEST_F(Spanish, ATimeHasADecimalComma) {
    EXPECT_EQ(sprint_time_text(61'050), "1:01,05");
    EXPECT_EQ(time_difference_text(-2'500), "-2,50");
}

TEST_F(Spanish, ACountChoosesThePluralForm) {
    const auto speed = [](int cells) {
        return tr_plural("About {} cell a second.", "About {} cells a second.", cells);
    };
    EXPECT_EQ(speed(0), "Unas 0 casillas por segundo.");
    EXPECT_EQ(speed(1), "Cerca de 1 casilla por segundo.");
    EXPECT_EQ(speed(4), "Unas 4 casillas por segundo.");
    EXPECT_EQ(tr_plural("{} yak in {}", "{} yaks in {}", 2, "Tibet"), "2 yaks in Tibet");
    set_language("en");
    EXPECT_EQ(speed(1), "About 1 cell a second.");
    EXPECT_EQ(speed(4), "About 4 cells a second.");
}

TEST_F(Spanish, AContextKeepsMessagesApart) {
    EXPECT_NE(tr_context("maze", "Lone Pine"), "Lone Pine");
    EXPECT_EQ(tr("Lone Pine"), "Lone Pine");
    EXPECT_EQ(tr_context("maze", "Player"), "Player");
    EXPECT_EQ(tr(""), "");
}

}  // namespace
}  // namespace serpiente
