#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace serpiente::net {

/// The fields of one message, which tabs divide. The same calls write them or read them, so that a
/// message's layout is given once. Reading throws Error for a field that is missing or out of
/// range.
class Fields {
public:
    /// For writing.
    Fields() = default;
    /// For reading. The text must outlive this.
    explicit Fields(std::string_view message) : unread_(message), reading_(true) {}

    [[nodiscard]] bool reading() const { return reading_; }
    [[nodiscard]] const std::string& written() const { return written_; }

    /// Any text without a tab.
    void text(std::string& value, std::size_t most_bytes);

    /// Text for showing, which is made printable and cut to length.
    void label(std::string& value, std::size_t most_characters);

    /// An index, which is written as its name.
    void word(std::size_t& index, std::span<const std::string_view> names);

    template <typename Enum>
    void choice(Enum& value, std::span<const std::string_view> names) {
        auto index = static_cast<std::size_t>(value);
        word(index, names);
        value = static_cast<Enum>(index);
    }

    template <typename Number>
    void number(Number& value, std::uint64_t least, std::uint64_t most) {
        value = static_cast<Number>(whole_number(static_cast<std::uint64_t>(value), least, most));
    }

    void flag(bool& value) { number(value, 0, 1); }

    /// A flag, and then, if it is set, the fields that `read_or_write` gives the value.
    template <typename Value>
    void optional(std::optional<Value>& value, auto read_or_write) {
        bool present = value.has_value();
        flag(present);
        if (present) read_or_write(value ? *value : value.emplace());
    }

    /// A count, and then the fields of each value.
    template <typename Value>
    void list(std::vector<Value>& values, std::size_t least, std::size_t most, auto read_or_write) {
        values.resize(static_cast<std::size_t>(whole_number(values.size(), least, most)));
        for (Value& value : values) read_or_write(value);
    }

private:
    std::uint64_t whole_number(std::uint64_t value, std::uint64_t least, std::uint64_t most);
    std::string_view take();
    void put(std::string_view field);

    std::string written_;
    std::optional<std::string_view> unread_;  // Nothing, once the last field has been taken.
    bool reading_ = false;
};

}  // namespace serpiente::net
