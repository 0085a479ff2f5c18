#include "bots/bot_spec.hpp"

#include <gmock/gmock.h>

#include "core/error.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

TEST(BotSpec, ACommandIsSplitAtBlanksOutsideQuotes) {
    EXPECT_THAT(parse_bot_spec(R"( run 'a b'  "c \"d\" \e"f g\ h '' $HOME *;>x )").words,
                ElementsAre("run", "a b", R"(c "d" \ef)", "g h", "", "$HOME", "*;>x"));
    EXPECT_THROW(parse_bot_spec("run 'a"), Error);
    EXPECT_THROW(parse_bot_spec(" "), Error);
    EXPECT_THROW(parse_bot_spec("name="), Error);
}

TEST(BotSpec, OnlyAFirstWordWithAnEqualsSignIsAName) {
    for (const auto& [argument, name] : std::vector<std::pair<std::string, std::string>>{
             {"hard", "hard"},
             {"boss=hard", "boss"},
             {"./mine --depth=3", "mine"},
             {"python3.11 -u bots/v2.py", "v2.py"},
             {"ñ=./a=b", "ñ"},
             {"\x1b[2J=easy", "?[2J"},
             {"http://localhost:8000/v2/?a=b", "localhost:8000/v2"}}) {
        EXPECT_EQ(parse_bot_spec(argument).name, name);
    }
    EXPECT_EQ(parse_bot_spec("boss=hard").kind, BotSpec::Kind::built_in);
    EXPECT_EQ(parse_bot_spec("./hard").kind, BotSpec::Kind::command);
}

TEST(BotSpec, NamesThatRepeatAreNumbered) {
    const auto specs = parse_bot_specs(std::vector<std::string>{"hard", "hard-2=easy", "hard"});
    EXPECT_EQ(specs[2].name, "hard-3");
    EXPECT_EQ(parse_bot_specs(std::vector<std::string>{"v1/a.py", "v2/a.py"})[0].name, "v1/a.py");
}

TEST(WebAddress, IsTakenApart) {
    EXPECT_THAT(parse_web_address("http://localhost"),
                FieldsAre(false, "localhost", "localhost", "80", "", ""));
    EXPECT_THAT(parse_web_address("HTTPS://[::1]:8/a/b/?c=d#e"),
                FieldsAre(true, "[::1]:8", "::1", "8", "/a/b", "?c=d"));
    for (const char* bad : {"http://", "http://:80", "http://a:b", "http://a:70000",
                            "http://a:", "http://u@a", "http://a/\r\nX: y"})
        EXPECT_THROW(parse_web_address(bad), Error) << bad;
}

}  // namespace
}  // namespace serpiente
