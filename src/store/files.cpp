#include "store/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "formats/text.hpp"
#include "store/system.hpp"

namespace serpiente {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const Path& path, std::string_view action,
                       std::error_code code = {errno, std::generic_category()}) {
    throw Error(located(path.string(), 0, fmt::format("cannot {}: {}", action, code.message())));
}

}  // namespace

std::string read_file(const Path& path, std::size_t limit) {
    const os::File file = os::open(path);
    if (!file) fail(path, "open it");

    // A pipe has no size, so the limit is also kept while reading.
    std::error_code no_size;
    const auto size = fs::file_size(path, no_size);
    bool too_large = !no_size && size > limit;
    std::string bytes;
    std::array<char, 16384> block{};
    while (!too_large && std::feof(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) fail(path, "read it");
        too_large = bytes.size() > limit;
    }
    if (too_large) {
        throw Error(
            located(path.string(), 0,
                    fmt::format("the file is too large; the limit is {} MiB", limit >> 20U)));
    }
    return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
    // Write through a link, as people keep their settings in repositories of their own.
    std::error_code code;
    Path target = fs::weakly_canonical(path, code);
    if (code) target = path;
    const auto old = fs::status(target, code);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        OutputFile(target, OutputFile::Mode::replace).write(bytes);
        return;
    }

    if (target.has_parent_path()) make_folder(target.parent_path());
    Path draft = target;
    draft += fmt::format(".{}.tmp", os::process_id());
    try {
        {
            OutputFile file(draft, OutputFile::Mode::replace);
            file.write(bytes);
            file.sync();
        }
        if (fs::exists(old)) fs::permissions(draft, old.permissions(), code);
        fs::rename(draft, target, code);
        if (code) fail(path, "replace it", code);
    } catch (const Error&) {
        fs::remove(draft, code);
        throw;
    }
}

void make_folder(const Path& path) {
    std::error_code code;
    fs::create_directories(path, code);
    if (code) fail(path, "make this folder", code);
}

std::vector<Path> list_folder(const Path& path) {
    std::vector<Path> paths;
    std::error_code code;
    for (fs::directory_iterator entry(path, code), end; !code && entry != end;
         entry.increment(code)) {
        paths.push_back(entry->path());
    }
    std::ranges::sort(paths, {}, [](const Path& p) -> const auto& { return p.native(); });
    return paths;
}

std::vector<Path> latest_first(const Path& folder, std::string_view extension) {
    std::vector<std::pair<fs::file_time_type, Path>> dated;
    for (const Path& path : list_folder(folder)) {
        std::error_code gone;
        const auto time = fs::last_write_time(path, gone);
        if (!gone && path.extension() == extension) dated.emplace_back(time, path);
    }
    std::ranges::sort(dated, std::greater());
    std::vector<Path> paths;
    paths.reserve(dated.size());
    for (auto& [time, path] : dated) paths.push_back(std::move(path));
    return paths;
}

void move_file(const Path& from, const Path& to) {
    std::error_code code;
    fs::rename(from, to, code);
    if (code) fail(from, "move it", code);
    os::sync_folder(to.parent_path());
}

bool is_locked(const Path& path) {
    const os::File file = os::open(path);
    return file && !os::try_lock(file.get(), os::Lock::shared);
}

bool path_exists(const Path& path) {
    std::error_code code;
    return fs::exists(path, code);
}

OutputFile::OutputFile(Path path, Mode mode)
    : path_(std::move(path)), file_(os::open(path_, mode)) {
    if (!file_) fail(path_, "write to it");
}

void OutputFile::write(std::string_view bytes) {
    if (bytes.empty()) return;
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
        std::fflush(file_.get()) != 0) {
        fail(path_, "write to it");
    }
}

void OutputFile::truncate(std::size_t size) {
    if (!os::truncate(file_.get(), size)) fail(path_, "write to it");
}

void OutputFile::lock() {
    if (os::try_lock(file_.get(), os::Lock::exclusive)) return;
    throw Error(located(path_.string(), 0, "another copy of Serpiente is using this file"));
}

void OutputFile::sync() {
    if (!os::sync(file_.get())) fail(path_, "write to it");
}

}  // namespace serpiente
