#include "bots/outside_bot.hpp"

namespace serpiente {

bool OutsideBot::is_ready() const {
    return !latest_.valid() || latest_.wait_for(0s) == std::future_status::ready;
}

void OutsideBot::wait() const {
    if (latest_.valid()) latest_.wait();
}

std::optional<BotFault> OutsideBot::take_fault_between_moves() {
    if (!latest_.valid() || latest_is_move_) return std::nullopt;
    return std::exchange(latest_, {}).get().fault;
}

void OutsideBot::post_question(std::function<BotAnswer()> talk) {
    const auto task = std::make_shared<std::packaged_task<BotAnswer()>>(std::move(talk));
    latest_ = task->get_future();
    latest_is_move_ = true;
    worker_.post([task] { (*task)(); });
}

void OutsideBot::post_notification(std::function<std::optional<BotFault>()> talk) {
    post_question([talk = std::move(talk)] { return BotAnswer{.fault = talk()}; });
    latest_is_move_ = false;
}

}  // namespace serpiente
