#pragma once

#include "formats/line_reader.hpp"
#include "formats/recording.hpp"

namespace serpiente {

/// Reads a recording up to and including its line `begin`. Throws Error if that is not a header.
Recording read_recording_header(LineReader& lines);

}  // namespace serpiente
