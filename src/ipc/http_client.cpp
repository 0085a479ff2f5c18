#include "ipc/http_client.hpp"

#include <algorithm>
#include <atomic>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <functional>
#include <optional>
#include <vector>

#include "core/error.hpp"
#include "ipc/byte_stream.hpp"
#include "ipc/host_lookup.hpp"

namespace serpiente {

namespace http = boost::beast::http;
using boost::system::system_error;
using std::chrono::milliseconds;

/// Each part of an exchange throws system_error if it fails, or has not finished by the deadline.
class HttpClient::Connection {
public:
    explicit Connection(WebAddress address) : address_(std::move(address)) {
        check_tls_is_available(address_);
        FoundHost found = find_host(address_);
        if (found.endpoints.empty()) throw Error(found.failure);
        endpoints_ = std::move(found.endpoints);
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
        const bool was_open = stream_.socket().is_open();
        try {
            if (!was_open) connect();
            write_request(path, json);
            return read_reply();
        } catch (const system_error& failure) {
            stream_.close();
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

    /// Runs the operation that `start` begins. At the deadline it is aborted.
    void run(const std::function<void(Completion)>& start) {
        std::optional<error_code> result;
        start(Completion([&result](error_code error, std::size_t) { result = error; }));
        io_.restart();
        while (!result && Deadline::clock::now() < deadline())
            io_.run_until(next_cancel_check(deadline()));
        const error_code error = result.value_or(asio::error::operation_aborted);
        if (!result) {
            stream_.close();
            io_.run();
        }
        if (error) throw system_error(error);
    }

    void connect() {
        for (std::size_t tries = 1; !stream_.socket().is_open(); ++tries) {
            try {
                run([&](Completion done) { stream_.connect(endpoints_.front(), std::move(done)); });
            } catch (const system_error&) {
                stream_.close();
                std::ranges::rotate(endpoints_, endpoints_.begin() + 1);
                if (tries == endpoints_.size()) throw;
            }
        }
        stream_.send_without_delay();
        if (address_.secure)
            run([&](Completion done) { stream_.begin_tls(address_.host, std::move(done)); });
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
        run([&](Completion done) { http::async_write(stream_, message, std::move(done)); });
    }

    HttpReply read_reply() {
        boost::beast::flat_buffer buffer(max_reply_bytes);
        http::response_parser<http::string_body> parser;
        parser.body_limit(max_reply_bytes);
        // async_read would do this too, but in Boost 1.74 it forgets the limit if some of the body
        // comes with the header.
        while (!parser.is_done()) {
            run([&](Completion done) {
                http::async_read_some(stream_, buffer, parser, std::move(done));
            });
        }
        if (!address_.secure || !parser.keep_alive()) stream_.close();
        return {.status = parser.get().result_int(), .text = std::move(parser.get().body())};
    }

    WebAddress address_;
    asio::io_context io_{1};
    std::vector<tcp::endpoint> endpoints_;  // The one to try first is at the front.
    ByteStream stream_{io_};
    Deadline started_;  // Of the request under way.
    milliseconds timeout_{};
    std::atomic<milliseconds> longest_timeout_{milliseconds::max()};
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
