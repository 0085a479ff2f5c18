#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "ipc/byte_stream.hpp"
#include "ipc/openssl.hpp"

namespace serpiente {

/// The client's side of TLS, on a connected socket that must outlive it. One read and one write may
/// be under way at once. Close the socket when destroying the session, and they end with an error.
/// OpenSSL writes to the socket itself, so the program must ignore SIGPIPE.
class TlsSession : public std::enable_shared_from_this<TlsSession> {
public:
    /// The server must show a certificate for `host`, from an authority that the system trusts.
    TlsSession(ByteStream::Socket& socket, const std::string& host);

    void shake_hands(Completion done);
    void read_some(asio::mutable_buffer room, Completion done);
    void write_some(std::span<const asio::const_buffer> pieces, Completion done);

private:
    /// A call to OpenSSL, which returns 1 on success and counts the bytes that it has moved.
    using Call = std::function<int(std::size_t& bytes)>;

    /// Makes the call, and again whenever the socket is ready, until it succeeds or fails.
    void attempt(Call call, Completion done);
    void finish(Completion done, error_code error, std::size_t bytes);

    ByteStream::Socket* socket_;
    std::unique_ptr<SSL, void (*)(SSL*)> ssl_;
    std::string outgoing_;
};

}  // namespace serpiente
