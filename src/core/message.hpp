#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace serpiente {

/// Words for the user, from code that does not know the user's language. They are in English, but
/// keep the pattern and the values that they were made from, so that the app can translate them.
class Message {
public:
    /// Text that is the same in every language, such as a name or a number.
    Message(std::string text = "") : english_(std::move(text)) {}
    Message(const char* text) : english_(text) {}
    Message(std::string_view text) : english_(text) {}
    Message(std::integral auto number) : english_(std::to_string(number)) {}

    /// Each `{}` of `pattern` stands for the next of the values.
    Message(std::string_view pattern, std::vector<Message> values);

    /// The same in English. Other languages get `summary`, unless this has a pattern of its own.
    /// So the many ways in which a file can be damaged need only one translation.
    [[nodiscard]] Message or_summary(Message summary) const;

    [[nodiscard]] const std::string& english() const { return english_; }
    [[nodiscard]] std::string_view pattern() const { return pattern_; }  ///< Empty for plain text.
    [[nodiscard]] const std::vector<Message>& values() const { return values_; }
    [[nodiscard]] bool empty() const { return english_.empty(); }

private:
    std::string english_;
    std::string pattern_;
    std::vector<Message> values_;
};

/// A message that translators are given. xgettext finds it by this function's name.
template <typename... Values>
Message translatable(std::string_view pattern, const Values&... values) {
    return {pattern, std::vector<Message>{Message(values)...}};
}

}  // namespace serpiente
