#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "formats/text.hpp"
#include "support/sandbox.hpp"

namespace serpiente {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

/// The released commands and their options, written out so that no fault of the program's can
/// shorten the list.
std::map<std::string, std::string> released_options() {
    const std::string display = "--theme --lang --terminal --fullscreen --mute --xray";
    const std::string game = "--rules --maze --size --wrap --speed --seed --foods --growth";
    const std::string snakes = "--players --rivals --strength --autopilot --record";
    return {{"", "--version " + display},
            {"play", fmt::format("{} {} --practice --daily --ghost --original --difficulty {}",
                                 game, snakes, display)},
            {"sim", game + ' ' + snakes},
            {"solve", game + " --games --jobs --json"},
            {"replay", "--json --screenshot --step --gif --from --to --link " + display},
            {"edit", display},
            {"scores", "--json"}};
}

class Usage : public testing::Test {
protected:
    [[nodiscard]] std::string output(const std::string& arguments) const {
        const Outcome outcome = home.run("serpiente " + arguments);
        EXPECT_EQ(outcome.status, 0) << arguments << ": " << outcome.err;
        return outcome.out;
    }

    [[nodiscard]] std::vector<std::string> offers(const std::string& words) const {
        const std::string text = output("--complete " + words);
        std::vector<std::string> found;
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view line = take_line(rest);
            found.emplace_back(line.substr(0, line.find('\t')));
        }
        return found;
    }

    /// One command's part of the man page, without roff's escapes.
    [[nodiscard]] std::string manual_part(const std::string& command) const {
        const std::string page = output(R"(--manual | sed -E 's/\\(f.|&)?//g')");
        const std::size_t start =
            page.find(command.empty() ? ".SH OPTIONS" : ".SS \"serpiente " + command + " [");
        if (start == std::string::npos) return "";
        return page.substr(start, page.find("\n.S", start) - start);
    }

    Sandbox home;
};

TEST_F(Usage, EveryOptionIsInTheHelpTheManPageAndCompletion) {
    for (const auto& [command, options] : released_options()) {
        SCOPED_TRACE(command);
        const std::string help = output(command + " --help");
        const std::string manual = manual_part(command);
        const std::vector<std::string> offered = offers(command);
        for (const std::string_view option : split(options, ' ')) {
            EXPECT_THAT(help, HasSubstr(fmt::format("\n  {} ", option)));
            EXPECT_THAT(manual, testing::ContainsRegex(fmt::format(".TP\n{}[ \n]", option)));
            EXPECT_THAT(offered, Contains(std::string(option)));
        }
    }
}

TEST_F(Usage, EveryCommandIsInTheHelpTheManPageAndCompletion) {
    const std::map<std::string, std::string> commands{
        {"", "play sim arena solve replay edit verify scores backup restore theme maze help"},
        {"maze ", "list show check"},
        {"theme ", "export"}};
    for (const auto& [parent, names] : commands) {
        for (const std::string_view name : split(names, ' ')) {
            EXPECT_THAT(output(parent + "--help"), HasSubstr(fmt::format("\n  {} ", name)));
            EXPECT_THAT(manual_part(parent + std::string(name)), Not(IsEmpty())) << name;
            EXPECT_THAT(offers(parent), Contains(std::string(name)));
        }
    }
}

TEST_F(Usage, HelpHasOneLayoutWithEveryReleaseOfCli11) {
    EXPECT_EQ(output("help maze check"), R"(Find mistakes in mazes
Usage: serpiente maze check [OPTIONS] MAZE...

Positionals:
  MAZE...                       Mazes' names or files

Options:
  -h,--help                     Print this help message and exit
)");
    EXPECT_THAT(output("--help"), HasSubstr("Usage: serpiente [OPTIONS] [COMMAND]\n"));
    EXPECT_THAT(output("maze --help"), HasSubstr("Usage: serpiente maze [OPTIONS] COMMAND\n"));
    EXPECT_THAT(output("edit --help"), HasSubstr("Usage: serpiente edit [OPTIONS] [MAZE]\n"));
}

TEST_F(Usage, EachExampleHasItsOwnLine) {
    EXPECT_THAT(output("--help"), HasSubstr(R"(
  serpiente replay best.replay                  watch it again
  serpiente play --ghost best.replay            race it
)"));
}

TEST_F(Usage, HiddenOptionsStayHidden) {
    EXPECT_THAT(output("solve --help"), Not(HasSubstr("--rivals")));
    EXPECT_THAT(manual_part("solve"), Not(HasSubstr("--rivals")));
    EXPECT_THAT(offers("solve"), Not(Contains("--rivals")));
}

TEST_F(Usage, CompletionOffersValues) {
    EXPECT_THAT(offers("play --rules"),
                ElementsAre("classic", "xsnake", "pure", "conclase", "battlesnake",
                            "battlesnake-royale", "battlesnake-constrictor"));
    EXPECT_THAT(offers("play --original"), ElementsAre("conclase", "xsnake"));
    EXPECT_THAT(offers("play --wrap --record"), ElementsAre(":files"));
    EXPECT_THAT(offers("play --size"), IsEmpty());
    EXPECT_THAT(offers("--theme"), IsSupersetOf({"garden", "contrast"}));
    for (const char* words : {"play --speed 3 --maze", "edit", "maze show"}) {
        EXPECT_THAT(offers(words), IsSupersetOf({"twin-gates", ":files"})) << words;
    }
}

TEST_F(Usage, CompletionTellsAValueFromACommand) {
    EXPECT_THAT(offers("--theme maze"), Contains("play"));
    EXPECT_THAT(offers("help maze"), Contains("show"));
}

}  // namespace
}  // namespace serpiente
