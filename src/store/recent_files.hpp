#pragma once

#include <string_view>
#include <vector>

#include "store/folders.hpp"

// The order in which a folder's files were last used. Their times cannot tell it, since the clock
// may have been set back, so it is kept in the user's data as `FOLDER.order`: one name to a line,
// the latest first.

namespace serpiente {

/// Makes this file the first of its folder. If that cannot be written, the order stays as it was.
void mark_latest(const Folders& folders, const Path& file);

/// The files in a folder that have this extension, the latest first. Any that were never marked
/// come last, by the time of their last change.
std::vector<Path> latest_first(const Folders& folders, const Path& folder,
                               std::string_view extension);

}  // namespace serpiente
