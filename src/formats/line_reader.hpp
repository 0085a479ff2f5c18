#pragma once

#include <string_view>

#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {

/// Goes through a text line by line, and knows where it is for messages.
struct LineReader {
    std::string_view rest;    ///< What has not been read yet.
    std::string_view source;  ///< What to call the file.
    int line = 0;             ///< The number of the last line read.

    /// The next line, without the blanks around it.
    std::string_view next() {
        ++line;
        return trim(take_line(rest));
    }

    /// These throw an error that names the file, and the last line read or an earlier one.
    template <typename Failure = Error>
    [[noreturn]] void fail(const Message& message) const {
        throw Failure(located(source, line, message.or_summary(damaged_file())));
    }
    [[noreturn]] void fail_at(int earlier_line, const Message& message) const {
        throw Error(located(source, earlier_line, message.or_summary(damaged_file())));
    }
};

}  // namespace serpiente
