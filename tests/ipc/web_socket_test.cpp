#include "ipc/web_socket.hpp"

#include <gmock/gmock.h>

#include <atomic>

#include "ipc/loopback.hpp"

namespace serpiente {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Messages = std::vector<std::string>;

/// Returns once it has opened or failed.
std::unique_ptr<Connection> connect_to(const std::string& site) {
    auto connection = open_web_socket(parse_web_address(site), [] {});
    EXPECT_TRUE(eventually([&] { return connection->state() != Connection::State::opening; }));
    return connection;
}

std::string next_message(Connection& connection) {
    std::optional<std::string> message;
    eventually([&] { return (message = connection.receive()).has_value(); });
    return message.value_or("(none)");
}

Messages messages_until_closed(Connection& connection) {
    Messages messages;
    EXPECT_TRUE(eventually([&] {
        while (const auto message = connection.receive()) messages.push_back(*message);
        return connection.state() == Connection::State::closed;
    }));
    return messages;
}

class WebSocketTest : public testing::Test, protected RunningServer {
protected:
    std::unique_ptr<Connection> client = connect_to(server.address());
};

TEST_F(WebSocketTest, MessagesArriveWholeAndInOrder) {
    const Messages messages{"one", "", "ñ", std::string(max_client_message_bytes, 'a')};
    for (const auto& message : messages) client->send(message);
    for (const auto& message : messages) EXPECT_EQ(next_message(*client), message);
    client->send("send " + std::to_string(max_host_message_bytes));
    EXPECT_EQ(next_message(*client).size(), max_host_message_bytes);
}

TEST_F(WebSocketTest, WakesForEachChangeAndMessage) {
    std::atomic<int> wakes = 0;
    const auto woken = open_web_socket(parse_web_address(server.address()), [&] { ++wakes; });
    ASSERT_TRUE(eventually([&] { return wakes == 1; }));
    woken->send("close");
    ASSERT_TRUE(eventually([&] { return wakes == 3; }));
    EXPECT_EQ(woken->state(), Connection::State::open);
    EXPECT_EQ(woken->receive(), "last");
    EXPECT_EQ(woken->state(), Connection::State::closed);
}

TEST_F(WebSocketTest, TheHostClosesAfterWhatItHasSent) {
    client->send("close");
    client->send("unheard");
    EXPECT_THAT(messages_until_closed(*client), ElementsAre("last"));
    EXPECT_EQ(client->failure(), "");
    ASSERT_TRUE(service.hears("closed"));
    EXPECT_THAT(service.log(), ElementsAre("open", "close", "closed"));
}

TEST_F(WebSocketTest, TheClientClosesAfterWhatItHasSent) {
    client->send("one");
    client->send("two");
    client.reset();
    ASSERT_TRUE(service.hears("closed"));
    EXPECT_THAT(service.log(), ElementsAre("open", "one", "two", "closed"));
}

TEST_F(WebSocketTest, ALongMessageFromTheClientEndsIt) {
    client->send(std::string(max_client_message_bytes + 1, 'a'));
    ASSERT_TRUE(service.hears("closed"));
    EXPECT_THAT(service.log(), ElementsAre("open", "closed"));
}

TEST_F(WebSocketTest, ALongMessageFromTheHostEndsIt) {
    client->send("send " + std::to_string(max_host_message_bytes + 1));
    EXPECT_THAT(messages_until_closed(*client), ElementsAre());
    EXPECT_EQ(client->failure(), "a message was too long");
}

TEST_F(WebSocketTest, TooManyUnreadMessagesEndIt) {
    for (int i = 0; i < 5; ++i) client->send("send " + std::to_string(max_waiting_bytes / 4));
    ASSERT_TRUE(eventually([&] { return !client->failure().empty(); }));
    EXPECT_LE(messages_until_closed(*client).size(), 4U);
}

TEST_F(WebSocketTest, AnExceptionClosesOnlyItsPeer) {
    const auto other = connect_to(server.address());
    other->send("throw");
    EXPECT_THAT(messages_until_closed(*other), ElementsAre());
    client->send("still here");
    EXPECT_EQ(next_message(*client), "still here");
}

TEST_F(WebSocketTest, TheServiceAdvancesAtEachDeadline) {
    for (int i = 0; i < 2; ++i) {
        client->send("later");
        EXPECT_EQ(next_message(*client), "due");
    }
}

TEST_F(WebSocketTest, TheLastWordsOfAStoppingHostArrive) {
    ASSERT_TRUE(service.hears("open"));
    stop();
    EXPECT_THAT(messages_until_closed(*client), ElementsAre("stopping"));
    EXPECT_THAT(service.log(), ElementsAre("open", "stop", "closed"));
}

TEST_F(WebSocketTest, AFailureToOpenIsExplained) {
    EXPECT_EQ(connect_to(server.address() + "/blog")->failure(),
              "not a Serpiente server: HTTP 404");
    EXPECT_THAT(connect_to("https://127.0.0.1:" + std::to_string(port()))->failure(),
                HasSubstr("cannot connect to 127.0.0.1"));
    stop();
    EXPECT_THAT(connect_to(server.address())->failure(), HasSubstr("refused"));
}

TEST(WebSocketOpening, MayBeGivenUpAtAnyMoment) {
    EchoService service;
    const WebServer never_run({"127.0.0.1", 0}, {}, service);
    for (int i = 0; i < 20; ++i) {
        const auto connection = open_web_socket(parse_web_address(never_run.address()), [] {});
        connection->send("dropped");
        std::this_thread::sleep_for(i * 50us);
        EXPECT_EQ(connection->state(), Connection::State::opening);
    }
}

TEST(WebServerStop, FollowsAnExceptionAtTheDeadline) {
    EchoService service;
    WebServer server({"127.0.0.1", 0}, {}, service);
    std::thread running([&] { EXPECT_THROW(server.run(), std::runtime_error); });
    const auto client = connect_to(server.address());
    client->send("throw later");
    running.join();
    EXPECT_THAT(service.log(), ElementsAre("open", "throw later", "stop", "closed"));
}

}  // namespace
}  // namespace serpiente
