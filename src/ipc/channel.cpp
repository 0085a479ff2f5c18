#include "ipc/channel.hpp"

#include "ipc/web_server.hpp"

namespace serpiente {
namespace {

std::string describe_failure(error_code error) {
    if (error == websocket::error::closed) return "";
    if (error == websocket::error::message_too_big) return "a message was too long";
    if (error == boost::beast::error::timeout) return "the other side stopped answering";
    if (error == asio::error::eof || error == http::error::end_of_stream)
        return "the connection was cut";
    if (error.category() == error_code(http::error::bad_status).category())
        return "not a Serpiente server: " + error.message();
    return error.message();
}

}  // namespace

Channel::Channel(ByteStream stream, std::size_t max_incoming_bytes)
    : socket_(std::move(stream)), close_alarm_(socket_.next_layer().loop()) {
    socket_.next_layer().send_without_delay();
    socket_.read_message_max(max_incoming_bytes);
    socket_.auto_fragment(false);
    socket_.set_option(
        websocket::stream_base::timeout{.handshake_timeout = WebServer::request_timeout,
                                        .idle_timeout = WebServer::silence_timeout,
                                        .keep_alive_pings = true});
}

void Channel::accept(const HttpRequest& request) {
    socket_.async_accept(request, then(&Channel::after_handshake));
}

void Channel::ask_to_open(const WebAddress& site) {
    socket_.async_handshake(answer_, site.authority, site.path + std::string(rooms_path),
                            then(&Channel::after_handshake));
}

void Channel::send(std::string_view message) {
    if (closing_) return;
    if (!waiting_.push(message)) return abort("the other side fell too far behind");
    write_next();
}

void Channel::close() {
    if (closing_) return;
    closing_ = true;
    close_alarm_.set(WebServer::request_timeout, [this] { abort(""); });
    write_next();
}

/// The handshake or a read is always under way. It now fails, and that leads to `end`.
void Channel::abort(const std::string& failure) {
    if (aborted_) return;
    aborted_ = closing_ = true;
    failure_ = failure;
    socket_.next_layer().close();
}

Completion Channel::then(void (Channel::*next)(error_code)) {
    return Completion(
        [self = shared_from_this(), next](error_code error, std::size_t) { (*self.*next)(error); });
}

void Channel::after_handshake(error_code error) {
    if (error == websocket::error::upgrade_declined)
        abort("not a Serpiente server: HTTP " + std::to_string(answer_.result_int()));
    answer_ = {};
    if (error || aborted_) return end(error);
    on_open();
    read_next();
}

void Channel::read_next() { socket_.async_read(incoming_, then(&Channel::after_read)); }

void Channel::after_read(error_code error) {
    if (!error && !socket_.got_text()) abort("a message was not text");
    if (error || aborted_) return end(error);
    if (!closing_)
        on_message({static_cast<const char*>(incoming_.data().data()), incoming_.size()});
    incoming_.clear();
    read_next();
}

/// Beast takes one write at a time. The goodbye follows the last message.
void Channel::write_next() {
    if (writing_ || aborted_) return;
    if (!waiting_.empty()) {
        writing_ = true;
        outgoing_ = waiting_.pop();
        socket_.async_write(asio::const_buffer(outgoing_.data(), outgoing_.size()),
                            then(&Channel::after_write));
    } else if (closing_ && socket_.is_open()) {
        writing_ = true;
        socket_.async_close(websocket::close_code::normal, then(&Channel::after_goodbye));
    }
}

void Channel::after_write(error_code error) {
    // Beast cancels a write when it is closing the socket itself, and the read then tells why.
    if (error == asio::error::operation_aborted) return;
    if (error) return abort(describe_failure(error));
    writing_ = false;
    write_next();
}

void Channel::after_goodbye(error_code /*error*/) { abort(""); }

void Channel::end(error_code error) {
    abort(closing_ ? "" : describe_failure(error));
    close_alarm_.cancel();
    on_end(failure_);
}

}  // namespace serpiente
