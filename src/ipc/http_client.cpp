#include "ipc/http_client.hpp"

#include <algorithm>
#include <atomic>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <optional>
#include <vector>
#ifdef SERPIENTE_TLS
#include <boost/asio/ssl.hpp>
#endif

#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using boost::system::system_error;
using std::chrono::milliseconds;

/// Each part of an exchange throws system_error if it fails, or has not finished by the deadline.
class HttpClient::Connection {
public:
    explicit Connection(WebAddress address) : address_(std::move(address)) {
#ifndef SERPIENTE_TLS
        if (address_.secure)
            throw Error("this build cannot use https://; give the server's http:// address");
#endif
        error_code error;
        for (const auto& found : tcp::resolver(io_).resolve(address_.host, address_.port, error))
            endpoints_.push_back(found.endpoint());
        if (endpoints_.empty())
            throw Error("cannot find the host " + in_quotes(address_.host) + ": " +
                        error.message());
        // Most small servers listen only for IPv4, and Windows takes seconds to refuse the other.
        std::ranges::stable_partition(endpoints_,
                                      [](const auto& one) { return one.address().is_v4(); });
    }

    HttpReply request(std::string_view path, const std::string& json, milliseconds timeout) {
        started_ = Deadline::clock::now();
        timeout_ = timeout;
        return exchange(path, json);
    }

    void limit_requests_to(milliseconds timeout) { longest_timeout_ = timeout; }

private:
    [[nodiscard]] Deadline deadline() const {
        return started_ + std::min(timeout_, longest_timeout_.load());
    }

    HttpReply exchange(std::string_view path, const std::string& json) {
        using enum HttpReply::Outcome;
        const bool was_open = socket_.is_open();
        try {
            if (!was_open) connect();
            write_request(path, json);
            return read_reply();
        } catch (const system_error& failure) {
            close();
            const error_code error = failure.code();
            if (error == asio::error::operation_aborted) return {late};
            if (error == http::error::body_limit || error == http::error::header_limit ||
                error == http::error::buffer_overflow)
                return {too_large};
            if (was_open) return exchange(path, json);  // The server may have closed it.
            const bool is_bad_http =
                error.category() == error_code(http::error::bad_status).category();
            return {is_bad_http ? malformed : unreachable, 0, error.message()};
        }
    }

    /// Notes how an operation ended.
    struct Handler {
        std::optional<error_code>* result;
        void operator()(error_code error, std::size_t /*bytes*/ = 0) const { *result = error; }
    };

    /// Runs the operation that `start` begins. At the deadline it is aborted.
    void run(auto start) {
        std::optional<error_code> result;
        start(Handler{&result});
        io_.restart();
        while (!result && Deadline::clock::now() < deadline())
            io_.run_until(next_cancel_check(deadline()));
        const error_code error = result.value_or(asio::error::operation_aborted);
        if (!result) {
            close();
            io_.run();
        }
        if (error) throw system_error(error);
    }

    /// The same for reading or writing, through TLS if the address asks for that.
    void transfer(auto start) {
#ifdef SERPIENTE_TLS
        if (tls_) return run([&](Handler done) { start(*tls_, done); });
#endif
        run([&](Handler done) { start(socket_, done); });
    }

    void connect() {
        for (std::size_t tries = 1; !socket_.is_open(); ++tries) {
            try {
                run([&](Handler done) { socket_.async_connect(endpoints_.front(), done); });
            } catch (const system_error&) {
                close();
                std::ranges::rotate(endpoints_, endpoints_.begin() + 1);
                if (tries == endpoints_.size()) throw;
            }
        }
        socket_.set_option(tcp::no_delay(true));
#ifdef SERPIENTE_TLS
        if (address_.secure) begin_tls();
#endif
    }

    void close() {
        if (socket_.is_open()) socket_.close();
    }

    void write_request(std::string_view path, const std::string& json) {
        constexpr unsigned version = 11;
        http::request<http::string_body> message(json.empty() ? http::verb::get : http::verb::post,
                                                 address_.path + std::string(path) + address_.query,
                                                 version, json);
        message.set(http::field::host, address_.authority);
        message.set(http::field::user_agent, "Serpiente");
        if (!json.empty()) message.set(http::field::content_type, "application/json");
        // Only TLS is slow enough to set up for a connection to be worth keeping. An idle one
        // would shut other games out of a server that has a single thread.
        message.keep_alive(address_.secure);
        message.prepare_payload();
        transfer([&](auto& stream, Handler done) { http::async_write(stream, message, done); });
    }

    HttpReply read_reply() {
        boost::beast::flat_buffer buffer(max_reply_bytes);
        http::response_parser<http::string_body> parser;
        parser.body_limit(max_reply_bytes);
        // async_read would do this too, but in Boost 1.74 it forgets the limit if some of the body
        // comes with the header.
        while (!parser.is_done()) {
            transfer([&](auto& stream, Handler done) {
                http::async_read_some(stream, buffer, parser, done);
            });
        }
        if (!address_.secure || !parser.keep_alive()) close();
        return {.status = parser.get().result_int(), .text = std::move(parser.get().body())};
    }

    WebAddress address_;
    asio::io_context io_{1};
    std::vector<tcp::endpoint> endpoints_;  // The one to try first is at the front.
    tcp::socket socket_{io_};
    Deadline started_;  // Of the request under way.
    milliseconds timeout_{};
    std::atomic<milliseconds> longest_timeout_{milliseconds::max()};

#ifdef SERPIENTE_TLS
    /// The server must show a certificate for its name, from an authority that the system trusts.
    void begin_tls() {
        auto& tls = tls_.emplace(socket_, tls_context());
        tls.set_verify_mode(asio::ssl::verify_peer);
        tls.set_verify_callback(asio::ssl::host_name_verification(address_.host));
        SSL_set_tlsext_host_name(tls.native_handle(), address_.host.c_str());
        run([&](Handler done) { tls.async_handshake(asio::ssl::stream_base::client, done); });
    }

    static asio::ssl::context& tls_context() {
        static asio::ssl::context context = [] {
            asio::ssl::context made(asio::ssl::context::tls_client);
            made.set_default_verify_paths();
            return made;
        }();
        return context;
    }

    std::optional<asio::ssl::stream<tcp::socket&>> tls_;
#endif
};

HttpClient::HttpClient(const WebAddress& address)
    : connection_(std::make_unique<Connection>(address)) {}

HttpClient::~HttpClient() = default;

HttpReply HttpClient::request(std::string_view path, const std::string& json,
                              milliseconds timeout) {
    return connection_->request(path, json, timeout);
}

void HttpClient::limit_requests_to(milliseconds timeout) {
    connection_->limit_requests_to(timeout);
}

}  // namespace serpiente
