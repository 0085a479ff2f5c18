#pragma once

#include <string>

#include "formats/link_bits.hpp"
#include "formats/recording.hpp"

// A snake nearly always turns to the right or the left of its last turn, so a turn needs only the
// steps since that one, and a bit. For any other way, a second turn follows after no steps.

namespace serpiente {

void write_link_turns(BitWriter& bits, const Recording& game);

/// Gives the `turns` records of a recording. Throws Error if the bits are not turns.
std::string read_link_turns(BitReader& bits);

}  // namespace serpiente
