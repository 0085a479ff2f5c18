#include "ipc/byte_stream.hpp"

#include "core/error.hpp"

#ifdef SERPIENTE_TLS
#include "ipc/openssl.hpp"
#include "ipc/tls_session.hpp"
#endif

namespace serpiente {

struct ByteStream::Layers {
    Socket socket;
#ifdef SERPIENTE_TLS
    std::shared_ptr<TlsSession> tls;
#endif
};

ByteStream::ByteStream(Socket socket) : layers_(new Layers{std::move(socket)}) {}
ByteStream::ByteStream(asio::io_context& loop) : ByteStream(Socket(loop.get_executor())) {}
ByteStream::ByteStream(ByteStream&& other) noexcept = default;
ByteStream::~ByteStream() = default;

ByteStream::Socket& ByteStream::socket() { return layers_->socket; }

ByteStream::executor_type ByteStream::get_executor() noexcept { return socket().get_executor(); }

void ByteStream::close() {
#ifdef SERPIENTE_TLS
    layers_->tls.reset();
#endif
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
    if (layers_->tls) return layers_->tls->read_some(room, std::move(done));
#endif
    socket().async_read_some(room, std::move(done));
}

void ByteStream::write_some(const Pieces& pieces, Completion done) {
#ifdef SERPIENTE_TLS
    if (layers_->tls) return layers_->tls->write_some(pieces, std::move(done));
#endif
    socket().async_write_some(pieces, std::move(done));
}

#ifdef SERPIENTE_TLS

void check_tls_is_available(const WebAddress& address) {
    if (address.secure) openssl();
}

void ByteStream::begin_tls(const std::string& host, Completion done) {
    layers_->tls = std::make_shared<TlsSession>(socket(), host);
    layers_->tls->shake_hands(std::move(done));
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
