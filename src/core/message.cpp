#include "core/message.hpp"

#include <cassert>

namespace serpiente {

Message::Message(std::string_view pattern, std::vector<Message> values)
    : pattern_(pattern), values_(std::move(values)) {
    for (const Message& value : values_) {
        const std::size_t place = pattern.find("{}");
        assert(place != std::string_view::npos);
        english_ += pattern.substr(0, place);
        english_ += value.english_;
        pattern.remove_prefix(place + 2);
    }
    english_ += pattern;
}

Message Message::or_summary(Message summary) const {
    if (!pattern_.empty()) return *this;
    summary.english_ = english_;
    return summary;
}

}  // namespace serpiente
