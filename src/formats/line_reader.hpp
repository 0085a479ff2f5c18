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

    template <typename Fault = Error>
    [[noreturn]] void fail(std::string_view message) const {
        throw Fault(located(source, line, message));
    }
};

}  // namespace serpiente
