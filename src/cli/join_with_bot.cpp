#include "cli/join_with_bot.hpp"

#include <fmt/format.h>

#include <condition_variable>
#include <mutex>
#include <set>
#include <utility>

#include "bots/make_bot.hpp"
#include "cli/console.hpp"
#include "cli/interruption.hpp"
#include "frontend/clock.hpp"
#include "ipc/web_socket.hpp"
#include "net/client/bot_player.hpp"

namespace serpiente {
namespace {

/// Lets a loop sleep until a deadline, or until another thread has something for it.
class Sleeper {
public:
    void wake() {
        const std::scoped_lock lock(mutex_);
        woken_ = true;
        changed_.notify_one();
    }

    /// It returns in time for Ctrl+C to be noticed.
    void sleep_until(std::optional<TimePoint> deadline) {
        const TimePoint now = clock_now();
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, std::min(deadline.value_or(TimePoint::max()), now + 200ms) - now,
                          [this] { return std::exchange(woken_, false); });
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    bool woken_ = false;
};

bool is_ready(const net::RoomClient& client) {
    const net::MemberInfo* self = client.roster().find(client.id());
    return self != nullptr && self->ready;
}

bool has_played_a_round(const net::RoomClient& client) {
    return client.round() != nullptr && !client.prediction()->own_seats().empty() &&
           !client.round()->boards().running() && client.round()->agrees_with_host();
}

void report_round(const net::RoomClient& client, RecordPaths* record) {
    for (const std::string& text : client.round()->recordings()) {
        if (record != nullptr) OutputFile(record->next(), OutputFile::Mode::replace).write(text);
    }
    const net::Boards& boards = client.round()->boards();
    const SnakeId seat = client.prediction()->own_seats().front();
    const auto winner = boards.winner();
    print(fmt::format("{} seat={} winner={}\n", result_text(boards.game_of(seat)), int{seat},
                      winner ? std::to_string(*winner) : "none"));
}

}  // namespace

Exit join_with_bot(const RoomRequest& request, const Arguments& arguments) {
    const BotSpec& spec = arguments.bots.front();
    // A step never waits, so this only decides when a bot is called late.
    const auto bot = make_bot(
        spec, {arguments.timeout_ms ? *arguments.timeout_ms * 1ms : BotOptions::usual_timeout,
               arguments.compact});
    Sleeper sleeper;
    const auto connect = [&] {
        return open_web_socket(parse_web_address(request.link.site), [&] { sleeper.wake(); });
    };
    net::RoomClient client(connect,
                           {.room = request.link.room,
                            .key = request.key,
                            .profile = {spec.name},
                            .choices = request.choices},
                           {}, clock_now());
    net::BotPlayer player(bot);
    std::set<BotFault::Kind> faults_told;
    std::optional<TimePoint> checked_at;  // When it last made sure that it was marked as ready.

    Interruption::watch();
    while (!Interruption::received()) {
        client.advance(clock_now());
        const auto fault = player.advance(client, clock_now());
        if (fault && faults_told.insert(fault->kind).second)
            print_error(bot->name() + ' ' + fault->details);
        if (has_played_a_round(client)) {
            report_round(client, request.record.get());
            break;
        }
        if (const auto& ending = client.ending()) {
            throw Error(ending->message().english() +
                        (ending->details.empty() ? "" : " (" + ending->details + ')'));
        }
        const bool is_in_lobby = client.has_entered() && !client.roster().in_match;
        if (is_in_lobby && !checked_at)
            print_error("waiting for the others in " + request.link.text());
        // A start clears the marks, even one that fails or that the bot only watches.
        if (is_in_lobby && (!checked_at || clock_now() > *checked_at + 1s)) {
            checked_at = clock_now();
            if (!is_ready(client)) client.ask(net::Ready{});
        }
        sleeper.sleep_until(sooner(client.deadline(), player.deadline()));
    }
    client.ask(net::Leave{});
    return Exit::success;
}

}  // namespace serpiente
