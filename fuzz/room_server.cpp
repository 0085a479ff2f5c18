// Whatever clients send, the host goes on, and all that it says can be read. An input is messages
// with a NUL between each two, and a `hello` begins a new connection.

#include "net/host/room_server.hpp"

#include <deque>

#include "formats/text.hpp"
#include "fuzz.hpp"

namespace serpiente {
namespace {

struct CheckedPeer : Peer {
    void send(std::string_view message) override {
        require(message.size() <= max_host_message_bytes, "a message is within the limit");
        require(unless_refused([&] { return net::read_host_message(message); }).has_value(),
                "a client can read the message");
    }
    void close() override { is_closed = true; }

    bool is_closed = false;
};

}  // namespace
}  // namespace serpiente

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace serpiente;
    std::deque<CheckedPeer> peers;
    net::RoomServer server({[] { return "2026-12-25T10:30:00Z"; }, [] { return 1; }});
    TimePoint now{1h};
    for (const std::string_view message : split(as_text(data, size), '\0')) {
        if (peers.empty() || message.starts_with("hello"))
            server.on_open(peers.emplace_back(), now);
        if (!peers.back().is_closed) server.on_message(peers.back(), message, now);
        server.advance(now += 400ms);
    }
    for (CheckedPeer& peer : peers) server.on_close(peer, now);
    server.advance(now + 1h);
    return 0;
}
