#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <chrono>
#include <functional>
#include <memory>

#include "ipc/deadline.hpp"

namespace serpiente {

namespace asio = boost::asio;

/// Has the thread that runs `loop` do something soon. Any thread may ask.
void run_soon(asio::io_context& loop, std::function<void()> action);

/// Does one thing at a set time. Once an alarm is set again, cancelled or destroyed, its earlier
/// action never runs, even if it was already due. So an action may refer to the alarm's owner.
class Alarm {
public:
    explicit Alarm(asio::io_context& loop) : timer_(loop) {}

    void set(Deadline when, std::function<void()> action);
    void set(Deadline::duration delay, std::function<void()> action);
    void cancel();

private:
    asio::steady_timer timer_;
    std::shared_ptr<std::function<void()>> action_;
};

}  // namespace serpiente
