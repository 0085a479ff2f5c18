// Whatever a host sends, a client goes on or leaves, and any recording that it makes verifies. An
// input is messages with a NUL between each two.

#include "net/client/room_client.hpp"

#include <utility>

#include "formats/text.hpp"
#include "fuzz.hpp"
#include "play/playback.hpp"

namespace serpiente {
namespace {

struct ScriptedConnection : Connection {
    explicit ScriptedConnection(std::optional<std::string>& message) : next(&message) {}

    [[nodiscard]] State state() const override { return State::open; }
    void send(std::string_view) override {}
    std::optional<std::string> receive() override { return std::exchange(*next, std::nullopt); }

    std::optional<std::string>* next;
};

}  // namespace
}  // namespace serpiente

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace serpiente;
    std::optional<std::string> next;
    TimePoint now{1h};
    net::RoomClient client([&] { return std::make_unique<ScriptedConnection>(next); },
                           {.room = "room", .choices = {.arena = {.rows = {"."}}}}, {}, now);
    for (const std::string_view message : split(as_text(data, size), '\0')) {
        next = message;
        client.advance(now += 100ms);
        client.steer(0, all_directions.at(message.size() % all_directions.size()), now);
        require(client.ending() || client.deadline(),
                "a client in a room has something to wait for");
    }
    unless_refused([&] { return client.choices().plan(2); });
    if (client.round() == nullptr) return 0;
    for (const std::string& text : client.round()->recordings()) {
        require(unless_refused([&] { return play_through(parse_recording(text, "")); }).has_value(),
                "the recording verifies");
    }
    return 0;
}
