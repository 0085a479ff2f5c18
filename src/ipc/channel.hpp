#pragma once

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <memory>
#include <string>
#include <string_view>

#include "ipc/byte_stream.hpp"
#include "net/message_queue.hpp"
#include "net/transport.hpp"

namespace serpiente {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

using HttpRequest = http::request<http::empty_body>;

/// Where a site's WebSockets are opened.
inline constexpr std::string_view rooms_path = "/rooms";

/// Either end of a WebSocket. It belongs to the thread of its stream's loop, and its operations
/// keep it alive until it has ended.
class Channel : public Peer, public std::enable_shared_from_this<Channel> {
public:
    Channel(ByteStream stream, std::size_t max_incoming_bytes);

    /// A server begins with the first of these, and a client with the second.
    void accept(const HttpRequest& request);
    void ask_to_open(const WebAddress& site);

    void send(std::string_view message) override;
    void close() override;

    /// Closes it without a goodbye, and drops what has not been sent.
    void abort(const std::string& failure);

protected:
    // The loop calls these, and never from within one of the functions above.

    virtual void on_open() = 0;
    virtual void on_message(std::string_view message) = 0;
    /// This is the last call, and comes even if it never opened. After a goodbye there is no
    /// failure.
    virtual void on_end(const std::string& failure) = 0;

private:
    Completion then(void (Channel::*next)(error_code));
    void after_handshake(error_code error);
    void read_next();
    void after_read(error_code error);
    void write_next();
    void after_write(error_code error);
    void after_goodbye(error_code error);
    void end(error_code error);

    websocket::stream<ByteStream, /*deflateSupported=*/false> socket_;
    websocket::response_type answer_;  // To a client's handshake.
    boost::beast::flat_buffer incoming_;
    MessageQueue waiting_;
    std::string outgoing_;
    Alarm close_alarm_;
    std::string failure_;
    bool writing_ = false;
    bool closing_ = false;  // Nothing more is queued or delivered.
    bool aborted_ = false;
};

}  // namespace serpiente
