#include "net/protocol.hpp"

#include <gmock/gmock.h>

#include <set>

#include "formats/text.hpp"
#include "net/room_link.hpp"
#include "store/files.hpp"
#include "support/simulated_room.hpp"

namespace serpiente::net {
namespace {

/// The samples hold messages with a NUL between each two.
void expect_samples_to_read_back(const char* name, auto read, auto write) {
    const std::string text =
        read_file(Path(SERPIENTE_SOURCE) / "tests/golden/samples/online" / name, 1 << 20);
    const auto messages = split(text, '\0');
    EXPECT_GT(messages.size(), 10U);
    for (const std::string_view message : messages) EXPECT_EQ(write(read(message)), message);
}

TEST(Protocol, TheFirstVersionsMessagesStillReadAndWriteTheSame) {
    expect_samples_to_read_back("client-1.messages", read_client_message, write_client_message);
    expect_samples_to_read_back("host-1.messages", read_host_message, write_host_message);
}

TEST(Protocol, NamesStayText) {
    const auto message =
        read_client_message("profile\t\x1b[2J\n<b>" + std::string(99, 'x') + "\tsky\tplain\t1");
    EXPECT_EQ(std::get<Profile>(message).name, "?[2J?<b>" + std::string(12, 'x'));
    EXPECT_EQ(write_client_message(Profile{"a\tb"}), "profile\ta b\tusual\tusual\t1");
}

TEST(Protocol, AnythingOutOfRangeIsRefused) {
    for (const char* text : {"", "dance", "ready", "ready\t2", "ping\t-1", "turn\t1\t2\t1\tU",
                             "turn\t1\t0\t0\tU", "profile\ta\tplaid\tusual\t1", "hello\t1\t../x"})
        EXPECT_THROW(read_client_message(text), Error) << text;
    for (const char* text :
         {"welcome\t0", "roster\t0\t0\t0", "roster\t0\t0\t99", "steps\t.\t64\t1\t1"})
        EXPECT_THROW(read_host_message(text), Error) << text;

    RoomChoices huge = SimulatedRoom::open_field();
    huge.arena.rows.assign(81, std::string(80, '.'));
    EXPECT_THROW(read_client_message(write_client_message(huge)), Error);
}

TEST(RoomLink, IsReadAsPeopleTypeIt) {
    const RoomLink wanted{"http://10.0.0.2:7373", "k7mq-x3vd"};
    for (const char* text : {"http://10.0.0.2:7373/#k7mq-x3vd", " 10.0.0.2:7373#K7MQ-X3VD\n",
                             "HTTP://10.0.0.2:7373/index.html#k7mq-x3vd"})
        EXPECT_EQ(parse_room_link(text), wanted) << text;
    EXPECT_EQ(parse_room_link("https://a.test/snake/#game")->text(), "https://a.test/snake/#game");
}

TEST(RoomLink, OtherLinksAreNotRooms) {
    for (const char* text : {"http://a.test/", "#room", "http://a.test/#g1-5-abc",
                             "http://a.test/#m", "file:///etc/#room", "javascript://x/#room",
                             "http://a b/#room", "http://a.test/#two words"})
        EXPECT_FALSE(parse_room_link(text)) << text;
}

TEST(RoomLink, MadeUpNamesAreValidAndNeverRepeat) {
    std::set<std::string> names;
    for (int i = 0; i < 1000; ++i) names.insert(made_up_name());
    EXPECT_EQ(names.size(), 1000U);
    EXPECT_TRUE(std::ranges::all_of(names, is_room_name));
}

}  // namespace
}  // namespace serpiente::net
