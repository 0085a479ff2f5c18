#include "ipc/web_server.hpp"

#include <boost/asio/ip/v6_only.hpp>

#include "core/error.hpp"
#include "formats/text.hpp"
#include "ipc/http_exchange.hpp"
#include "ipc/service_runner.hpp"

namespace serpiente {
namespace {

std::string host_and_port(const std::string& host, std::uint16_t port) {
    const bool is_v6 = host.find(':') != std::string::npos;
    return (is_v6 ? '[' + host + ']' : host) + ':' + std::to_string(port);
}

/// A server that listens for IPv6 sees an IPv4 address as `::ffff:127.0.0.1`.
asio::ip::address plain_address(const asio::ip::address& address) {
    if (address.is_v4() || !address.to_v6().is_v4_mapped()) return address;
    return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

}  // namespace

class WebServer::Listener {
public:
    Listener(const ListenAddress& address, SiteFiles files, Service& service)
        : site_(std::move(files)), runner_(loop_, service) {
        constexpr std::size_t other_files = 256;
        allow_open_files(max_connections + other_files);
        try {
            const std::string host = address.host == "localhost" ? "127.0.0.1" : address.host;
            listen({asio::ip::make_address(host), address.port});
        } catch (const boost::system::system_error& error) {
            throw Error("cannot listen on " + printable(host_and_port(address.host, address.port)) +
                        ": " + error.code().message());
        }
    }

    [[nodiscard]] std::string address() const {
        const std::string host = endpoint_.address().is_unspecified()
                                     ? local_network_address().value_or("127.0.0.1")
                                     : endpoint_.address().to_string();
        return "http://" + host_and_port(host, endpoint_.port());
    }

    void run() {
        accept_next();
        runner_.watch_deadline();
        loop_.run();
        acceptor_.close();
        runner_.rethrow_failure();
    }

    void stop() {
        run_soon(loop_, [this] { runner_.stop(); });
    }

private:
    void listen(const tcp::endpoint& wanted) {
        acceptor_.open(wanted.protocol());
#ifdef _WIN32
        // Here SO_REUSEADDR would let a second server take the same port.
        const BOOL on = TRUE;
        setsockopt(acceptor_.native_handle(), SOL_SOCKET, SO_EXCLUSIVEADDRUSE,
                   reinterpret_cast<const char*>(&on), sizeof on);
#else
        // This lets a server start again at once, while its old connections fade.
        acceptor_.set_option(tcp::acceptor::reuse_address(true));
#endif
        if (wanted.address().is_v6()) acceptor_.set_option(asio::ip::v6_only(false));
        acceptor_.bind(wanted);
        acceptor_.listen();
        endpoint_ = acceptor_.local_endpoint();
    }

    void accept_next() {
        acceptor_.async_accept(newcomer_, newcomer_endpoint_, [this](error_code error) {
            // With no file descriptor left, trying again at once would only fail again.
            if (error) return pause_.set(100ms, [this] { accept_next(); });
            welcome(ByteStream(std::move(newcomer_)), plain_address(newcomer_endpoint_.address()));
            accept_next();
        });
    }

    void welcome(ByteStream stream, const asio::ip::address& from) {
        Admissions::Ticket ticket = admissions_.admit(from.to_string(), from.is_loopback());
        if (!ticket) return;
        std::make_shared<HttpExchange>(std::move(stream), std::move(ticket), site_,
                                       std::bind_front(&ServiceRunner::add_peer, &runner_))
            ->start();
    }

    // The loop owns the connections, and they refer to the two members before it.
    Site site_;
    Admissions admissions_;
    asio::io_context loop_{1};
    ServiceRunner runner_;
    asio::basic_socket_acceptor<tcp, ByteStream::executor_type> acceptor_{loop_};
    tcp::endpoint endpoint_;
    ByteStream::Socket newcomer_{loop_};
    tcp::endpoint newcomer_endpoint_;
    Alarm pause_{loop_};
};

WebServer::WebServer(const ListenAddress& address, SiteFiles files, Service& service)
    : listener_(std::make_unique<Listener>(address, std::move(files), service)) {}

WebServer::~WebServer() = default;

std::string WebServer::address() const { return listener_->address(); }
void WebServer::run() { listener_->run(); }
void WebServer::stop() { listener_->stop(); }

}  // namespace serpiente
