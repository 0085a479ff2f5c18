#include "net/fields.hpp"

#include <algorithm>
#include <cassert>

#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente::net {

void Fields::text(std::string& value, std::size_t most_bytes) {
    if (!reading_) return put(value);
    const std::string_view field = take();
    if (field.size() > most_bytes) throw Error("a field is too long");
    value = field;
}

void Fields::label(std::string& value, std::size_t most_characters) {
    const std::string clean = printable(reading_ ? take() : value);
    value = trim(first_characters(clean, most_characters));
    if (!reading_) put(value);
}

void Fields::word(std::size_t& index, std::span<const std::string_view> names) {
    if (!reading_) return put(names[index]);
    const std::string_view field = take();
    index = static_cast<std::size_t>(std::ranges::find(names, field) - names.begin());
    if (index == names.size()) throw Error(in_quotes(field) + " is not a known word");
}

std::uint64_t Fields::whole_number(std::uint64_t value, std::uint64_t least, std::uint64_t most) {
    if (!reading_) {
        put(std::to_string(value));
        return value;
    }
    const std::string_view field = take();
    const auto number = parse_number<std::uint64_t>(field);
    if (!number || *number < least || *number > most)
        throw Error(in_quotes(field) + " is not a number in the range of its field");
    return *number;
}

std::string_view Fields::take() {
    if (!unread_) throw Error("a field is missing");
    const std::string_view rest = *unread_;
    const std::size_t tab = rest.find('\t');
    unread_ = tab == std::string_view::npos ? std::nullopt : std::optional(rest.substr(tab + 1));
    return rest.substr(0, tab);
}

void Fields::put(std::string_view field) {
    assert(field.find('\t') == std::string_view::npos);
    if (!written_.empty()) written_ += '\t';
    written_ += field;
}

}  // namespace serpiente::net
