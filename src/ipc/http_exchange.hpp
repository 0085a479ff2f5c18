#pragma once

#include <array>
#include <boost/beast/http/parser.hpp>
#include <functional>
#include <memory>
#include <string>

#include "ipc/admissions.hpp"
#include "ipc/channel.hpp"
#include "ipc/site.hpp"

namespace serpiente {

/// A new connection to the server. It reads one request, and then either answers it or hands the
/// connection over to become a WebSocket. Its operations keep it alive.
class HttpExchange : public std::enable_shared_from_this<HttpExchange> {
public:
    using Upgrade = std::function<void(ByteStream, Admissions::Ticket, const HttpRequest&)>;

    HttpExchange(ByteStream stream, Admissions::Ticket ticket, const Site& site, Upgrade upgrade);

    void start();

private:
    Completion then(void (HttpExchange::*next)(std::size_t bytes));
    void give_up_after(Deadline::duration time);
    void parse(std::size_t bytes);
    void answer(const HttpRequest& request);
    void send(SiteReply reply);
    void send_rest(std::size_t bytes_sent);
    void await_close(std::size_t bytes);

    Admissions::Ticket ticket_;
    ByteStream stream_;
    Alarm alarm_;
    const Site& site_;
    Upgrade upgrade_;
    std::array<char, 1024> chunk_{};
    std::string unparsed_;
    std::size_t request_bytes_ = 0;
    http::request_parser<http::empty_body> parser_;
    SiteReply unsent_;
};

}  // namespace serpiente
