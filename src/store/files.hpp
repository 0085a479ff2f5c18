#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "store/worker.hpp"

// Reading and writing files so that a crash, a full disk or a second copy of the program spoils
// none. Every function reports failure by throwing Error, with the path and the system's reason.

namespace serpiente {

using Path = std::filesystem::path;

/// While one exists, using the disk on its thread fails an assertion. App has one whenever a
/// screen's code runs, so the tests find any screen that would wait for the disk.
class NoDiskAccess {
public:
    NoDiskAccess() { ++count_; }
    NoDiskAccess(const NoDiskAccess&) = delete;
    NoDiskAccess& operator=(const NoDiskAccess&) = delete;
    ~NoDiskAccess() { --count_; }

    [[nodiscard]] static bool is_active() { return has_threads && count_ > 0; }

private:
    static inline thread_local int count_ = 0;
};

/// A whole file. One of more than `limit` bytes is refused without being read to the end.
std::string read_file(const Path& path, std::size_t limit);

/// Replaces a file so that, whatever happens, it is either all old or all new. Makes its folder.
void write_file(const Path& path, std::string_view bytes);

/// Deletes the temporary files that programs left in a folder when they were killed while writing.
void remove_stale_temporaries(const Path& folder);

/// Whether Windows takes a file with this stem, in lower case, for a device.
bool is_device_name(std::string_view stem);

void make_folder(const Path& path);

/// What a folder holds, sorted by name; nothing if it cannot be read.
std::vector<Path> list_folder(const Path& path);

/// A file's name, with a hash of its size and time.
struct StampedName {
    std::string name;
    std::uint64_t stamp = 0;  ///< Changes whenever the file does.
};

/// The files in a folder, in no order; nothing if it cannot be read. Quick for many thousands.
std::vector<StampedName> stamp_folder(const Path& path);

/// Renames a file, in a way that outlives a power cut.
void move_file(const Path& from, const Path& to);

/// Removes a file, if it is there.
void delete_file(const Path& path);

/// Whether this program or another holds a lock on the file.
bool is_locked(const Path& path);

/// Whether anything is there. Unlike std::filesystem::exists, this never throws.
bool path_exists(const Path& path);

/// The same path however it was written, with its links followed; on failure, the path as it is.
Path canonical_path(const Path& path);

/// Does work that may fail without harm, such as updating a cache. Returns whether it threw no
/// Error.
bool succeeds(const std::function<void()>& work);

using FileHandle = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// A file that is locked, until this is destroyed or the program dies. It need not be writable.
class LockedFile {
public:
    /// Throws if another program has the lock.
    explicit LockedFile(Path path);

    /// As `read_file`. On a Windows share, a locked file can be read only by its lock's holder.
    [[nodiscard]] std::string read(std::size_t limit) const;

private:
    Path path_;
    FileHandle file_;
};

/// A file that is written from start to end.
class OutputFile {
public:
    enum class Mode : unsigned char { replace, append };

    OutputFile(const Path& path, Mode mode) : OutputFile(path, mode, path) {}

    /// As `write_file`, but the file stays open for more, and is locked until it is closed.
    /// Windows does not replace a file that is open, so `close_old` is called at the last moment.
    static OutputFile replace_with(const Path& path, std::string_view bytes,
                                   const std::function<void()>& close_old = {});

    /// Hands the bytes to the system, where they outlive this program.
    void write(std::string_view bytes);

    /// Waits until the disk has them, where they outlive a power cut.
    void sync();

private:
    OutputFile(const Path& path, Mode mode, Path name);

    Path name_;  // What errors call the file.
    FileHandle file_;
};

}  // namespace serpiente
