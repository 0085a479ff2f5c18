#include "web/browser_connection.hpp"

#include "web/imports.hpp"

namespace serpiente {

BrowserConnection::BrowserConnection() {
    latest_ = this;
    browser_connect();
}

BrowserConnection::~BrowserConnection() {
    if (latest_ != this) return;
    latest_ = nullptr;
    browser_disconnect();
}

void BrowserConnection::send(std::string_view message) {
    if (state_ == State::open) browser_send(std::string(message).c_str());
}

std::optional<std::string> BrowserConnection::receive() {
    if (inbox_.empty()) return std::nullopt;
    return inbox_.pop();
}

void BrowserConnection::on_state(State state) {
    if (latest_ != nullptr) latest_->state_ = state;
}

/// A hidden page takes no messages, so they could pile up.
void BrowserConnection::on_message(std::string_view message) {
    if (latest_ == nullptr || latest_->inbox_.push(message)) return;
    browser_disconnect();
    on_state(State::closed);
}

}  // namespace serpiente
