#include "ipc/http_exchange.hpp"

#include <algorithm>

#include "ipc/web_server.hpp"

namespace serpiente {
namespace {

std::string_view standard_view(boost::beast::string_view text) {
    return {text.data(), text.size()};
}

}  // namespace

HttpExchange::HttpExchange(ByteStream stream, Admissions::Ticket ticket, const Site& site,
                           Upgrade upgrade)
    : ticket_(std::move(ticket)),
      stream_(std::move(stream)),
      alarm_(stream_.loop()),
      site_(site),
      upgrade_(std::move(upgrade)) {}

void HttpExchange::start() {
    give_up_after(WebServer::request_timeout);
    stream_.async_read_some(asio::buffer(chunk_), then(&HttpExchange::parse));
}

/// After an error nothing follows, so the exchange is destroyed and its socket closed.
Completion HttpExchange::then(void (HttpExchange::*next)(std::size_t)) {
    return Completion([self = shared_from_this(), next](error_code error, std::size_t bytes) {
        if (!error) (*self.*next)(bytes);
    });
}

void HttpExchange::give_up_after(Deadline::duration time) {
    alarm_.set(time, [this] { stream_.close(); });
}

void HttpExchange::parse(std::size_t bytes) {
    request_bytes_ += bytes;
    unparsed_.append(chunk_.data(), bytes);
    error_code error;
    unparsed_.erase(0, parser_.put(asio::const_buffer(unparsed_.data(), unparsed_.size()), error));
    if (request_bytes_ > WebServer::max_request_header_bytes || error == http::error::header_limit)
        return send(refusal("431 Request Header Fields Too Large"));
    if (error == http::error::need_more)
        return stream_.async_read_some(asio::buffer(chunk_), then(&HttpExchange::parse));
    error ? send(refusal("400 Bad Request")) : answer(parser_.get());
}

void HttpExchange::answer(const HttpRequest& request) {
    const bool has_body = !parser_.is_done();
    if (has_body && (request.method() == http::verb::get || request.method() == http::verb::head))
        return send(refusal("400 Bad Request"));
    const std::string_view target = standard_view(request.target());
    const std::string_view path = target.substr(0, target.find('?'));
    if (path == rooms_path && websocket::is_upgrade(request)) {
        alarm_.cancel();
        return upgrade_(std::move(stream_), std::move(ticket_), request);
    }
    send(site_.reply(standard_view(request.method_string()), path,
                     standard_view(request[http::field::if_none_match])));
}

void HttpExchange::send(SiteReply reply) {
    unsent_ = std::move(reply);
    send_rest(0);
}

void HttpExchange::send_rest(std::size_t bytes_sent) {
    auto& [header, body] = unsent_;
    const std::size_t of_header = std::min(bytes_sent, header.size());
    header.erase(0, of_header);
    body.remove_prefix(bytes_sent - of_header);

    if (header.empty() && body.empty()) {
        stream_.finish_sending();
        give_up_after(WebServer::request_timeout);
        return await_close(0);
    }
    // A slow download may take as long as it needs, if it keeps moving.
    give_up_after(WebServer::silence_timeout);
    const std::array pieces{asio::const_buffer(header.data(), header.size()),
                            asio::const_buffer(body.data(), body.size())};
    stream_.async_write_some(pieces, then(&HttpExchange::send_rest));
}

/// To close with bytes unread would reset the connection, and the reply could be lost.
void HttpExchange::await_close(std::size_t /*bytes*/) {
    stream_.async_read_some(asio::buffer(chunk_), then(&HttpExchange::await_close));
}

}  // namespace serpiente
