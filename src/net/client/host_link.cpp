#include "net/client/host_link.hpp"

#include <utility>

#include "formats/text.hpp"

namespace serpiente::net {

std::optional<HostMessage> HostLink::poll(TimePoint now) {
    if (ending_ || (!connection_ && now < next_try_)) return std::nullopt;
    if (!connection_) {
        connection_ = connect_();
        next_try_ = now + retry_interval;
        answer_due_ = now + connect_limit;
    }
    if (connection_->state() == Connection::State::open && !std::exchange(greeted_, true))
        connection_->send(write_client_message(hello));

    if (const auto text = connection_->receive()) {
        answer_due_.reset();
        return read(*text);
    }
    const bool is_dead = answer_due_ && now >= *answer_due_;
    if (is_dead || connection_->state() == Connection::State::closed) lose_connection(now);
    return std::nullopt;
}

std::optional<TimePoint> HostLink::deadline() const {
    if (ending_) return std::nullopt;
    return connection_ ? answer_due_ : next_try_;
}

void HostLink::send(ClientMessage message) {
    if (inside_) connection_->send(write_client_message(std::move(message)));
}

void HostLink::expect_answer(TimePoint now) {
    answer_due_ = sooner(answer_due_, now + answer_limit);
}

void HostLink::end(Ending ending) {
    ending_ = std::move(ending);
    inside_ = false;
    connection_.reset();
}

void HostLink::try_again() {
    ending_.reset();
    lost_at_.reset();
    greeted_ = false;
}

std::optional<HostMessage> HostLink::read(const std::string& text) {
    try {
        HostMessage message = read_host_message(text);
        if (const auto* closed = std::get_if<Closed>(&message)) {
            end({closed->reason, closed->version});
            return std::nullopt;
        }
        if (const auto* welcome = std::get_if<Welcome>(&message)) {
            hello.member = welcome->member;
            inside_ = true;
            lost_at_.reset();
        }
        if (!inside_) throw Error("the host did not begin with a welcome");
        return message;
    } catch (const Error& error) {
        end({.reason = CloseReason::nonsense, .details = error.what()});
        return std::nullopt;
    }
}

void HostLink::lose_connection(TimePoint now) {
    const std::string cause = printable(connection_->failure());
    if (hello.member == 0) return end({.reason = CloseReason::unreachable, .details = cause});
    if (!lost_at_) lost_at_ = now;
    if (now - *lost_at_ >= reconnect_limit)
        return end({.reason = CloseReason::lost, .details = cause});
    connection_.reset();
    greeted_ = inside_ = false;
}

}  // namespace serpiente::net
