#pragma once

#include <array>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/role.hpp>
#include <memory>
#include <string>

#include "ipc/completion.hpp"
#include "ipc/event_loop.hpp"
#include "ipc/web_address.hpp"

namespace serpiente {

using asio::ip::tcp;

/// Throws Error if the address needs TLS, and this build or this system has none.
void check_tls_is_available(const WebAddress& address);

/// A TCP connection, with or without TLS. Every server and client here reads and writes through
/// this one type, so that Beast's templates are compiled only once.
class ByteStream {
public:
    using executor_type = asio::io_context::executor_type;
    using Socket = asio::basic_stream_socket<tcp, executor_type>;

    explicit ByteStream(Socket socket);
    explicit ByteStream(asio::io_context& loop);
    ByteStream(ByteStream&& other) noexcept;
    ~ByteStream();

    Socket& socket();
    asio::io_context& loop() { return get_executor().context(); }

    /// The operations under way then end with an error.
    void close();

    /// Tells the other side that no more will come.
    void finish_sending();

    void connect(const tcp::endpoint& endpoint, Completion done);

    /// Sends small messages at once, where TCP would wait to gather them.
    void send_without_delay();

    /// The server must show a certificate for `host`, from an authority that the system trusts.
    void begin_tls(const std::string& host, Completion done);

    // Beast asks the rest of a stream.

    executor_type get_executor() noexcept;

    template <typename Buffers, typename Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        asio::mutable_buffer room;
        const auto end = asio::buffer_sequence_end(buffers);
        for (auto at = asio::buffer_sequence_begin(buffers); at != end && room.size() == 0; ++at)
            room = *at;
        read_some(room, Completion(std::forward<Handler>(handler)));
    }

    template <typename Buffers, typename Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        Pieces pieces;
        std::size_t count = 0;
        const auto end = asio::buffer_sequence_end(buffers);
        for (auto at = asio::buffer_sequence_begin(buffers); at != end && count < max_pieces; ++at)
            pieces[count++] = *at;
        write_some(pieces, Completion(std::forward<Handler>(handler)));
    }

    friend void beast_close_socket(ByteStream& stream) { stream.close(); }

    /// A WebSocket has said its own goodbye by now, so TCP and TLS need none.
    template <typename Handler>
    friend void async_teardown(boost::beast::role_type, ByteStream& stream, Handler&& handler) {
        stream.close_and_call(Completion(std::forward<Handler>(handler)));
    }

private:
    static constexpr std::size_t max_pieces = 16;
    using Pieces = std::array<asio::const_buffer, max_pieces>;

    void read_some(asio::mutable_buffer room, Completion done);
    void write_some(const Pieces& pieces, Completion done);
    void close_and_call(Completion done);

    struct Layers;  // They stay in place when the stream moves, since TLS refers to the socket.
    std::unique_ptr<Layers> layers_;
};

}  // namespace serpiente
