#include "app/notices.hpp"

#include <algorithm>

#include "app/text/translation.hpp"
#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {

void Notices::show_once(const std::string& notice, const std::string& details) {
    if (!details.empty() && shown_.insert(details).second) report_(details);
    if (shown_.insert(notice).second) waiting_.push_back(notice);
}

void Notices::show_now(const std::string& notice) {
    waiting_.push_front(notice);
    ends_.reset();
}

void Notices::show_error(const std::string& notice, const Message& cause) {
    report_(cause.english());
    show_now(notice + '\n' + translate_message(cause));
}

bool Notices::attempt(const std::string& notice, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        show_error(notice, error.message());
        return false;
    }
}

void Notices::advance(TimePoint now) {
    if (ends_ && now < *ends_) return;
    current_.clear();
    ends_.reset();
    if (waiting_.empty()) return;
    current_ = std::move(waiting_.front());
    waiting_.pop_front();
    ends_ = now + std::clamp<Duration>(std::ssize(code_points(current_)) * 90ms, 2500ms, 6s);
}

}  // namespace serpiente
