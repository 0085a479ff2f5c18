#include "bots/outside_bot.hpp"

namespace serpiente {

bool OutsideBot::is_ready() const {
    return !latest_.valid() || latest_.wait_for(0s) == std::future_status::ready;
}

void OutsideBot::wait_for(Duration time) const {
    if (latest_.valid()) latest_.wait_for(time);
}

std::optional<BotFault> OutsideBot::take_fault_between_moves() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(fault_between_moves_, std::nullopt);
}

void OutsideBot::post_question(std::function<BotAnswer()> talk) {
    const auto task = std::make_shared<std::packaged_task<BotAnswer()>>(std::move(talk));
    latest_ = task->get_future();
    worker_.post([task] { (*task)(); });
}

void OutsideBot::post_notification(std::function<std::optional<BotFault>()> talk) {
    post_question([this, talk = std::move(talk)] {
        if (auto fault = talk()) {
            const std::scoped_lock lock(mutex_);
            fault_between_moves_ = std::move(fault);
        }
        return BotAnswer{};
    });
}

}  // namespace serpiente
