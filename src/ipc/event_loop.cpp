#include "ipc/event_loop.hpp"

#include <boost/asio/post.hpp>

namespace serpiente {

void run_soon(asio::io_context& loop, std::function<void()> action) {
    asio::post(loop, std::move(action));
}

void Alarm::set(Deadline when, std::function<void()> action) {
    action_ = std::make_shared<std::function<void()>>(std::move(action));
    timer_.expires_at(when);
    timer_.async_wait([wanted = std::weak_ptr(action_)](boost::system::error_code) {
        if (const auto due = wanted.lock()) (*due)();
    });
}

void Alarm::set(Deadline::duration delay, std::function<void()> action) {
    set(Deadline::clock::now() + delay, std::move(action));
}

void Alarm::cancel() {
    action_.reset();
    timer_.cancel();
}

}  // namespace serpiente
