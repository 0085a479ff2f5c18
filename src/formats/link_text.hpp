#pragma once

#include <string>
#include <string_view>

#include "formats/link_bits.hpp"

// Deflate can only shorten what a text repeats, and a header repeats little. So each phrase that
// most headers have first becomes one byte, and then the bytes are deflated.

namespace serpiente {

/// Both throw Error if the text is longer than a maze's file may be.
void write_link_text(BitWriter& bits, std::string_view text);
std::string read_link_text(BitReader& bits);

}  // namespace serpiente
