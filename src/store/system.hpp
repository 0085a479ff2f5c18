#pragma once

#include <cstdio>
#include <optional>

#include "store/files.hpp"

// What files.cpp needs and standard C++ lacks. system_posix.cpp and system_windows.cpp each define
// all of it, and stamp_folder too. A function that fails sets errno.

namespace serpiente::os {

/// With no mode, it is opened to be read. An open file can still be moved or deleted.
FileHandle open(const Path& path, std::optional<OutputFile::Mode> mode = {});

bool sync(std::FILE* file);
void sync_folder(const Path& path);

enum class Lock : unsigned char { shared, exclusive };

/// Takes a lock that lasts until the file is closed, and that stops nothing but other locks. False
/// means that another has it: a file system that has no locks is no reason not to save.
bool try_lock(std::FILE* file, Lock kind);

long process_id();

}  // namespace serpiente::os
