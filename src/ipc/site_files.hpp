#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace serpiente {

/// The bytes of each file of the browser's version, by name. A server keeps them in memory, so the
/// path in a request is only ever a key here, and never reaches the disk.
using SiteFiles = std::map<std::string, std::string>;

/// For all the files together.
inline constexpr std::size_t max_site_bytes = std::size_t{64} << 20U;

/// Reads the files directly in `folder` that have a `media_type`, and are neither hidden nor links.
/// Throws Error if they are too large, or `index.html` or `serpiente.wasm` is not among them.
SiteFiles read_site(const std::filesystem::path& folder);

/// What a browser is told that a file holds, if a site may have files with its extension.
std::optional<std::string_view> media_type(std::string_view name);

}  // namespace serpiente
