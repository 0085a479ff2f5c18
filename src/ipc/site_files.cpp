#include "ipc/site_files.hpp"

#include <fstream>

#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

namespace fs = std::filesystem;

std::string path_as_utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

[[noreturn]] void refuse_site(const fs::path& folder, const std::string& reason) {
    throw Error("cannot serve the folder " + printable(path_as_utf8(folder)) + ": " + reason);
}

SiteFiles read_site_files(const fs::path& folder) {
    SiteFiles files;
    std::size_t room = max_site_bytes;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = path_as_utf8(entry.path().filename());
        if (name.starts_with('.') || !media_type(name)) continue;
        if (!fs::is_regular_file(entry.symlink_status())) continue;

        const std::uintmax_t size = entry.file_size();
        if (size > room)
            refuse_site(folder, "its files are larger than " +
                                    std::to_string(max_site_bytes >> 20U) + " MiB in all");
        std::string& bytes = files[name];
        bytes.resize(size);
        room -= bytes.size();
        std::ifstream file(entry.path(), std::ios::binary);
        if (!file.read(bytes.data(), std::ssize(bytes)))
            refuse_site(folder, in_quotes(name) + " cannot be read");
    }
    return files;
}

}  // namespace

SiteFiles read_site(const fs::path& folder) {
    try {
        SiteFiles files = read_site_files(folder);
        for (const char* needed : {"index.html", "serpiente.wasm"})
            if (!files.contains(needed)) refuse_site(folder, std::string("it has no ") + needed);
        return files;
    } catch (const fs::filesystem_error& error) {
        refuse_site(folder, error.code().message());
    }
}

std::optional<std::string_view> media_type(std::string_view name) {
    if (name.ends_with(".html")) return "text/html; charset=utf-8";
    if (name.ends_with(".css")) return "text/css; charset=utf-8";
    if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
    if (name.ends_with(".json")) return "application/json";
    if (name.ends_with(".wasm")) return "application/wasm";
    if (name.ends_with(".png")) return "image/png";
    if (name.ends_with(".txt")) return "text/plain; charset=utf-8";
    return std::nullopt;
}

}  // namespace serpiente
