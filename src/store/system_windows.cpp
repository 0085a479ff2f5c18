#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cerrno>

#include "core/hash.hpp"
#include "store/system.hpp"

namespace serpiente {
namespace {

HANDLE handle_of(std::FILE* file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

int errno_of(DWORD error) {
    switch (error) {
            // clang-format off
        case ERROR_FILE_NOT_FOUND: case ERROR_PATH_NOT_FOUND: return ENOENT;
        case ERROR_DISK_FULL: return ENOSPC;
        case ERROR_SHARING_VIOLATION: return EBUSY;
        case ERROR_INVALID_NAME: return EINVAL;
        case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
        case ERROR_ACCESS_DENIED: case ERROR_WRITE_PROTECT: return EACCES;
        default: return EIO;
            // clang-format on
    }
}

}  // namespace

FileHandle os::open(const Path& path, std::optional<OutputFile::Mode> mode) {
    // A file from fopen could not be moved while it is open, and a game's file must be.
    constexpr std::array<DWORD, 2> creation{CREATE_ALWAYS, OPEN_ALWAYS};
    const HANDLE handle =
        CreateFileW(path.c_str(), mode ? GENERIC_WRITE : GENERIC_READ,
                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    mode ? creation.at(static_cast<std::size_t>(*mode)) : OPEN_EXISTING,
                    FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        errno = errno_of(GetLastError());
        return {nullptr, std::fclose};
    }
    const int flags = !mode                               ? _O_RDONLY
                      : *mode == OutputFile::Mode::append ? _O_WRONLY | _O_APPEND
                                                          : _O_WRONLY;
    const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), flags);
    return {_fdopen(descriptor, mode ? "wb" : "rb"), std::fclose};
}

bool os::sync(std::FILE* file) {
    if (GetFileType(handle_of(file)) != FILE_TYPE_DISK) return true;
    if (FlushFileBuffers(handle_of(file)) != 0) return true;
    errno = errno_of(GetLastError());
    return false;
}

void os::sync_folder(const Path&) {}  // NTFS keeps a journal of names.

bool os::try_lock(std::FILE* file, Lock kind) {
    // Nobody else can read bytes that are locked, so this is one far beyond the end of any file.
    OVERLAPPED place{};
    place.OffsetHigh = 1U << 30U;
    const DWORD flags =
        LOCKFILE_FAIL_IMMEDIATELY | (kind == Lock::exclusive ? LOCKFILE_EXCLUSIVE_LOCK : 0);
    return LockFileEx(handle_of(file), flags, 0, 1, 0, &place) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

long os::process_id() { return static_cast<long>(GetCurrentProcessId()); }

std::vector<StampedName> stamp_folder(const Path& path) {
    std::vector<StampedName> files;
    WIN32_FIND_DATAW entry{};
    const HANDLE search = FindFirstFileW((path / "*").c_str(), &entry);
    if (search == INVALID_HANDLE_VALUE) return files;
    const std::unique_ptr<void, decltype(&FindClose)> closer(search, FindClose);
    do {
        if ((entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) continue;
        const auto [low, high] = entry.ftLastWriteTime;
        files.push_back({Path(entry.cFileName).string(),
                         Hash().add_all(entry.nFileSizeLow, high, low).value()});
    } while (FindNextFileW(search, &entry) != 0);
    return files;
}

}  // namespace serpiente

#endif
