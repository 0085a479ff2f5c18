#pragma once

#include <optional>
#include <string_view>

#include "core/message.hpp"

// When a file cannot be read, the first character at fault is often not the real cause: the file
// may be of another kind altogether. These functions judge it as a whole. Each gives a message that
// names `source`, or nothing if the file seems to be what it should, with a mistake in it.

namespace serpiente {

std::optional<Message> explain_wrong_maze(std::string_view bytes, std::string_view source);
std::optional<Message> explain_wrong_recording(std::string_view bytes, std::string_view source);

}  // namespace serpiente
