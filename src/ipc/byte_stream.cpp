#include "ipc/byte_stream.hpp"

#ifdef SERPIENTE_TLS
#include <boost/asio/ssl.hpp>
#endif

#include "core/error.hpp"

namespace serpiente {

struct ByteStream::Layers {
    Socket socket;
#ifdef SERPIENTE_TLS
    std::unique_ptr<asio::ssl::stream<Socket&>> tls;
#endif
};

ByteStream::ByteStream(Socket socket) : layers_(new Layers{std::move(socket)}) {}
ByteStream::ByteStream(asio::io_context& loop) : ByteStream(Socket(loop.get_executor())) {}
ByteStream::ByteStream(ByteStream&& other) noexcept = default;
ByteStream::~ByteStream() = default;

ByteStream::Socket& ByteStream::socket() { return layers_->socket; }

ByteStream::executor_type ByteStream::get_executor() noexcept { return socket().get_executor(); }

void ByteStream::close() {
    error_code ignored;
    socket().close(ignored);  // NOLINT(bugprone-unused-return-value)
}

void ByteStream::finish_sending() {
    error_code ignored;
    socket().shutdown(Socket::shutdown_send, ignored);  // NOLINT(bugprone-unused-return-value)
}

void ByteStream::close_and_call(Completion done) {
    close();
    run_soon(loop(), [call = std::make_shared<Completion>(std::move(done))] { (*call)({}); });
}

void ByteStream::connect(const tcp::endpoint& endpoint, Completion done) {
    close();
    socket().async_connect(endpoint, std::move(done));
}

void ByteStream::send_without_delay() {
    error_code ignored;
    const tcp::no_delay option(true);
    socket().set_option(option, ignored);  // NOLINT(bugprone-unused-return-value)
}

void ByteStream::read_some(asio::mutable_buffer room, Completion done) {
#ifdef SERPIENTE_TLS
    if (layers_->tls) return layers_->tls->async_read_some(room, std::move(done));
#endif
    socket().async_read_some(room, std::move(done));
}

void ByteStream::write_some(const Pieces& pieces, Completion done) {
#ifdef SERPIENTE_TLS
    if (layers_->tls) return layers_->tls->async_write_some(pieces, std::move(done));
#endif
    socket().async_write_some(pieces, std::move(done));
}

#ifdef SERPIENTE_TLS

void check_tls_is_available(const WebAddress& /*address*/) {}

void ByteStream::begin_tls(const std::string& host, Completion done) {
    static asio::ssl::context context = [] {
        asio::ssl::context made(asio::ssl::context::tls_client);
        made.set_default_verify_paths();
        return made;
    }();
    layers_->tls = std::make_unique<asio::ssl::stream<Socket&>>(socket(), context);
    auto& tls = *layers_->tls;
    tls.set_verify_mode(asio::ssl::verify_peer);
    tls.set_verify_callback(asio::ssl::host_name_verification(host));
    SSL_set_tlsext_host_name(tls.native_handle(), host.c_str());
    tls.async_handshake(asio::ssl::stream_base::client, std::move(done));
}

#else

void check_tls_is_available(const WebAddress& address) {
    if (address.secure)
        throw Error("this build cannot use https://; give the server's http:// address");
}

void ByteStream::begin_tls(const std::string& /*host*/, Completion /*done*/) {
    check_tls_is_available({.secure = true});
}

#endif

}  // namespace serpiente
