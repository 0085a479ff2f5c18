#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "app/platform.hpp"
#include "core/message.hpp"
#include "play/time.hpp"

namespace serpiente {

/// Short messages to the player, shown over any page one at a time, each for long enough to read.
class Notices {
public:
    explicit Notices(Platform::Report report) : report_(std::move(report)) {}

    /// Shows a notice after those that are waiting, unless it has been shown before. `details` go
    /// to Platform::report.
    void show_once(const std::string& notice, const std::string& details = "");

    /// The same for news, which may come again.
    void show_next(const std::string& notice) { waiting_.push_back(notice); }

    /// Shows a notice in place of the one that is showing.
    void show_now(const std::string& notice);

    /// Shows now that something has failed, and why. Platform::report gets the cause in English.
    void show_error(const std::string& notice, const Message& cause);

    /// Does `work`. If it throws Error, the player gets `notice` and the cause, and this is false.
    bool attempt(const std::string& notice, const std::function<void()>& work);

    /// Ends the notice that is showing, at the next `advance`.
    void dismiss() { ends_.reset(); }

    /// Ends the notice whose time is up, and begins the next.
    void advance(TimePoint now);
    [[nodiscard]] std::optional<TimePoint> deadline() const { return ends_; }
    [[nodiscard]] bool next_is_due() const { return !ends_ && !waiting_.empty(); }

    /// The notice to show; empty if there is none.
    [[nodiscard]] const std::string& current() const { return current_; }

private:
    Platform::Report report_;
    std::deque<std::string> waiting_;
    std::set<std::string> shown_;
    std::string current_;
    std::optional<TimePoint> ends_;
};

}  // namespace serpiente
