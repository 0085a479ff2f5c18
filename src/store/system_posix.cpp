#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "core/hash.hpp"
#include "store/system.hpp"

namespace serpiente {
namespace {

using Folder = std::unique_ptr<DIR, int (*)(DIR*)>;

Folder open_folder(const Path& path) { return {opendir(path.c_str()), closedir}; }

timespec changed_at(const struct stat& status) {
#ifdef __EMSCRIPTEN__
    return status.st_mtim;  // Only this survives a reload.
#elif defined(__APPLE__)
    return status.st_ctimespec;
#else
    return status.st_ctim;  // Unlike the time of modification, this cannot be set back.
#endif
}

}  // namespace

FileHandle os::open(const Path& path, std::optional<OutputFile::Mode> mode) {
    constexpr std::array modes{"wb", "ab"};
    const char* letters = mode ? modes.at(static_cast<std::size_t>(*mode)) : "rb";
    return {std::fopen(path.c_str(), letters), std::fclose};
}

bool os::sync(std::FILE* file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL;  // Pipes have nothing to sync.
}

void os::sync_folder(const Path& path) {
    if (const Folder folder = open_folder(path)) fsync(dirfd(folder.get()));
}

bool os::try_lock(std::FILE* file, Lock kind) {
    return flock(fileno(file), (kind == Lock::shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0 ||
           errno != EWOULDBLOCK;
}

long os::process_id() { return getpid(); }

std::vector<StampedName> stamp_folder(const Path& path) {
    std::vector<StampedName> files;
    const Folder folder = open_folder(path);
    if (!folder) return files;
    while (const dirent* entry = readdir(folder.get())) {
        struct stat s{};
        if (fstatat(dirfd(folder.get()), entry->d_name, &s, 0) != 0 || !S_ISREG(s.st_mode))
            continue;
        const timespec time = changed_at(s);
        files.push_back(
            {entry->d_name, Hash().add_all(s.st_size, time.tv_sec, time.tv_nsec).value()});
    }
    return files;
}

}  // namespace serpiente

#endif
