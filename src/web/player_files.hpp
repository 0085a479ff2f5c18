#pragma once

#include <nlohmann/json.hpp>

#include "app/context.hpp"

// The player's files, which in a browser are reached only through the Your files dialog.

namespace serpiente {

/// Watches a recording, restores a backup, or plays a maze. A maze from the device is kept among
/// the player's own, and one of those that is not playable yet opens in the editor.
void open_from_browser(Context& context, const Path& path);

/// Tells the player what is at risk, now that the browser has failed to store this file.
void report_not_stored(Context& context, const Path& path, const std::string& cause);

/// The player's mazes and games, the latest game first.
nlohmann::json describe_files(Context& context);

}  // namespace serpiente
