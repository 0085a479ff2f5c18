#include "store/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "core/chance.hpp"
#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const Path& path, std::string_view action,
                       std::error_code code = {errno, std::generic_category()}) {
    throw Error(located(path.string(), 0, fmt::format("cannot {}: {}", action, code.message())));
}

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
using Folder = std::unique_ptr<DIR, int (*)(DIR*)>;

File open_to_read(const Path& path) { return {std::fopen(path.c_str(), "rb"), std::fclose}; }
Folder open_folder(const Path& path) { return {opendir(path.c_str()), closedir}; }

const char* open_mode(OutputFile::Mode mode) {
    constexpr std::array modes{"wb", "wbx", "ab"};
    return modes.at(static_cast<std::size_t>(mode));
}

}  // namespace

std::string read_file(const Path& path, std::size_t limit) {
    const File file = open_to_read(path);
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
    draft += fmt::format(".{}.tmp", getpid());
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

std::vector<StampedName> stamp_folder(const Path& path) {
    std::vector<StampedName> files;
    const Folder folder = open_folder(path);
    if (!folder) return files;
    while (const dirent* entry = readdir(folder.get())) {
        struct stat s{};
        if (fstatat(dirfd(folder.get()), entry->d_name, &s, 0) != 0 || !S_ISREG(s.st_mode))
            continue;
        // Unlike the time of modification, the time of change cannot be set back.
        files.push_back({entry->d_name,
                         Hash().add_all(s.st_size, s.st_ctim.tv_sec, s.st_ctim.tv_nsec).value()});
    }
    return files;
}

void move_file(const Path& from, const Path& to) {
    std::error_code code;
    fs::rename(from, to, code);
    if (code) fail(from, "move it", code);
    if (const Folder folder = open_folder(to.parent_path())) fsync(dirfd(folder.get()));
}

bool is_locked(const Path& path) {
    const File file = open_to_read(path);
    return file && flock(fileno(file.get()), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

bool path_exists(const Path& path) {
    std::error_code code;
    return fs::exists(path, code);
}

OutputFile::OutputFile(Path path, Mode mode)
    : path_(std::move(path)),
      file_(std::fopen(path_.string().c_str(), open_mode(mode)), std::fclose) {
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
    if (ftruncate(fileno(file_.get()), static_cast<off_t>(size)) != 0) fail(path_, "write to it");
}

void OutputFile::lock() {
    // A file system that has no locks is no reason not to save.
    if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
    throw Error(located(path_.string(), 0, "another copy of Serpiente is using this file"));
}

void OutputFile::sync() {
    const bool failed = fsync(fileno(file_.get())) != 0;
    if (failed && errno != EINVAL) fail(path_, "write to it");  // Pipes have nothing to sync.
}

}  // namespace serpiente
