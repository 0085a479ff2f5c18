#include "app/text/translation.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "app/text/catalog.hpp"
#include "store/campaign.hpp"
#include "store/maze_library.hpp"
#include "support/sandbox.hpp"

namespace serpiente {
namespace {

class Spanish : public testing::Test {
protected:
    void SetUp() override { set_language("es"); }
    void TearDown() override { set_language("en"); }

    static Catalog catalog() {
        const auto all = all_translations();
        return read_catalog(std::ranges::find(all, "es", &Translation::code)->mo_file);
    }

    /// Every message in the source as a `.mo` file, in which each is its own translation.
    [[nodiscard]] std::string source_messages() const {
        const Outcome found = home.run(R"(find "$SOURCE/src" -name '*.?pp' |
            xgettext -f - -C -k -ktr -ktr_plural:1,2 -ktr_context:1c,2 --from-code=UTF-8 -o found.po
            sed -i s/CHARSET/UTF-8/ found.po && msgen found.po | msgfmt --endianness=little -o - -)");
        EXPECT_EQ(found.status, 0) << found.err;
        return found.out;
    }

    Sandbox home;
};

TEST_F(Spanish, HasEveryMessageAndNoOthers) {
    std::set<std::string> missing;
    const std::string messages = source_messages();
    for (const auto& [key, english] : read_catalog(messages)) missing.emplace(key);
    for (const MazeEntry& maze : built_in_mazes()) missing.insert("maze\4" + maze.name());
    for (const Level& level : campaign())
        missing.insert({"maze\4" + level.maze.name(), "maze\4" + level.maze.file.value("hint")});

    for (const auto& [key, spanish] : catalog()) {
        EXPECT_EQ(missing.erase(std::string(key)), 1) << "no longer used: " << key;
    }
    EXPECT_THAT(missing, testing::IsEmpty()) << "these have no translation";
}

TEST_F(Spanish, FillsInTheSameValues) {
    const auto values_in = [](std::string_view message) {
        std::string text = fmt::format(fmt::runtime(message), '\1', '\2', '\3', '\4', '\5', '\6');
        std::erase_if(text, [](char c) { return c < '\1' || c > '\6'; });
        return std::multiset(text.begin(), text.end());
    };
    for (const auto& [key, forms] : catalog()) {
        const std::string_view english = key.substr(key.find('\4') + 1);
        for (const std::string_view spanish : forms)
            EXPECT_EQ(values_in(spanish), values_in(english)) << spanish;
    }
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
