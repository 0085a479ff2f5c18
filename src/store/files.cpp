#include "store/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cerrno>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "formats/text.hpp"
#include "store/system.hpp"

namespace serpiente {
namespace {

namespace fs = std::filesystem;

/// The system gives its reasons in English, so the likely ones have messages of their own.
Message summarise_reason(std::error_code code) {
    using enum std::errc;
    if (code == no_space_on_device) return translatable("the disk is full");
    if (code == no_such_file_or_directory) return translatable("there is no such file or folder");
    if (code == permission_denied || code == operation_not_permitted)
        return translatable("permission is denied");
    if (code == read_only_file_system) return translatable("the disk is read-only");
    if (code == is_a_directory) return translatable("this is a folder");
    if (code == not_a_directory || code == file_exists) return translatable("a file is in the way");
    return translatable("the system reports error {}", code.value());
}

[[noreturn]] void fail(const Path& path, std::string_view action,
                       std::error_code code = {errno, std::generic_category()}) {
    const Message cause = fmt::format("cannot {}: {}", action, code.message());
    throw Error(located(path.string(), 0, cause.or_summary(summarise_reason(code))));
}

FileHandle open_to_read(const Path& path) {
    assert(!NoDiskAccess::is_active());
    FileHandle file = os::open(path);
    if (!file) fail(path, "open it");
    return file;
}

void lock_or_throw(const FileHandle& file, const Path& path) {
    if (os::try_lock(file.get(), os::Lock::exclusive)) return;
    throw Error(
        located(path.string(), 0, translatable("another copy of Serpiente is using this file")));
}

std::string read_all(const FileHandle& file, const Path& path, std::size_t limit) {
    // A pipe has no size, so the limit is also kept while reading.
    std::error_code no_size;
    const auto size = fs::file_size(path, no_size);
    bool too_large = !no_size && size > limit;
    std::string bytes;
    if (!no_size && !too_large) bytes.reserve(static_cast<std::size_t>(size));
    std::array<char, 16384> block{};
    while (!too_large && std::feof(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) fail(path, "read it");
        too_large = bytes.size() > limit;
    }
    if (too_large) {
        throw Error(
            located(path.string(), 0,
                    translatable("the file is too large; the limit is {} MiB", limit >> 20U)));
    }
    return bytes;
}

/// A temporary file is called `NAME.PROCESS.tmp`. The first release also made
/// `2026-12-25T103000Z-HEX.tmp` for a new game.
bool is_temporary(const Path& path) {
    if (path.extension() != ".tmp") return false;
    const std::string stem = path.stem().string();
    const auto is_followed_by_number = [&](std::string_view mark, int base) {
        const std::size_t place = stem.rfind(mark);
        return place != std::string::npos &&
               parse_number<std::uint32_t>(stem.substr(place + mark.size()), base).has_value();
    };
    return is_followed_by_number(".", 10) || is_followed_by_number("Z-", 16);
}

}  // namespace

std::string read_file(const Path& path, std::size_t limit) {
    return read_all(open_to_read(path), path, limit);
}

void write_file(const Path& path, std::string_view bytes) {
    assert(!NoDiskAccess::is_active());
    std::error_code code;
    if (const auto old = fs::status(path, code); fs::exists(old) && !fs::is_regular_file(old)) {
        return OutputFile(path, OutputFile::Mode::replace).write(bytes);
    }
    OutputFile::replace_with(path, bytes);
}

void remove_stale_temporaries(const Path& folder) {
    for (const Path& path : list_folder(folder)) {
        std::error_code ignored;
        // One that is being written is locked.
        if (is_temporary(path) && fs::is_regular_file(path, ignored) && !is_locked(path))
            fs::remove(path, ignored);
    }
}

bool is_device_name(std::string_view stem) {
    const bool port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                      parse_number<int>(stem.substr(3));
    return port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

void make_folder(const Path& path) {
    assert(!NoDiskAccess::is_active());
    std::error_code code;
    fs::create_directories(path, code);
    if (code) fail(path, "make this folder", code);
}

std::vector<Path> list_folder(const Path& path) {
    assert(!NoDiskAccess::is_active());
    std::vector<Path> paths;
    std::error_code code;
    for (fs::directory_iterator entry(path, code), end; !code && entry != end;
         entry.increment(code)) {
        paths.push_back(entry->path());
    }
    std::ranges::sort(paths, {}, [](const Path& p) -> const auto& { return p.native(); });
    return paths;
}

void move_file(const Path& from, const Path& to) {
    assert(!NoDiskAccess::is_active());
    std::error_code code;
    fs::rename(from, to, code);
    if (code) fail(from, "move it", code);
    os::sync_folder(to.parent_path());
}

void delete_file(const Path& path) {
    assert(!NoDiskAccess::is_active());
    std::error_code code;
    fs::remove(path, code);
    if (code) fail(path, "delete it", code);
}

bool is_locked(const Path& path) {
    assert(!NoDiskAccess::is_active());
    const FileHandle file = os::open(path);
    return file && !os::try_lock(file.get(), os::Lock::shared);
}

bool path_exists(const Path& path) {
    assert(!NoDiskAccess::is_active());
    std::error_code code;
    return fs::exists(path, code);
}

Path canonical_path(const Path& path) {
    std::error_code code;
    const Path whole = fs::weakly_canonical(fs::absolute(path, code), code);
    return code ? path : whole;
}

bool succeeds(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error&) {
        return false;
    }
}

LockedFile::LockedFile(Path path) : path_(std::move(path)), file_(open_to_read(path_)) {
    lock_or_throw(file_, path_);
}

std::string LockedFile::read(std::size_t limit) const { return read_all(file_, path_, limit); }

OutputFile::OutputFile(const Path& path, Mode mode, Path name)
    : name_(std::move(name)), file_(os::open(path, mode)) {
    if (!file_) fail(name_, "write to it");
    // With a buffer, the bytes of a write that failed could still be written on closing.
    std::setvbuf(file_.get(), nullptr, _IONBF, 0);
}

OutputFile OutputFile::replace_with(const Path& path, std::string_view bytes,
                                    const std::function<void()>& close_old) {
    // Write through a link, as people keep their settings in repositories of their own.
    const Path target = canonical_path(path);
    if (target.has_parent_path()) make_folder(target.parent_path());

    Path temporary = target;
    temporary += fmt::format(".{}.tmp", os::process_id());
    std::error_code code;
    try {
        OutputFile file(temporary, Mode::replace, path);
        lock_or_throw(file.file_, path);
        file.write(bytes);
        file.sync();
        if (const auto old = fs::status(target, code); fs::exists(old)) {
            fs::permissions(temporary, old.permissions(), code);
        }
        if (close_old) close_old();
        fs::rename(temporary, target, code);
        if (code) fail(path, "replace it", code);
        os::sync_folder(target.parent_path());
        return file;
    } catch (const Error&) {
        fs::remove(temporary, code);
        throw;
    }
}

void OutputFile::write(std::string_view bytes) {
    assert(!NoDiskAccess::is_active());
    if (bytes.empty()) return;
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        fail(name_, "write to it");
    }
}

void OutputFile::sync() {
    if (!os::sync(file_.get())) fail(name_, "write to it");
}

}  // namespace serpiente
