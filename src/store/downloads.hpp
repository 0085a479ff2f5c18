#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "store/folders.hpp"

// GIFs and backups are for use outside the game, so they go where a browser would put them.

namespace serpiente {

/// The user's folder of downloads, or else their home, or else the game's own folder.
Path downloads_folder(const Folders& folders);

/// A name such as `serpiente-2026-12-25-103000.gif`, from a time in UTC.
std::string download_name(std::string_view utc, std::string_view extension);

/// Writes a file there, under another name if that one is taken. Throws Error if it cannot.
Path write_download(const Folders& folders, const Path& name, std::string_view bytes);

/// The files there that have this extension, the latest first.
std::vector<Path> list_downloads(const Folders& folders, std::string_view extension);

}  // namespace serpiente
