#pragma once

#include <functional>
#include <future>
#include <mutex>

#include "play/bot.hpp"
#include "store/worker.hpp"

namespace serpiente {

/// A bot that is another program. All talk with it goes on in a thread of its own, so the bots of a
/// game think at once, and a window never waits for one.
class OutsideBot : public Bot {
public:
    using Bot::Bot;

    [[nodiscard]] bool can_speak() const final { return true; }
    [[nodiscard]] bool is_ready() const final;
    void wait_for(Duration time) const final;
    std::optional<BotFault> take_fault_between_moves() final;

protected:
    /// Runs `talk` on that thread, after all that came before. It must end within a set time. A
    /// derived class calls `wait_for_all_posted` in its destructor, since `talk` uses its members.
    void post_question(std::function<BotAnswer()> talk);
    void post_notification(std::function<std::optional<BotFault>()> talk);
    void wait_for_all_posted() { worker_.finish(); }

private:
    BotAnswer answer(const PlayerView&) final { return latest_.get(); }

    std::shared_future<BotAnswer> latest_;
    std::mutex mutex_;  // For the next.
    std::optional<BotFault> fault_between_moves_;
    Worker worker_;
};

}  // namespace serpiente
