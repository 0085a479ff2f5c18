#ifdef SERPIENTE_TLS

#include "ipc/tls_session.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

namespace serpiente {
namespace {

constexpr std::size_t max_record_bytes = SSL3_RT_MAX_PLAIN_LENGTH;

/// Puts OpenSSL's error codes into words.
// NOLINTNEXTLINE(*-virtual-class-destructor): Boost's categories are never deleted.
class TlsErrors final : public boost::system::error_category {
public:
    [[nodiscard]] const char* name() const noexcept override { return "tls"; }

    [[nodiscard]] std::string message(int code) const override {
        const char* reason = openssl().ERR_reason_error_string(static_cast<unsigned>(code));
        return reason != nullptr ? reason : "TLS failed";
    }
};

/// Why a call has failed, given what SSL_get_error says of it, and errno.
error_code tls_failure(int outcome, int system_code) {
    static const TlsErrors category;
    if (outcome == SSL_ERROR_ZERO_RETURN) return asio::error::eof;
    if (const auto code = openssl().ERR_get_error()) return {static_cast<int>(code), category};
    // With no code at all, the server has hung up without a goodbye.
    return {system_code != 0 ? system_code : ECONNRESET, boost::system::system_category()};
}

/// What all sessions share: the authorities that the system trusts, which are slow to read.
SSL_CTX* tls_context() {
    static SSL_CTX* const context = [] {
        SSL_CTX* made = openssl().SSL_CTX_new(openssl().TLS_client_method());
        if (made != nullptr) openssl().SSL_CTX_set_default_verify_paths(made);
        return made;
    }();
    return context;
}

/// Has the handshake fail unless the certificate is for `host`, which is a name or an IP address.
bool expect_host(SSL* ssl, std::string host) {
    const OpenSsl& library = openssl();
    library.SSL_set_verify(ssl, SSL_VERIFY_PEER, nullptr);
    X509_VERIFY_PARAM* checks = library.SSL_get0_param(ssl);
    if (library.X509_VERIFY_PARAM_set1_ip_asc(checks, host.c_str()) == 1) return true;
    // A server with several names needs to be told which is wanted.
    library.SSL_ctrl(ssl, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, host.data());
    return !host.empty() && library.X509_VERIFY_PARAM_set1_host(checks, host.c_str(), 0) == 1;
}

}  // namespace

TlsSession::TlsSession(ByteStream::Socket& socket, const std::string& host)
    : socket_(&socket), ssl_(openssl().SSL_new(tls_context()), openssl().SSL_free) {
    socket.non_blocking(true);
    if (!ssl_ || openssl().SSL_set_fd(ssl_.get(), socket.native_handle()) != 1 ||
        !expect_host(ssl_.get(), host))
        throw boost::system::system_error(tls_failure(SSL_ERROR_SSL, EINVAL));
}

void TlsSession::shake_hands(Completion done) {
    attempt([this](std::size_t&) { return openssl().SSL_connect(ssl_.get()); }, std::move(done));
}

void TlsSession::read_some(asio::mutable_buffer room, Completion done) {
    if (room.size() == 0) return finish(std::move(done), {}, 0);
    const auto read = [this, room](std::size_t& bytes) {
        return openssl().SSL_read_ex(ssl_.get(), room.data(), room.size(), &bytes);
    };
    attempt(read, std::move(done));
}

void TlsSession::write_some(std::span<const asio::const_buffer> pieces, Completion done) {
    // The pieces are joined, so that they go as one record.
    outgoing_.resize(std::min(asio::buffer_size(pieces), max_record_bytes));
    asio::buffer_copy(asio::buffer(outgoing_), pieces);
    if (outgoing_.empty()) return finish(std::move(done), {}, 0);
    const auto write = [this](std::size_t& bytes) {
        return openssl().SSL_write_ex(ssl_.get(), outgoing_.data(), outgoing_.size(), &bytes);
    };
    attempt(write, std::move(done));
}

void TlsSession::attempt(Call call, Completion done) {
    openssl().ERR_clear_error();
    errno = 0;
    std::size_t bytes = 0;
    const int result = call(bytes);
    const int system_code = errno;
    if (result == 1) return finish(std::move(done), {}, bytes);

    const int outcome = openssl().SSL_get_error(ssl_.get(), result);
    if (outcome != SSL_ERROR_WANT_READ && outcome != SSL_ERROR_WANT_WRITE)
        return finish(std::move(done), tls_failure(outcome, system_code), 0);

    auto try_again = [session = weak_from_this(), call = std::move(call), done = std::move(done)](
                         error_code error, std::size_t) mutable {
        const auto alive = session.lock();
        if (!alive) return done(asio::error::operation_aborted);
        if (error) return done(error);
        alive->attempt(std::move(call), std::move(done));
    };
    using Socket = ByteStream::Socket;
    socket_->async_wait(outcome == SSL_ERROR_WANT_READ ? Socket::wait_read : Socket::wait_write,
                        Completion(std::move(try_again)));
}

/// Beast expects a handler to be called from the loop, and never by the call that was given it.
void TlsSession::finish(Completion done, error_code error, std::size_t bytes) {
    run_soon(socket_->get_executor().context(),
             [call = std::make_shared<Completion>(std::move(done)), error, bytes] {
                 (*call)(error, bytes);
             });
}

}  // namespace serpiente

#endif
