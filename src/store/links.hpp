#pragma once

#include <string>

#include "formats/link.hpp"
#include "store/files.hpp"

namespace serpiente {

/// Whether a name that the user has given is a link. A file of that name comes first.
inline bool names_a_link(const std::string& name) { return is_link(name) && !path_exists(name); }

/// Throws Error unless the link holds a recording.
inline LoadedRecording load_linked_recording(const std::string& link) {
    LoadedRecording replay{linked_recording(link), {}};
    replay.recording = parse_recording(replay.bytes, link_source);
    return replay;
}

}  // namespace serpiente
