#include "ipc/web_server.hpp"

#include <gmock/gmock.h>

#include "ipc/http_client.hpp"
#include "ipc/loopback.hpp"
#include "support/errors.hpp"

namespace serpiente {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class WebServerTest : public testing::Test, protected RunningServer {
protected:
    std::string ask(const std::string& line, const std::string& rest = "\r\n") {
        const RawClient client(port());
        client.write(line + " HTTP/1.1\r\nHost: here\r\n" + rest);
        return client.read();
    }
};

TEST_F(WebServerTest, ServesTheSite) {
    EXPECT_THAT(ask("GET /?room=ABCD"),
                AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("Content-Type: text/html"),
                      HasSubstr("nosniff"), HasSubstr("no-cache"), EndsWith("\r\n\r\n<p>Hi")));
    EXPECT_TRUE(ask("GET /serpiente.wasm").ends_with("\r\n\r\n" + wasm));
    EXPECT_THAT(ask("HEAD /serpiente.wasm"),
                AllOf(HasSubstr("application/wasm"), HasSubstr("Content-Length: 8000000"),
                      EndsWith("\r\n\r\n")));
    EXPECT_EQ(HttpClient(parse_web_address(server.address())).request("/", "", 60s).text, "<p>Hi");
}

TEST_F(WebServerTest, DoesNotSendAFileThatTheBrowserHas) {
    const std::string reply = ask("GET /");
    const std::size_t start = reply.find('"');
    const std::string tag = reply.substr(start, reply.find('\r', start) - start);
    const std::string known = "If-None-Match: \"old\", W/" + tag + "\r\n\r\n";
    EXPECT_THAT(ask("GET /", known), AllOf(StartsWith("HTTP/1.1 304"), EndsWith("\r\n\r\n")));
    EXPECT_THAT(ask("HEAD /serpiente.wasm", known), StartsWith("HTTP/1.1 200"));
}

TEST_F(WebServerTest, NoOtherPathLeadsAnywhere) {
    for (const std::string path : {"/../index.html", "/%2e%2e/index.html", "//index.html", "*",
                                   "/..\\index.html", "/index.html%00", "index.html", "/rooms"})
        EXPECT_THAT(ask("GET " + path), StartsWith("HTTP/1.1 404")) << path;
}

TEST_F(WebServerTest, RefusesOtherRequests) {
    const std::string body = "Content-Length: 2\r\n\r\nhi";
    EXPECT_THAT(ask("POST /", body), AllOf(StartsWith("HTTP/1.1 405"), HasSubstr("Allow: GET")));
    EXPECT_THAT(ask("GET /", body), StartsWith("HTTP/1.1 400"));
    EXPECT_THAT(ask("GET /", "Transfer-Encoding: chunked\r\n\r\n"), StartsWith("HTTP/1.1 400"));
    EXPECT_THAT(ask("\1\2\3"), StartsWith("HTTP/1.1 400"));
    const auto padded = [](std::size_t size) {
        return "A: " + std::string(size, 'a') + "\r\n\r\n";
    };
    EXPECT_THAT(ask("GET /", padded(WebServer::max_request_header_bytes - 100)),
                StartsWith("HTTP/1.1 200"));
    EXPECT_THAT(ask("GET /", padded(WebServer::max_request_header_bytes)),
                StartsWith("HTTP/1.1 431"));
}

TEST_F(WebServerTest, APortInUseIsNamed) {
    EXPECT_THAT(error_from([&] { const WebServer second({"localhost", port()}, {}, service); }),
                AllOf(HasSubstr("localhost:" + std::to_string(port())), HasSubstr("in use")));
}

TEST_F(WebServerTest, SpeaksPlainTextFrames) {
    const RawClient client(port());
    EXPECT_THAT(client.upgrade(), AllOf(StartsWith("HTTP/1.1 101"), Not(HasSubstr("deflate"))));
    client.write_frame("hi");
    EXPECT_EQ(client.read("hi"), "\x81\x02hi");
    client.write_frame("binary", '\x82');
    EXPECT_EQ(client.read(), "");
    stop();
    EXPECT_THAT(service.log(), ElementsAre("open", "hi", "closed", "stop"));
}

TEST_F(WebServerTest, DropsAPeerThatDoesNotRead) {
    const RawClient client(port());
    ASSERT_THAT(client.upgrade(), StartsWith("HTTP/1.1 101"));
    for (int i = 0; i < 200; ++i) client.write_frame("send 250000");
    EXPECT_TRUE(service.hears("closed"));
}

TEST_F(WebServerTest, StopsThoughNobodyAnswers) {
    const RawClient silent(port());
    const RawClient peer(port());
    ASSERT_THAT(peer.upgrade(), StartsWith("HTTP/1.1 101"));
    ASSERT_TRUE(service.hears("open"));
    stop();
    EXPECT_THAT(service.log(), ElementsAre("open", "stop", "closed"));
    EXPECT_THAT(peer.read(), HasSubstr("stopping\x88"));
}

TEST(WebServerStop, MayComeBeforeRun) {
    EchoService service;
    WebServer server({"localhost", 0}, {}, service);
    EXPECT_THAT(server.address(), testing::MatchesRegex("http://127.0.0.1:[1-9][0-9]*"));
    server.stop();
    server.stop();
    server.run();
    EXPECT_THAT(service.log(), ElementsAre("stop"));
}

}  // namespace
}  // namespace serpiente
